"""Sessions, which stay alive for as long as they are used."""

from collections.abc import Callable

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import SessionBase, UpdateError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

View = Callable[[HttpRequest], HttpResponse]


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        # A cookie can spell a NUL, at which PostgreSQL raises.
        super().__init__(session_key if session_key and session_key.isalnum() else None)

    def cycle_key(self) -> None:
        """A session that has not been stored gets its first key when it is, in one write."""
        if self.keys():
            super().cycle_key()
        else:
            self.flush()


def renew_sessions(get_response: View) -> View:
    """Restart the expiry on each day's first visit, which costs one write a day."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        session, today = request.session, timezone.now().date().isoformat()
        if session.accessed and session.keys() and session.get("renewed") != today:
            changed, session["renewed"] = session.modified, today
            session.modified = changed or _can_save(session)
        return response

    return middleware


def _can_save(session: SessionBase) -> bool:
    """If not, the renewal waits, so that pages still open on a full or read-only disk."""
    try:
        session.save()
    except UpdateError:
        return False
    return True
