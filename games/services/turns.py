"""The games by correspondence that wait for a player."""

from django.db.models import QuerySet

from games.models import Room
from games.room.events import PlayerId


def waiting_for(player: PlayerId) -> QuerySet[Room]:
    """The one that has waited longest comes first."""
    rooms = Room.objects.filter(seatings__player=player, seatings__awaited_since__isnull=False)
    return rooms.order_by("seatings__awaited_since", "-pk")
