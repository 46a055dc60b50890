"""Who is asking: a browser by its session, a program by its bearer token."""

from collections.abc import Callable

from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse

from games.engine import Refusal
from games.engine.wording import _
from games.models import Player
from games.models.players import digest
from games.room.events import PlayerId
from games.web import limits
from games.web.addresses import network_of
from games.web.http import refusal_response


def bearer_token(request: HttpRequest) -> str | None:
    """Other schemes are left alone: a proxy in front may ask for a password of its own."""
    scheme, _space, token = request.headers.get("authorization", "").strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def player_by_token(token: str) -> Player:
    player = Player.objects.filter(tokens__digest=digest(token)).first()
    if player is None:
        raise unknown_token()
    return player


def unknown_token() -> Refusal:
    return Refusal("bad_token", _("That token is not known. Get one from POST /api/v1/guests."))


class BearerMiddleware:
    """A browser cannot be tricked into sending a token, so a token needs no CSRF check."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        token = bearer_token(request)
        if token is not None and request.path.startswith("/api/"):
            try:
                request.user = player_by_token(token)
            except Refusal as refusal:
                return refusal_response(request, refusal)
            request._dont_enforce_csrf_checks = True  # type: ignore[attr-defined]
        return self.get_response(request)


def player_of(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def player_id_of(request: HttpRequest) -> PlayerId | None:
    player = player_of(request)
    return player.pk if player else None


def require_player(request: HttpRequest) -> Player:
    player = player_of(request)
    if player is None:
        raise Refusal("no_player", _("You have not played here yet."))
    return player


def new_guest(request: HttpRequest, name: str | None = None) -> Player:
    limits.GUESTS.spend(network_of(request))
    return Player.objects.create_guest(name)


def ensure_player(request: HttpRequest, name: str | None = None) -> Player:
    """The player behind an action, who is made and signed in if it is their first."""
    player = player_of(request)
    if player is None:
        player = new_guest(request, name)
        # Signing in replaces the CSRF secret, which would break the page that is already open.
        secret = request.META.get("CSRF_COOKIE")
        login(request, player)
        if secret:
            request.META["CSRF_COOKIE"] = secret
    return player
