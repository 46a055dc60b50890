from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from msgspec import Struct

from games.room.options import RulesChoice
from games.services.requests import count_new_room
from games.web.auth import ensure_player, player_id_of, require_player
from games.web.http import json_response, read_body, shareable_url
from lobby.clubs.access import find_club, key_in, require_member
from lobby.models import Pad
from lobby.pads import keeping, opening
from lobby.pads.access import kept_pad, pad_for
from lobby.pads.state import state_of


class NewPad(Struct, forbid_unknown_fields=True):
    players: list[str | opening.Member]
    preset: str | None = None
    rules: dict[str, Any] = {}
    dealer: int = 0
    club: str | None = None


@require_POST
def pads(request: HttpRequest) -> HttpResponse:
    asked = read_body(request, NewPad)
    club = None if asked.club is None else find_club(key_in(asked.club) or asked.club)
    if club:
        require_member(club, player_id_of(request))
    usual = club.choice if club else RulesChoice()
    if asked.preset is not None:
        usual = RulesChoice(asked.preset)
    choice = RulesChoice(usual.preset, None, usual.rules | asked.rules)
    setup = opening.check_setup(asked.players, choice, asked.dealer, club)
    keeper = ensure_player(request)
    count_new_room(request, keeper)
    return json_response(_address(request, opening.open_pad(keeper.pk, setup)), 201)


@require_http_methods(["GET", "HEAD", "PATCH", "DELETE"])
@never_cache
def pad(request: HttpRequest, code: str) -> HttpResponse:
    if request.method in ("GET", "HEAD"):
        return json_response(state_of(pad_for(request, code), request))
    with kept_pad(request, code) as pad:
        if request.method == "DELETE":
            keeping.throw_away(pad)
            return json_response({})
        keeping.amend(pad, read_body(request, keeping.Amendment))
    return json_response(state_of(pad, request))


@require_http_methods(["PUT"])
def round_(request: HttpRequest, code: str, number: int) -> HttpResponse:
    with kept_pad(request, code) as pad:
        keeping.write_round(pad, number, read_body(request, keeping.Writing))
    return json_response(state_of(pad, request))


@require_POST
def rematch(request: HttpRequest, code: str) -> HttpResponse:
    with kept_pad(request, code) as pad:
        count_new_room(request, require_player(request))
        return json_response(_address(request, opening.rematch(pad)))


def _address(request: HttpRequest, pad: Pad) -> dict[str, str]:
    return {"code": pad.code, "url": shareable_url(request, pad.get_absolute_url())}
