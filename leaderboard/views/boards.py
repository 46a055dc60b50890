"""A day's page, the longer boards, and the one tap that deals a game."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from games.engine.parsing import typed_as
from games.models import Room
from games.web.auth import player_id_of
from leaderboard import periods
from leaderboard.boards.listing import Board
from leaderboard.boards.parameters import filters_in, page_in
from leaderboard.boards.standings import REGULAR_DAYS
from leaderboard.daily.attempts import Attempt, game_for
from leaderboard.views.day import day_context


@require_safe
@cache_control(private=True, no_cache=True)
def board(request: HttpRequest, period: str = "today") -> HttpResponse:
    when, page, filters = periods.parse_period(period), page_in(request), filters_in(request)
    board, viewer = Board(when, filters), player_id_of(request)
    rows, own = board.page(page), board.own(viewer)
    context: dict[str, Any] = {
        "period": when,
        "board": board,
        "filters": filters,
        "regular_days": REGULAR_DAYS,
        "page": page,
        "rows": rows,
        "own": own,
        "pinned": [own.row] if own and all(row.player != viewer for row in rows) else None,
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
