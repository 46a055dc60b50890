"""Decide whether a socket may open on a room, and as whom."""

from collections.abc import Callable
from importlib import import_module
from io import BytesIO
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth import get_user
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from games import models
from games.engine import Refusal
from games.engine.wording import _
from games.room.events import PlayerId
from games.room.judge import require_admitted
from games.room.state import RoomState
from games.services.access import find_room, require_unspoiled
from games.store import log, presence
from games.web import limits
from games.web.addresses import network_of
from games.web.auth import bearer_token, player_by_token


class Admission(NamedTuple):
    room: models.Room
    state: RoomState
    player: PlayerId | None
    address: str


def handshake_of(scope: dict[str, Any]) -> HttpRequest:
    """The request that opened a socket, so that Django can read its cookies, host and language."""
    return ASGIRequest({**scope, "method": "GET"}, BytesIO())


def from_another_site(request: HttpRequest) -> bool:
    """Whether a page that is not ours is opening this socket. The port counts too."""
    origin = request.headers.get("origin")
    if origin is None or bearer_token(request) is not None:
        return False
    try:
        return origin not in settings.CSRF_TRUSTED_ORIGINS and (
            urlsplit(origin).netloc != request.get_host()
        )
    except (DisallowedHost, ValueError):
        return True


def admit(
    request: HttpRequest, typed_code: str, known_state: Callable[[models.Room], RoomState | None]
) -> Admission:
    """Raises `Refusal` for a socket that may not watch."""
    player, network = _player(request), network_of(request)
    room = find_room(typed_code, player, network)
    require_unspoiled(room, player)
    state = log.load(room.pk, known_state(room))
    require_admitted(state, player)
    address = salted_hmac("connection", network).hexdigest()[:32]
    if settings.OHHELL_RATE_LIMITS:
        sockets = presence.live_connections()
        if sockets.filter(address=address).count() >= limits.SOCKETS_AN_ADDRESS or (
            player and sockets.filter(player_id=player).count() >= limits.SOCKETS_A_PLAYER
        ):
            raise Refusal("rate_limited", _("Too many tables are open at once. Close some tabs."))
    return Admission(room, state, player, address)


def _player(request: HttpRequest) -> PlayerId | None:
    if (token := bearer_token(request)) is not None:
        return player_by_token(token).pk
    if "origin" not in request.headers:
        return None
    session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    user = get_user(request)
    return user.pk if isinstance(user, models.Player) else None
