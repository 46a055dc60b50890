"""A day's page, the longer boards, and the one tap that deals a game."""

from hashlib import sha256
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from games.engine.parsing import typed_as
from games.models import Room
from games.people.registry import companions_of
from games.room.events import PlayerId
from games.web.auth import player_id_of, player_of
from games.web.zones import zone_of
from leaderboard import periods
from leaderboard.boards.listing import Board, Row
from leaderboard.boards.parameters import filters_in, page_in
from leaderboard.boards.totals import REGULAR_DAYS
from leaderboard.daily.attempts import Attempt, game_for
from leaderboard.models import is_closed
from leaderboard.views.day import day_context

LONG_BOARD = 25
"""From this many players on, a board has its filters, and says how it is kept fair."""


@require_safe
@cache_control(private=True, no_cache=True)
def board(request: HttpRequest, period: str = "today") -> HttpResponse:
    zone, page, filters = zone_of(request), page_in(request), filters_in(request)
    when, today = periods.parse_period(period, zone), periods.today(zone)
    board, closed = Board(when, filters), is_closed(when.last)
    rows = board.page(page) if page <= board.pages else []
    version = sha256(repr((when, closed, filters, page, board.revision, rows)).encode()).hexdigest()
    # Only the page's own polls send this. With an ETag, a browser would keep a stale countdown.
    if request.headers.get("If-None-Match") == f'"{version}"':
        return HttpResponseNotModified()
    reader, viewer = player_of(request), player_id_of(request)
    board = Board(when, filters, reader) if reader else board
    # Your result is measured against everyone, however the board below it is filtered.
    whole = Board(when, reader=reader) if any(filters) else board
    rows, own = board.page(page), board.own()
    pinned, rows = _own_people_first(board, rows, viewer, page)
    context: dict[str, Any] = {
        "period": when,
        "today": today,
        "current": when.covers(today),
        "closed": closed,
        "following": when.following(today),
        "board": board,
        "long": whole.size >= LONG_BOARD or any(filters),
        "filters": filters,
        "regular_days": REGULAR_DAYS,
        "page": page,
        "rows": rows,
        "version": version,
        "codes": None,
        "listed_viewer": viewer if any(row.player == viewer for row in rows) else None,
        "own": own,
        "pinned": pinned,
        "viewer": viewer,
        "tab": when.span if when.covers(today) else "calendar" if when.span == "day" else None,
    }
    if when.span != "day":
        return render(request, "leaderboard/longer_board.html", context)
    context |= {"place": whole.own(), "finishers": whole.size}
    context |= day_context(request, when.first, today, [*pinned, *rows])
    return render(request, "leaderboard/day.html", context)


def _own_people_first(
    board: Board, rows: list[Row], viewer: PlayerId | None, page: int
) -> tuple[list[Row], list[Row]]:
    """The rows to pin above a page, and those below them. Each keeps its rank on the board."""
    companions = companions_of(viewer) if viewer and page == 1 else set()
    pinned = board.rows_of(companions) if len(companions) > 1 else []
    if any(row.player != viewer for row in pinned):
        others = [row for row in rows if row.player not in companions]
        return (pinned, others) if others else ([], rows)
    own = board.own()
    return [own.row] if own and own.row not in rows else [], rows


@require_POST
def play(request: HttpRequest, period: str) -> HttpResponse:
    asked = typed_as(Attempt, {"pace": request.POST.get("pace", "normal")}, "malformed")
    zone = zone_of(request)
    room, _dealt = game_for(request, periods.parse_day(period, zone), asked.pace, zone)
    return redirect(room.link if room.stage == Room.Stage.FINISHED else room)
