"""A private site: without the passphrase, every route and socket is shut but those named here."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import get_language_from_request
from django.views.decorators.http import require_http_methods

from games.engine import Refusal
from games.live.handshake import handshake_of
from games.live.socket import Close
from games.protocol.outgoing import Error
from games.push.subscriptions import note_passphrase
from games.web import passphrase
from games.web.http import refusal_response
from games.wording.languages import in_words
from ohhell_site.middleware.gateway import App, Receive, Scope, Send
from ohhell_site.middleware.sessions import View

OPEN_PATHS = {
    # These ask for the passphrase, or for a token of their own.
    "/passphrase",
    "/api/v1/guests",
    "/metrics",
    # These say nothing about anybody.
    "/healthz",
    "/favicon.ico",
    "/i18n/language",
    "/manifest.webmanifest",
    "/offline",
    "/robots.txt",
    "/service-worker.js",
}


def guard_routes(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        path = request.path
        if not settings.OHHELL_PASSPHRASE or path in OPEN_PATHS:
            return get_response(request)
        if not passphrase.may_enter(request):
            if path.startswith("/api/"):
                return refusal_response(request, passphrase.not_given())
            return _ask(request, request.get_full_path() if request.method == "GET" else "/")
        response = get_response(request)
        # A cache in front of the site would otherwise hand a copy to anyone.
        patch_cache_control(response, private=True)
        if "text/html" in request.headers.get("accept", ""):
            _remember(request, response)
        return response

    return middleware


def guard_sockets(inner: App) -> App:
    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        if not settings.OHHELL_PASSPHRASE or passphrase.may_enter(
            request := handshake_of({**scope})
        ):
            await inner(scope, receive, send)
            return
        # A browser cannot read a refused handshake, and would try again for ever.
        refusal = passphrase.not_given()
        error = Error(refusal.code, in_words(refusal.reason, get_language_from_request(request)))
        await receive()
        await send({"type": "websocket.accept"})
        await send({"type": "websocket.send", "text": error.encode()})
        await send({"type": "websocket.close", "code": Close.REFUSED.value})

    return application


@require_http_methods(["GET", "POST"])
def enter(request: HttpRequest) -> HttpResponse:
    wanted = request.POST.get("next", "")
    if not (
        wanted.startswith("/")
        and wanted.isprintable()
        and url_has_allowed_host_and_scheme(wanted, None)
    ):
        wanted = "/"
    if passphrase.may_enter(request):
        return HttpResponseRedirect(wanted)
    if request.method == "GET":
        return _ask(request, wanted)
    try:
        passphrase.require(request, request.POST.get("passphrase"))
    except Refusal as refusal:
        return _ask(request, wanted, refusal)
    return _remember(request, HttpResponseRedirect(wanted))


def _ask(request: HttpRequest, wanted: str, refusal: Refusal | None = None) -> HttpResponse:
    page = {"next": wanted, "error": refusal and in_words(refusal.reason)}
    status = 429 if refusal and refusal.code == "rate_limited" else 403
    response = render(request, "passphrase.html", page, status=status)
    add_never_cache_headers(response)
    return response


def _remember(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """A cookie of its own outlives logging out. Each page renews it, as browsers end it in time."""
    note_passphrase(request)
    response.set_cookie(
        passphrase.COOKIE,
        passphrase.proof(),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response
