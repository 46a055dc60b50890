from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.api.rooms import room_address
from games.room import commands as do
from games.services.changing import submit
from games.services.requests import count_new_room, room_for
from games.web.auth import ensure_player, player_id_of, require_player
from games.web.http import json_response
from lobby.finding.listing import public_rooms
from lobby.finding.matching import quick_match


@require_safe
def rooms(request: HttpRequest) -> HttpResponse:
    return json_response({"rooms": public_rooms(player_id_of(request))})


@require_POST
def match(request: HttpRequest) -> HttpResponse:
    player = ensure_player(request)
    count_new_room(request, player)
    return json_response(room_address(request, quick_match(player.pk)))


@require_http_methods(["POST", "DELETE"])
def seat(request: HttpRequest, code: str) -> HttpResponse:
    """Take a seat or give one up, without opening a socket."""
    room = room_for(request, code)
    if request.method == "POST":
        submit(room, ensure_player(request).pk, do.Sit())
    else:
        submit(room, require_player(request).pk, do.Leave())
    return json_response(room_address(request, room))
