"""A board as people read it: named and ranked rows, a page at a time."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from math import ceil
from typing import NamedTuple

from django.db.models import F, QuerySet
from django.utils.translation import gettext

from games.engine import Refusal
from games.engine.wording import _
from games.models import Player
from games.room.events import PlayerId
from leaderboard.boards.posting import share_beaten
from leaderboard.boards.ranking import Line, Ranking, worth
from leaderboard.models import Cohort, Standing
from leaderboard.periods import Period

PAGE = 50

_NAMES_AT_ONCE = 900


class Filters(NamedTuple):
    regulars: bool = False
    """Only those who had finished five days or more by then."""
    people: bool = False
    """No entries that were played with a bearer token."""


EVERYONE = Filters()


class Row(NamedTuple):
    rank: int
    player: PlayerId | None
    """None once they have been deleted."""
    name: str
    score: float
    """A day's score, or the points on a longer board."""
    days: int
    program: bool


class Own(NamedTuple):
    row: Row
    percentile: float
    """The share of the board's other players whom this one beats."""


class Board:
    """Whatever its size, a page takes at most four queries, and a player's own row three."""

    def __init__(self, period: Period, filters: Filters = EVERYONE) -> None:
        self.period = period
        traits: dict[str, object] = {"board": period.name}
        if filters.regulars:
            traits["regular"] = True
        if filters.people:
            traits["program"] = False
        self._standings = Standing.objects.filter(
            **{f"cohort__{name}": value for name, value in traits.items()}
        )
        self._ranking = Ranking(Cohort.objects.filter(**traits))
        self.size = self._ranking.size
        self.pages = max(ceil(self.size / PAGE), 1)

    def page(self, number: int) -> list[Row]:
        if number > self.pages:
            reason = _("There is no such page: the last is page %(last)s.", last=self.pages)
            raise Refusal("not_found", reason)
        start = (number - 1) * PAGE
        lines = self._ranking.lines(start, start + PAGE)
        above = self._ranking.around(lines[0].total)[0] if start and lines else 0
        return list(rows_of(self.period, lines, start=start, rank=above + 1))

    def own(self, player: PlayerId | None) -> Own | None:
        if player is None:
            return None
        lines = list(lines_of(self._standings.filter(board=self.period.name, player_id=player)))
        if not lines:
            return None
        above, level = self._ranking.around(lines[0].total)
        # Someone may finish between two queries.
        level = max(level, 1)
        everyone = max(self.size, above + level)
        [row] = rows_of(self.period, lines, rank=above + 1)
        return Own(row, share_beaten(everyone - above - level, level, everyone) / 10)

    def everyone(self) -> Iterator[Row]:
        return rows_of(self.period, lines_of(self._standings))


def lines_of(standings: QuerySet[Standing]) -> Iterator[Line]:
    """Reads them all, in the order that `Ranking` keeps."""
    ordered = standings.annotate(total=F("banked") + worth("cohort__"))
    ordered = ordered.order_by("-total", "cohort_id", "pk")
    rows = ordered.values_list("player_id", "total", "days", "cohort__program")
    return map(Line._make, rows.iterator())


def rows_of(
    period: Period,
    lines: Iterable[Line],
    *,
    start: int = 0,
    rank: int = 1,
    name_of: Callable[[Player], str] = lambda player: player.public_name,
) -> Iterator[Row]:
    """Lines from position `start` on, of which the first has `rank`. Equal totals share a rank."""
    previous = None
    for position, (line, player) in enumerate(_with_players(lines), start + 1):
        if previous is not None and line.total != previous:
            rank = position
        previous = line.total
        score = line.total if period.span == "day" else line.total / 10
        pk, name = (player.pk, name_of(player)) if player else (None, gettext("Former player"))
        yield Row(rank, pk, name, score, line.days, line.program)


def _with_players(lines: Iterable[Line]) -> Iterator[tuple[Line, Player | None]]:
    lines = iter(lines)
    named = Player.objects.only("name", "rude", "hidden")
    while some := list(islice(lines, _NAMES_AT_ONCE)):
        players = named.in_bulk([line.player for line in some])
        yield from ((line, players.get(line.player)) for line in some)
