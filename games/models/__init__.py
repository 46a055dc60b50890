from games.models.players import Player, Token
from games.models.rooms import ChatLine, Connection, Event, Room, Seating, Worker

__all__ = ["ChatLine", "Connection", "Event", "Player", "Room", "Seating", "Token", "Worker"]
