"""A room's pages. Fetching one takes no seat and makes no player."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games import models
from games.auth import player_id_of
from games.description import describe
from games.engine import Rules
from games.http import shareable_url
from games.qr import qr_svg
from games.rooms.access import require_unspoiled
from games.rooms.requests import room_for


@require_safe
def table(request: HttpRequest, code: str) -> HttpResponse:
    row = latest = room_for(request, code)
    while following := models.Room.objects.filter(previous=latest).first():
        latest = following
    if latest.code != code:
        return redirect(latest)
    require_unspoiled(row, player_id_of(request))
    context = {
        "code": row.code,
        "label": row.label,
        "invite_url": shareable_url(request, row.get_absolute_url()),
        "description": describe(row.preset, msgspec.convert(row.rules, Rules)),
    }
    return render(request, "games/table.html", context)


@require_safe
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    url = shareable_url(request, room_for(request, code).get_absolute_url())
    return HttpResponse(qr_svg(url), "image/svg+xml")
