from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe
from msgspec import Struct

from games import models
from games.auth import ensure_player, player_id_of, require_player
from games.bots import Level
from games.http import json_response, read_body, shareable_url
from games.room.options import Choice, Options, Pace
from games.rooms.access import read_record
from games.rooms.opening import open_room, rematch
from games.rooms.requests import count_new_room, room_for


class NewRoom(Struct, forbid_unknown_fields=True):
    preset: str = "river"
    seats: int | None = None
    rules: dict[str, Any] = {}
    cpu: Level = "casual"
    pace: Pace = "normal"
    options: dict[str, Any] = {}
    start: bool = False


def room_address(request: HttpRequest, row: models.Room) -> dict[str, str]:
    """How the API names a room."""
    return {"code": row.code, "url": shareable_url(request, row.get_absolute_url())}


@require_POST
def rooms(request: HttpRequest) -> HttpResponse:
    asked = read_body(request, NewRoom)
    choice, rules = Choice(asked.preset, asked.seats, asked.rules).resolve()
    options = Options(pace=asked.pace, cpu=asked.cpu).changed(asked.options)
    host = ensure_player(request)
    count_new_room(request, host)
    row = open_room(host.pk, choice, options, rules=rules, start=asked.start)
    return json_response(room_address(request, row), 201)


@require_safe
def record(request: HttpRequest, code: str) -> HttpResponse:
    return json_response(read_record(room_for(request, code), player_id_of(request)))


@require_POST
def play_again(request: HttpRequest, code: str) -> HttpResponse:
    player = require_player(request)
    row = room_for(request, code)
    count_new_room(request, player)
    return json_response(room_address(request, rematch(row, player.pk)))
