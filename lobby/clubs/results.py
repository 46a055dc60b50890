"""A club's finished games, and the standings that follow from them."""

from django.core.paginator import Page, Paginator
from django.db.models import Count, Q, Sum
from msgspec import Struct

from games.models import Room, Seating
from games.room.events import PlayerId
from lobby.models import Club
from lobby.summaries import with_people

GAMES_A_PAGE = 10


class Standing(Struct):
    rank: int
    id: PlayerId
    name: str
    games: int
    wins: int
    points: int


def standings(club: Club) -> list[Standing]:
    """Everyone who has finished a game here, member or visitor: by wins, and then by points."""
    results = (
        Seating.objects.filter(room__tag=club.tag, room__stage=Room.Stage.FINISHED)
        .exclude(player__in=club.removed.values("player"))
        .values_list("player", "player__name")
        .annotate(games=Count("pk"), wins=Count("pk", filter=Q(place=1)), points=Sum("total"))
        .order_by("-wins", "-points", "games", "player")
    )
    ranks: dict[tuple[int, int], int] = {}
    return [
        Standing(ranks.setdefault((wins, points), position), player, name, games, wins, points)
        for position, (player, name, games, wins, points) in enumerate(results, 1)
    ]


def past_games(club: Club, page: str | None) -> "Page[Room]":
    """Newest first. A page that does not exist gives the nearest that does."""
    finished = club.rooms.filter(stage=Room.Stage.FINISHED).order_by("-finished", "-pk")
    return Paginator(with_people(finished), GAMES_A_PAGE).get_page(page)
