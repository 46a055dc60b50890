"""Ask a crowded site what its visitors ask, through Django's whole stack, and print the times."""

import random
from functools import partial

from django.db import connection, transaction
from django.test import Client

from bench.crowd import made_up_rounds, score_of
from bench.timing import HEADING, time_jobs, time_requests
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
    print(HEADING)
    visitors = _visitors(repeats)
    for board in BOARDS:
        address = f"/api/v1/daily/{board}/leaderboard"
        for narrowed in FILTERS:
            time_requests(f"{board}{narrowed}", address + narrowed, visitors)
        time_requests(f"{board}, as a web page", f"/daily/{board}", visitors)
    time_requests("round comparison", "/api/v1/daily/today/rounds", visitors)
    for board in ("today", "all"):
        middle = Board(periods.parse_period(board)).pages // 2
        address = f"/api/v1/daily/{board}/leaderboard?page={middle}"
        time_requests(f"{board}, middle page", address, visitors[:5])
    time_requests("today as CSV", "/daily/today.csv", visitors[:1])
    with transaction.atomic():
        time_jobs("finishing a game", [partial(_finish, entry) for entry in _begun(repeats)])
        time_jobs("banking, at the start of a game", [standings.bank_some] * repeats)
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


def _begun(count: int) -> list[Entry]:
    """Attempts by regulars who have not yet played today."""
    day = day_of(periods.today())
    idle = Player.objects.exclude(daily_entries__day=day).order_by("pk")[:count]
    return [Entry.objects.create(day=day, player=player) for player in idle]


def _finish(entry: Entry) -> None:
    rounds = made_up_rounds(random.Random(entry.player_id), entry.day.rules["schedule"])
    with standings.lock_boards():
        finish(entry, score_of(rounds), rounds)
