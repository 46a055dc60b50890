"""Order a board without reading it all.

Inside a cohort the index holds the standings in order. Each cohort's size and range then say
which few of them a page or a rank has to look into. Equal totals lie in the order of their ids.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import QuerySet
from django.db.models.expressions import Combinable
from django.db.models.functions import Coalesce

from games.room.events import PlayerId
from leaderboard.models import Cohort

_WITHIN = """
    FROM leaderboard_standing
    WHERE cohort_id = cohort.id AND banked >= %(least)s - cohort.worth
    ORDER BY banked DESC, id LIMIT %(stop)s"""
# The ORM cannot say "the best few of each", and the two databases spell it differently.
_BEST_OF_EACH = {
    "postgresql": f"CROSS JOIN LATERAL (SELECT id, banked {_WITHIN}) best",
    "sqlite": f"CROSS JOIN leaderboard_standing best ON best.id IN (SELECT id {_WITHIN})",
}
_LINES = """
    SELECT line.player_id, page.total, line.days, page.cohort_id
    FROM (
        SELECT best.id, best.banked + cohort.worth AS total, cohort.id AS cohort_id
        FROM cohort {best_of_each}
        ORDER BY total DESC, cohort.id, best.id LIMIT %(count)s OFFSET %(start)s
    ) page
    CROSS JOIN leaderboard_standing line WHERE line.id = page.id
    ORDER BY page.total DESC, page.cohort_id, page.id"""
_AROUND = """
    SELECT
        sum((SELECT count(*) FROM leaderboard_standing
            WHERE cohort_id = cohort.id AND banked > %(total)s - cohort.worth)),
        sum((SELECT count(*) FROM leaderboard_standing
            WHERE cohort_id = cohort.id AND banked = %(total)s - cohort.worth))
    FROM cohort"""


class Reach(NamedTuple):
    """A cohort, with the lowest and the highest total in it."""

    id: int
    program: bool
    size: int
    worth: int
    low: int
    high: int


class Line(NamedTuple):
    player: PlayerId
    total: int
    days: int
    program: bool


def worth(cohort: str = "") -> Combinable:
    """What a cohort's unbanked score is worth now. `cohort` is the path to it."""
    return Coalesce(f"{cohort}unbanked__points", 0)


class Ranking:
    """The standings of some cohorts as one list, best first. Every question costs one query."""

    def __init__(self, cohorts: QuerySet[Cohort]) -> None:
        rows = cohorts.values_list("pk", "program", "size", worth(), "least_banked", "most_banked")
        self._cohorts = [
            Reach(pk, program, size, extra, low + extra, high + extra)
            for pk, program, size, extra, low, high in rows
        ]
        self.size = sum(cohort.size for cohort in self._cohorts)

    def around(self, total: int) -> tuple[int, int]:
        """How many standings are above a total, and how many are level with it."""
        unsure = [cohort for cohort in self._cohorts if cohort.low <= total <= cohort.high]
        [(above, level)] = _ask(unsure, _AROUND, total=total)
        wholly_above = sum(cohort.size for cohort in self._cohorts if cohort.low > total)
        return wholly_above + int(above), int(level)

    def lines(self, start: int, stop: int) -> list[Line]:
        """Positions `start` to `stop`, as in a slice."""
        most = self._total_at(start, hopeful=True)
        least = self._total_at(stop - 1, hopeful=False)
        passed = sum(cohort.size for cohort in self._cohorts if cohort.low > most)
        near = [cohort for cohort in self._cohorts if cohort.low <= most and cohort.high >= least]
        rows = _ask(
            near,
            _LINES.format(best_of_each=_BEST_OF_EACH[connection.vendor]),
            least=least,
            start=start - passed,
            stop=stop - passed,
            count=stop - start,
        )
        programs = {cohort.id for cohort in near if cohort.program}
        return [
            Line(player, total, days, cohort in programs) for player, total, days, cohort in rows
        ]

    def _total_at(self, position: int, *, hopeful: bool) -> int:
        """A bound on the total at a position: all but one of a cohort may be at either end."""
        weights: dict[int, int] = {}
        for cohort in self._cohorts:
            most, one = (cohort.high, cohort.low) if hopeful else (cohort.low, cohort.high)
            weights[most] = weights.get(most, 0) + cohort.size - 1
            weights[one] = weights.get(one, 0) + 1
        for total in sorted(weights, reverse=True):
            position -= weights[total]
            if position < 0:
                return total
        return min(weights, default=0)


def _ask(cohorts: Iterable[Reach], query: str, **values: int) -> Sequence[tuple[Any, ...]]:
    # VALUES may not be empty, and no cohort has the id 0.
    table = ", ".join(["(0, 0)", *(f"({cohort.id:d}, {cohort.worth:d})" for cohort in cohorts)])
    with connection.cursor() as cursor:
        cursor.execute(f"WITH cohort (id, worth) AS (VALUES {table}) {query}", values)
        return list(cursor.fetchall())
