"""Work players' standings out from their entries, and keep the cohorts in step."""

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


class Result(NamedTuple):
    """An entry that counts."""

    day: date
    program: bool
    day_score: int
    score: int
    points: int


class Traits(NamedTuple):
    """What the standings of one cohort have in common."""

    board: str
    regular: bool
    program: bool
    band: int | None
    unbanked: int | None

    @property
    def key(self) -> str:
        return " ".join(map(str, self))

    def cohort(self) -> Cohort:
        return Cohort(
            key=self.key,
            board=self.board,
            regular=self.regular,
            program=self.program,
            unbanked_id=self.unbanked,
        )


class Place(NamedTuple):
    traits: Traits
    banked: int
    days: int


@contextmanager
def alone() -> Iterator[None]:
    """A transaction in which nobody else changes the boards. On SQLite, every one is."""
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
        yield


def place_in(period: Period, history: Sequence[Result], last_closed: date) -> Place | None:
    """Where a player's results, oldest first, put them on one board."""
    start = bisect_left(history, period.first, key=attrgetter("day"))
    stop = bisect_right(history, period.last, key=attrgetter("day"))
    results = history[start:stop]
    if not results:
        return None
    latest, points = results[-1], sum(result.points for result in results)
    if period.span == "day":
        banked, unbanked = latest.score, None
    elif latest.day <= last_closed:
        banked, unbanked = points, None
    else:
        banked, unbanked = points - latest.points, latest.day_score
    # Bands widen with the total, as the crowd thins out.
    band = None if unbanked else isqrt(max(banked, 0))
    program = any(result.program for result in results)
    traits = Traits(period.name, stop >= REGULAR_DAYS, program, band, unbanked)
    return Place(traits, banked, len(results))


def update_standings(players: Sequence[PlayerId], days: Collection[date]) -> None:
    """Put these players right on every board that holds one of these days. Call it `alone`."""
    boards = {Period.around(day, span) for day in days for span in periods.SPANS}
    for start in range(0, len(players), _PLAYERS_AT_ONCE):
        some = players[start : start + _PLAYERS_AT_ONCE]
        standings = Standing.objects.filter(
            player_id__in=some, board__in=[board.name for board in boards]
        )
        _move(list(standings), _places(some, boards))


def bank_some() -> None:
    """Bank the points of closed days for a few players.

    Boards are right without this, but quicker with it. Every attempt does more than it adds, so
    the work is spread over the next day and needs no scheduled job.
    """
    with alone():
        due = Cohort.objects.filter(unbanked__day__lte=periods.last_closed())
        cohorts = dict(due.values_list("pk", "unbanked__day")[:BANKED_AT_ONCE])
        standings = Standing.objects.filter(cohort__in=cohorts)
        players = set(standings.values_list("player_id", flat=True)[:BANKED_AT_ONCE])
        update_standings(list(players), set(cohorts.values()))


def _places(players: Sequence[PlayerId], boards: set[Period]) -> dict[tuple[PlayerId, str], Place]:
    histories = defaultdict(list)
    entries = Entry.objects.filter(player_id__in=players).exclude(counted=None)
    columns = "day_id", "program", "counted_id", "counted__score", "counted__points"
    for player, *result in entries.values_list("player_id", *columns):
        histories[player].append(Result._make(result))
    last_closed = periods.last_closed()
    places = {}
    for player, history in histories.items():
        history.sort()
        for board in boards:
            if place := place_in(board, history, last_closed):
                places[player, board.name] = place
    return places


def _move(before: list[Standing], places: dict[tuple[PlayerId, str], Place]) -> None:
    joined = _cohorts({place.traits for place in places.values()})
    after = [
        Standing(player_id=player, board=board, cohort_id=joined[traits], banked=banked, days=days)
        for (player, board), (traits, banked, days) in places.items()
    ]
    Standing.objects.bulk_create(
        after,
        update_conflicts=True,
        unique_fields=["player", "board"],
        update_fields=["cohort", "banked", "days"],
    )
    gone = [old.pk for old in before if (old.player_id, old.board) not in places]
    Standing.objects.filter(pk__in=gone).delete()
    growth = Counter(standing.cohort_id for standing in after)
    growth.subtract(standing.cohort_id for standing in before)
    _resize(growth)


def _cohorts(wanted: set[Traits]) -> dict[Traits, int]:
    known = Cohort.objects.filter(key__in=[traits.key for traits in wanted])
    ids = dict(known.values_list("key", "pk"))
    made = Cohort.objects.bulk_create(traits.cohort() for traits in wanted if traits.key not in ids)
    ids |= {cohort.key: cohort.pk for cohort in made}
    return {traits: ids[traits.key] for traits in wanted}


def _resize(growth: dict[int, int]) -> None:
    """Bring up to date the cohorts that standings have joined, left or moved within."""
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
