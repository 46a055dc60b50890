"""A club's finished games, and the standings that follow from them."""

from django.core.paginator import Page, Paginator
from django.db.models import Count, Q, Sum
from msgspec import Struct

from games.models import Result, Room
from games.room.events import PlayerId, Tally
from games.room.results import rank
from lobby.models import Club
from lobby.summaries import with_results

GAMES_A_PAGE = 10


class StandingsRow(Struct):
    rank: int
    id: PlayerId
    name: str
    games: int
    wins: int
    points: int


def standings(club: Club) -> list[StandingsRow]:
    """Everyone who has played in a finished game here, member or visitor."""
    totals = (
        Result.objects.filter(game__tag=club.tag)
        .exclude(player__in=club.removed.values("player"))
        .values_list("player", "player__name")
        .annotate(games=Count("pk"), wins=Count("pk", filter=Q(place=1)), total=Sum("points"))
        .order_by("games", "player")
    )
    rows = {each[0]: each for each in totals}
    ranks = rank({player: Tally(wins, points) for player, _name, _games, wins, points in totals})
    return [StandingsRow(number, *rows[player]) for player, number in ranks.items()]


def past_games(club: Club, page: str | None) -> "Page[Room]":
    """Newest first. A page that does not exist gives the nearest that does."""
    finished = club.rooms.filter(stage=Room.Stage.FINISHED).order_by("-finished", "-pk")
    return Paginator(with_results(finished), GAMES_A_PAGE).get_page(page)
