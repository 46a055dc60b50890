"""The list of a player's own clubs."""

from django.db.models import Count, Q
from msgspec import Struct

from games.models import Room
from games.room.events import PlayerId
from lobby.clubs.access import clubs_of
from lobby.models import Club
from lobby.presence import attended


class Listing(Struct):
    club: Club
    members: int
    table_open: bool


def directory(player: PlayerId | None) -> list[Listing]:
    clubs = clubs_of(player).annotate(
        size=Count("memberships", filter=Q(memberships__removed=False))
    )
    tables = Room.objects.filter(attended(), tag__in=[club.tag for club in clubs])
    busy = set(tables.exclude(stage=Room.Stage.FINISHED).values_list("tag", flat=True))
    return [Listing(club, club.size, club.tag in busy) for club in clubs]
