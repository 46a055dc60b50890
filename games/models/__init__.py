from games.models.players import Player, Token
from games.models.reviews import Review
from games.models.rooms import ChatLine, Connection, Event, Room, Seating, Worker

__all__ = [
    "ChatLine",
    "Connection",
    "Event",
    "Player",
    "Review",
    "Room",
    "Seating",
    "Token",
    "Worker",
]
