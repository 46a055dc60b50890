"""Head to head: the people whom a player plays with most. Only that player may see it."""

from django.db.models import Count, F, Q
from msgspec import Struct

from games.models import Player, Result
from games.room.events import PlayerId

MOST_RIVALS = 20


class Rival(Struct):
    id: PlayerId
    name: str
    games: int
    ahead: int
    """The games in which the player had more points than this rival."""
    behind: int


def rivals_of(player: PlayerId) -> list[Rival]:
    """The most games together first. Rivals may have met as strangers, so names are public ones."""
    own_points = F("game__results__points")
    records = (
        Result.objects.filter(
            game__results__player=player, game__struck=False, game__assisted=False
        )
        .exclude(player=player)
        .values_list("player")
        .annotate(
            games=Count("pk"),
            ahead=Count("pk", filter=Q(points__lt=own_points)),
            behind=Count("pk", filter=Q(points__gt=own_points)),
        )
        .order_by("-games", "player")[:MOST_RIVALS]
    )
    people = Player.objects.in_bulk([each[0] for each in records])
    return [Rival(pk, people[pk].public_name, *counts) for pk, *counts in records if pk in people]
