"""What the account pages share."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.contrib.auth.views import redirect_to_login
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.models import Player
from games.web.auth import player_of

View = Callable[..., HttpResponse]


def private_page(view: View) -> View:
    """A page with a form. No cache keeps it, so Back shows it to nobody after a log-out."""
    return never_cache(require_http_methods(["GET", "HEAD", "POST"])(view))


def account_required(view: Callable[[HttpRequest, Player], HttpResponse]) -> View:
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        player = player_of(request)
        if player is None or player.is_guest:
            return redirect_to_login(request.path, reverse("login"))
        return view(request, player)

    return private_page(guarded)


def form_page(request: HttpRequest, name: str, form: Form, **context: object) -> HttpResponse:
    limited = any(form.has_error(field, "rate_limited") for field in form.errors)
    status = HTTPStatus.TOO_MANY_REQUESTS if limited else HTTPStatus.OK
    context |= {"form": form, "player": player_of(request)}
    return render(request, f"accounts/{name}.html", context, status=status)
