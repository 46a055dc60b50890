"""Ask a crowded site what its visitors ask, through Django's whole stack, and print the times."""

import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median

from django.db import connection, transaction
from django.test import Client

from bench.crowd import made_up_rounds, score_of
from games.models import Player
from leaderboard import periods
from leaderboard.boards import standings
from leaderboard.boards.listing import Board
from leaderboard.boards.posting import finish
from leaderboard.daily.days import day_of
from leaderboard.models import Cohort, Entry, Standing

BOARDS = ("today", "yesterday", "week", "month", "all")
FILTERS = ("", "?regulars=1", "?people=1", "?regulars=1&people=1")


def report(repeats: int) -> None:
    counts = {model.__name__: model.objects.count() for model in (Entry, Player, Standing, Cohort)}
    print(f"{connection.vendor}: {counts}\n")
    print("| Request | Median ms | Slowest ms | Queries |\n|---|---|---|---|")
    visitors = _visitors(repeats)
    for board in BOARDS:
        address = f"/api/v1/daily/{board}/leaderboard"
        for narrowed in FILTERS:
            _time_requests(f"{board}{narrowed}", address + narrowed, visitors)
        _time_requests(f"{board}, as a web page", f"/daily/{board}", visitors)
    _time_requests("round comparison", "/api/v1/daily/today/rounds", visitors)
    for board in ("today", "all"):
        middle = Board(periods.parse_period(board)).pages // 2
        address = f"/api/v1/daily/{board}/leaderboard?page={middle}"
        _time_requests(f"{board}, middle page", address, visitors[:5])
    _time_requests("today as CSV", "/daily/today.csv", visitors[:1])
    with transaction.atomic():
        _time("finishing a game", [partial(_finish, entry) for entry in _begun(repeats)])
        _time("banking, at the start of a game", [standings.bank_some] * repeats)
        transaction.set_rollback(True)


def _visitors(count: int) -> list[Client]:
    """Regulars who played today, spread evenly from its best score to its worst."""
    regulars = Standing.objects.filter(
        cohort__board=periods.today().isoformat(), cohort__regular=True, cohort__program=False
    )
    players = list(regulars.order_by("-banked").values_list("player_id", flat=True))
    visitors = []
    for step in range(count):
        visitors.append(Client(SERVER_NAME="localhost"))
        visitors[-1].force_login(Player.objects.get(pk=players[step * len(players) // count]))
    return visitors


def _time_requests(name: str, address: str, visitors: Sequence[Client]) -> None:
    def ask(visitor: Client) -> None:
        if (status := visitor.get(address).status_code) != 200:
            raise SystemExit(f"{address} answered {status}")

    ask(visitors[0])
    for visitor in visitors:
        # A visitor's first request also loads their client's middleware and renews their session.
        visitor.get("/api/v1/me")
    _time(name, [partial(ask, visitor) for visitor in visitors])


def _time(name: str, jobs: Sequence[Callable[[], None]]) -> None:
    times: list[float] = []
    queries: list[int] = []

    def count(execute: Callable[..., object], *arguments: object) -> object:
        queries[-1] += 1
        return execute(*arguments)

    with connection.execute_wrapper(count):
        for job in jobs:
            queries.append(0)
            began = time.perf_counter()
            job()
            times.append((time.perf_counter() - began) * 1000)
    counted = "–".join(map(str, sorted({min(queries), max(queries)})))
    print(f"| {name} | {median(times):.0f} | {max(times):.0f} | {counted} |", flush=True)


def _begun(count: int) -> list[Entry]:
    """Attempts by regulars who have not yet played today."""
    day = day_of(periods.today())
    idle = Player.objects.exclude(daily_entries__day=day).order_by("pk")[:count]
    return [Entry.objects.create(day=day, player=player) for player in idle]


def _finish(entry: Entry) -> None:
    rounds = made_up_rounds(random.Random(entry.player_id), entry.day.rules["schedule"])
    with standings.lock_boards():
        finish(entry, score_of(rounds), rounds)
