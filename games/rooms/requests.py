"""Rooms as a view meets them."""

from django.http import HttpRequest

from games import limits, models
from games.auth import player_id_of
from games.clients import household_of
from games.rooms.access import find_room


def room_for(request: HttpRequest, code: str) -> models.Room:
    return find_room(code, player_id_of(request), household_of(request))


def count_new_room(request: HttpRequest, host: models.Player) -> None:
    limits.ROOMS.spend(host.pk)
    limits.ROOMS_AN_ADDRESS.spend(household_of(request))
