"""Compute players' standings from their entries, and keep the cohorts up to date."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from math import isqrt
from operator import attrgetter
from typing import NamedTuple

from django.db import connection, transaction
from django.db.models import F, OuterRef
from django.db.models.functions import Coalesce

from games.room.events import PlayerId
from leaderboard import periods
from leaderboard.models import Cohort, Entry, Standing
from leaderboard.periods import Period

REGULAR_DAYS = 5
BANKED_AT_ONCE = 12

_PLAYERS_AT_ONCE = 500
_LOCK = 0x0DA117


class CountedEntry(NamedTuple):
    """An entry that is on the boards, with the id and the points of its `DayScore`."""

    day: date
    program: bool
    day_score: int
    score: int
    points: int
    second: bool = False
    former_ids: Sequence[Sequence[str]] = ()

    def ranked_as(self, player: PlayerId, board: Period) -> PlayerId | None:
        """Whose it is on a board. A merge leaves the boards that had closed as they were."""
        for former, last_closed in self.former_ids:
            if board.last <= date.fromisoformat(last_closed):
                return former
        return None if self.second else player


Histories = dict[PlayerId, list[CountedEntry]]


class CohortKey(NamedTuple):
    """What the standings of one cohort have in common."""

    board: str
    regular: bool
    program: bool
    band: int | None
    """With no unbanked score, similar totals share a cohort, so a rank can count them in bulk."""
    unbanked: int | None

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def new_cohort(self) -> Cohort:
        return Cohort(
            key=str(self),
            board=self.board,
            regular=self.regular,
            program=self.program,
            unbanked_id=self.unbanked,
        )


class Placement(NamedTuple):
    cohort: CohortKey
    banked: int
    days: int


@contextmanager
def lock_boards() -> Iterator[None]:
    """A transaction during which nobody else changes the boards. SQLite has one writer anyway."""
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
        yield


def placement_on(
    period: Period, history: Sequence[CountedEntry], last_closed: date
) -> Placement | None:
    """Where a player's entries, oldest first, put them on one board."""
    start = bisect_left(history, period.first, key=attrgetter("day"))
    stop = bisect_right(history, period.last, key=attrgetter("day"))
    entries = history[start:stop]
    if not entries:
        return None
    latest, points = entries[-1], sum(entry.points for entry in entries)
    if period.span == "day":
        banked, unbanked = latest.score, None
    elif latest.day <= last_closed:
        banked, unbanked = points, None
    else:
        banked, unbanked = points - latest.points, latest.day_score
    # Fewer players have high totals, so the square root makes those bands wider.
    band = None if unbanked else isqrt(max(banked, 0))
    program = any(entry.program for entry in entries)
    key = CohortKey(period.name, stop >= REGULAR_DAYS, program, band, unbanked)
    return Placement(key, banked, len(entries))


def update_standings(players: Sequence[PlayerId], days: Collection[date]) -> None:
    """Recompute these players on every board that covers one of these days. Needs the lock."""
    boards = {Period.around(day, span) for day in days for span in periods.SPANS}
    last_closed = periods.last_closed()
    for start in range(0, len(players), _PLAYERS_AT_ONCE):
        histories, ids = _histories(players[start : start + _PLAYERS_AT_ONCE])
        before = Standing.objects.filter(player_id__in=ids, board__in=[b.name for b in boards])
        placements = {
            (ranked_as, board.name): placement
            for player, history in histories.items()
            for board in boards
            for ranked_as, placement in _placements(player, history, board, last_closed).items()
        }
        _store(list(before), placements)


def bank_some() -> None:
    """For a few players, move the points of a day that has closed into `Standing.banked`.

    No total changes, but a closed day's cohorts empty, and fewer cohorts are quicker to read.
    Each new attempt banks several players and adds only one, so no scheduled job is needed.
    """
    due = Cohort.objects.filter(unbanked__day__lte=periods.last_closed())
    if not due.exists():
        return
    with lock_boards():
        cohorts = dict(due.values_list("pk", "unbanked__day")[:BANKED_AT_ONCE])
        standings = Standing.objects.filter(cohort__in=cohorts)
        players = set(standings.values_list("player_id", flat=True)[:BANKED_AT_ONCE])
        update_standings(list(players), set(cohorts.values()))


def _histories(players: Sequence[PlayerId]) -> tuple[Histories, set[PlayerId]]:
    """These players' counted entries, oldest first, and every id that their standings may have."""
    histories, ids = defaultdict(list), set(players)
    entries = Entry.objects.filter(player_id__in=players).order_by("day_id")
    columns = "day_id", "program", "counted_id", "counted__score", "counted__points", "second"
    for player, *values in entries.values_list("player_id", *columns, "former_ids"):
        entry = CountedEntry._make(values)
        ids.update(former for former, _last_closed in entry.former_ids)
        if entry.day_score:
            histories[player].append(entry)
    return histories, ids


def _placements(
    player: PlayerId, history: list[CountedEntry], board: Period, last_closed: date
) -> dict[PlayerId, Placement]:
    """A player's standing on a board, or several if it closed before they were one player."""
    by_id = defaultdict(list)
    for entry in history:
        by_id[entry.ranked_as(player, board)].append(entry)
    placements = {
        ranked_as: placement
        for ranked_as, entries in by_id.items()
        if ranked_as and (placement := placement_on(board, entries, last_closed))
    }
    if placements and player not in placements:
        # One of them shows under the player's name, and the rest as "Former player".
        placements[player] = placements.pop(min(placements))
    return placements


def _store(before: list[Standing], placements: dict[tuple[PlayerId, str], Placement]) -> None:
    cohorts = _cohort_ids({placement.cohort for placement in placements.values()})
    after = [
        Standing(player_id=player, board=board, cohort_id=cohorts[key], banked=banked, days=days)
        for (player, board), (key, banked, days) in placements.items()
    ]
    Standing.objects.bulk_create(
        after,
        update_conflicts=True,
        unique_fields=["player", "board"],
        update_fields=["cohort", "banked", "days"],
    )
    gone = [old.pk for old in before if (old.player_id, old.board) not in placements]
    Standing.objects.filter(pk__in=gone).delete()
    growth = Counter(standing.cohort_id for standing in after)
    growth.subtract(standing.cohort_id for standing in before)
    _update_cohorts(growth)


def _cohort_ids(wanted: set[CohortKey]) -> dict[CohortKey, int]:
    known = Cohort.objects.filter(key__in=[str(key) for key in wanted])
    ids = dict(known.values_list("key", "pk"))
    made = Cohort.objects.bulk_create(key.new_cohort() for key in wanted if str(key) not in ids)
    ids |= {cohort.key: cohort.pk for cohort in made}
    return {key: ids[str(key)] for key in wanted}


def _update_cohorts(growth: dict[int, int]) -> None:
    """Update the size and range of each cohort, given how many standings it gained or lost."""
    by_change = defaultdict(list)
    for cohort, change in growth.items():
        by_change[change].append(cohort)
    banked = Standing.objects.filter(cohort=OuterRef("pk")).values("banked")
    least, most = (Coalesce(banked.order_by(way)[:1], 0) for way in ("banked", "-banked"))
    for change, cohorts in by_change.items():
        Cohort.objects.filter(pk__in=cohorts).update(
            size=F("size") + change, least_banked=least, most_banked=most
        )
    Cohort.objects.filter(pk__in=growth, size=0).delete()
