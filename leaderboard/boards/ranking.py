"""Find a page of a board, or a rank on it, without reading every standing.

Everyone in a cohort has the same unbanked points, so an index on `banked` sorts a cohort by total.
A cohort whose range of totals lies wholly above or below the page is counted by its size, and only
the others are read. Equal totals are listed by cohort and then by id, so pages never overlap.
"""

from collections import Counter
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce

from games.room.events import PlayerId
from leaderboard.models import Cohort

_BEST_IN_COHORT = """
    FROM leaderboard_standing
    WHERE cohort_id = cohort.id AND banked >= %(least)s - cohort.unbanked
    ORDER BY banked DESC, id LIMIT %(stop)s"""
# The ORM cannot say "the best few of each", and the two databases spell it differently.
_BEST_OF_EACH = {
    "postgresql": f"CROSS JOIN LATERAL (SELECT id, banked {_BEST_IN_COHORT}) best",
    "sqlite": f"CROSS JOIN leaderboard_standing best ON best.id IN (SELECT id {_BEST_IN_COHORT})",
}
_PAGE = """
    SELECT standing.player_id, page.total, standing.days, page.cohort_id
    FROM (
        SELECT best.id, best.banked + cohort.unbanked AS total, cohort.id AS cohort_id
        FROM cohort {best_of_each}
        ORDER BY total DESC, cohort.id, best.id LIMIT %(count)s OFFSET %(start)s
    ) page
    CROSS JOIN leaderboard_standing standing WHERE standing.id = page.id
    ORDER BY page.total DESC, page.cohort_id, page.id"""
_ABOVE_AND_TIED = """
    SELECT
        sum((SELECT count(*) FROM leaderboard_standing
            WHERE cohort_id = cohort.id AND banked > %(total)s - cohort.unbanked)),
        sum((SELECT count(*) FROM leaderboard_standing
            WHERE cohort_id = cohort.id AND banked = %(total)s - cohort.unbanked))
    FROM cohort"""


class CohortRange(NamedTuple):
    """A cohort, with the lowest and the highest total in it."""

    id: int
    program: bool
    size: int
    unbanked: int
    low: int
    high: int


class PlayerTotal(NamedTuple):
    player: PlayerId
    total: int
    days: int
    program: bool


class Ranking:
    """The standings of some cohorts as one list, best first. Each method makes one query."""

    def __init__(self, cohorts: QuerySet[Cohort]) -> None:
        unbanked = Coalesce("unbanked__points", 0)
        low, high = F("least_banked") + unbanked, F("most_banked") + unbanked
        rows = cohorts.values_list("pk", "program", "size", unbanked, low, high)
        self.cohorts = [CohortRange._make(row) for row in rows]
        self.size = sum(cohort.size for cohort in self.cohorts)

    def above_and_tied(self, total: int) -> tuple[int, int]:
        """How many standings are above a total, and how many equal it."""
        straddling = [cohort for cohort in self.cohorts if cohort.low <= total <= cohort.high]
        [(above, tied)] = _query_over(straddling, _ABOVE_AND_TIED, total=total)
        wholly_above = sum(cohort.size for cohort in self.cohorts if cohort.low > total)
        return wholly_above + int(above), int(tied)

    def totals(self, start: int, stop: int) -> list[PlayerTotal]:
        """Positions `start` to `stop`, as in a slice."""
        most = self._bound_at(start, upper=True)
        least = self._bound_at(stop - 1, upper=False)
        skipped = sum(cohort.size for cohort in self.cohorts if cohort.low > most)
        near = [cohort for cohort in self.cohorts if cohort.low <= most and cohort.high >= least]
        rows = _query_over(
            near,
            _PAGE.format(best_of_each=_BEST_OF_EACH[connection.vendor]),
            least=least,
            start=start - skipped,
            stop=stop - skipped,
            count=stop - start,
        )
        programs = {cohort.id for cohort in near if cohort.program}
        return [PlayerTotal._make([*values, cohort in programs]) for *values, cohort in rows]

    def _bound_at(self, position: int, *, upper: bool) -> int:
        """The most, or the least, that the total at a position can be.

        One standing of a cohort is at each end of its range. The upper bound supposes that all the
        others are at the top, and the lower bound that they are at the bottom.
        """
        counts: Counter[int] = Counter()
        for cohort in self.cohorts:
            counts[cohort.high if upper else cohort.low] += cohort.size - 1
            counts[cohort.low if upper else cohort.high] += 1
        for total in sorted(counts, reverse=True):
            position -= counts[total]
            if position < 0:
                return total
        return min(counts, default=0)


def _query_over(cohorts: list[CohortRange], query: str, **values: int) -> list[tuple[Any, ...]]:
    # VALUES may not be empty, and no cohort has the id 0.
    table = ", ".join(["(0, 0)", *(f"({each.id:d}, {each.unbanked:d})" for each in cohorts)])
    with connection.cursor() as cursor:
        cursor.execute(f"WITH cohort (id, unbanked) AS (VALUES {table}) {query}", values)
        return list(cursor.fetchall())
