"""Fill a database with days of made-up entries, laid out as the site itself would have them."""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, date, datetime
from typing import Any

import time_machine
from django.core.management import call_command
from django.db import connection, connections, transaction
from django.db.models import Model

from games.models import Player, Room
from leaderboard import periods
from leaderboard.boards.posting import update_points
from leaderboard.boards.standings import CohortKey, CountedEntry, Histories, placement_on
from leaderboard.daily.days import day_of
from leaderboard.models import Cohort, DayScore, Entry, Standing
from leaderboard.periods import Period
from ohhell_site.storage.transfer import insert_rows

NOW = datetime(2026, 10, 25, 20, tzinfo=UTC)
"""A Sunday, when the week's board is at its largest."""
PREFIX = "bench"
RETURNING = 0.5
"""The share of each day's entries that come from a pool of regulars. The rest are newcomers."""
TURNOUT = 0.7


@contextmanager
def crowded_site(a_day: int, days: int) -> Iterator[None]:
    with time_machine.travel(NOW):
        call_command("migrate", verbosity=0)
        call_command("collectstatic", interactive=False, verbosity=0)
        if Player.objects.exclude(pk__startswith=PREFIX).exists():
            raise SystemExit("That database has real players in it. Give an empty one.")
        if not Entry.objects.exists():
            _fill(a_day, days)
        yield


def made_up_rounds(chance: random.Random, schedule: Sequence[int]) -> list[list[int]]:
    bids = [min(round(abs(chance.gauss(cards / 4, 0.8))), cards) for cards in schedule]
    return [[bid, bid if chance.random() < 0.55 else abs(bid - 1)] for bid in bids]


def score_of(rounds: list[list[int]]) -> int:
    return sum(10 + bid for bid, taken in rounds if bid == taken)


def _fill(a_day: int, days: int) -> None:
    chance = random.Random(1)
    pool, returning = range(int(a_day * RETURNING / TURNOUT)), int(a_day * RETURNING)
    histories: Histories = defaultdict(list)
    with transaction.atomic():
        for back in reversed(range(days)):
            first_new = len(pool) + back * a_day
            numbers = [*chance.sample(pool, returning), *range(first_new, first_new + a_day)]
            _fill_day(periods.today() - back * periods.DAY, numbers[:a_day], histories, chance)
        _fill_players(sorted(histories))
        _fill_standings(histories)
        _fill_rooms()
    if connection.vendor == "postgresql":
        # As autovacuum would have by now.
        connection.cursor().execute("VACUUM ANALYZE")


def _fill_day(when: date, numbers: list[int], histories: Histories, chance: random.Random) -> None:
    day = day_of(when)
    games = [made_up_rounds(chance, day.rules["schedule"]) for _game in range(5000)]
    played = chance.choices(range(len(games)), k=len(numbers))
    scores = list(map(score_of, games))
    day_scores = {
        score: DayScore(day=day, score=score, finishers=finishers)
        for score, finishers in Counter(scores[game] for game in played).items()
    }
    update_points(day_scores.values())
    DayScore.objects.bulk_create(day_scores.values())
    for game, times in Counter(played).items():
        for bids, (bid, taken) in zip(day.bids, games[game], strict=True):
            bids[bid] = [bids[bid][0] + times, bids[bid][1] + times * (bid == taken)]
    day.save()
    texts, rows = list(map(json.dumps, games)), []
    for number, game in zip(numbers, played, strict=True):
        player, program, own = f"{PREFIX}{number:07}", number % 20 == 7, day_scores[scores[game]]
        histories[player].append(CountedEntry(when, program, own.pk, own.score, own.points))
        rows.append((player, own.score, texts[game], program, own.pk))
    noon = f"{when} 12:00:00"
    same = {"day_id": str(when), "started": noon, "finished": noon, "second": 0, "struck": 0}
    _insert(Entry, "player_id score rounds program counted_id", rows, same)


def _fill_players(ids: list[str]) -> None:
    blank = Player(created=NOW)
    same = {
        field.column: field.get_db_prep_save(getattr(blank, field.attname), connection)
        for field in Player._meta.local_concrete_fields
        if field.name not in ("id", "name")
    }
    _insert(Player, "id name", ((pk, f"Player {pk[len(PREFIX) :]}") for pk in ids), same)


def _fill_standings(histories: Histories) -> None:
    # The worst case: none of yesterday's points have been banked yet.
    banked_until = periods.today() - 2 * periods.DAY
    days = {entry.day for history in histories.values() for entry in history}
    boards = {Period.around(day, span) for day in days for span in periods.SPANS}
    of_day = {day: [board for board in boards if board.first <= day <= board.last] for day in days}
    members: dict[CohortKey, list[tuple[str, int, int]]] = defaultdict(list)
    for player, history in histories.items():
        for board in {board for entry in history for board in of_day[entry.day]}:
            if placement := placement_on(board, history, banked_until):
                members[placement.cohort].append((player, placement.banked, placement.days))
    cohorts = [key.new_cohort() for key in members]
    for cohort, standings in zip(cohorts, members.values(), strict=True):
        banked = [banked for _player, banked, _days in standings]
        cohort.size, cohort.least_banked, cohort.most_banked = len(banked), min(banked), max(banked)
    Cohort.objects.bulk_create(cohorts)
    rows = [
        (*standing, cohort.board, cohort.pk)
        for cohort, standings in zip(cohorts, members.values(), strict=True)
        for standing in standings
    ]
    # In players' order, so that a cohort's rows lie scattered, as they would on a real site.
    _insert(Standing, "player_id banked days board cohort_id", sorted(rows), {})


def _fill_rooms() -> None:
    """The best of the last two days get rooms, because a day's first page links to them."""
    for day in (periods.today(), periods.today() - periods.DAY):
        for entry in Entry.objects.filter(day=day).order_by("-score")[:2000]:
            entry.room = Room.objects.create(code=f"B{entry.pk}", rules={})
            entry.save(update_fields=["room"])


def _insert(
    model: type[Model], columns: str, rows: Iterable[tuple[Any, ...]], same: dict[str, Any]
) -> None:
    """The ORM would take half an hour over this. `same` holds the columns that never vary."""
    whole = ((*row, *same.values()) for row in rows)
    insert_rows(connections["default"], model, [*columns.split(), *same], whole)
