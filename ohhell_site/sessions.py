"""Keeps a session alive for as long as it is used."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

View = Callable[[HttpRequest], HttpResponse]


def renew_sessions(get_response: View) -> View:
    """Restart the expiry on each day's first visit, which costs one write a day."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        session, today = request.session, timezone.now().date().isoformat()
        if session.accessed and session.keys() and session.get("renewed") != today:
            session["renewed"] = today
        return response

    return middleware
