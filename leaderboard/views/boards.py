"""A day's page, the longer boards, and the one tap that deals a game."""

from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from games.engine.parsing import typed_as
from games.models import Room
from games.web.auth import player_id_of
from leaderboard import periods
from leaderboard.boards.listing import Board
from leaderboard.boards.parameters import filters_in, page_in
from leaderboard.boards.snapshots import recent_snapshot_of, snapshot_of
from leaderboard.boards.standings import REGULAR_DAYS
from leaderboard.daily.attempts import Attempt, game_for
from leaderboard.views.day import day_context


@require_safe
@cache_control(private=True, no_cache=True)
def board(request: HttpRequest, period: str = "today") -> HttpResponse:
    when, page, filters = periods.parse_period(period), page_in(request), filters_in(request)
    # Only the page's own polls send this. With an ETag, a browser would keep a stale countdown.
    known = request.headers.get("If-None-Match")
    board, rows, version = (recent_snapshot_of if known else snapshot_of)(when, filters, page)
    if known == f'"{version}"':
        return HttpResponseNotModified()
    viewer = player_id_of(request)
    own = board.own(viewer)
    listed = any(row.player == viewer for row in rows)
    context: dict[str, Any] = {
        "period": when,
        "board": board,
        "filters": filters,
        "regular_days": REGULAR_DAYS,
        "page": page,
        "rows": rows,
        "version": version,
        "listed_viewer": viewer if listed else None,
        "own": own,
        "pinned": [own.row] if own and not listed else None,
        "viewer": viewer,
        "tab": when.span if when.is_current else "calendar" if when.span == "day" else None,
    }
    if when.span != "day":
        return render(request, "leaderboard/longer_board.html", context)
    # Your result is measured against everyone, however the board below it is filtered.
    whole = Board(when) if any(filters) else board
    context |= {"place": whole.own(viewer) if any(filters) else own, "finishers": whole.size}
    context |= day_context(request, when.first, rows)
    return render(request, "leaderboard/day.html", context)


@require_POST
def play(request: HttpRequest, period: str) -> HttpResponse:
    asked = typed_as(Attempt, {"pace": request.POST.get("pace", "normal")}, "malformed")
    room, _dealt = game_for(request, periods.parse_day(period), asked.pace)
    return redirect(room.link if room.stage == Room.Stage.FINISHED else room)
