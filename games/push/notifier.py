"""The thread that turns what has been committed into notifications.

Whoever commits only leaves a note in memory, so no move and no page waits for any of this.
"""

import threading
import time
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any

from django.db import Error as DatabaseError
from django.db import transaction

from games.engine.wording import Phrase
from games.models.subscriptions import Occasion
from games.push.calls import Call, Change, calls_after, place_calls, worth_watching
from games.push.messages import SLOW, Notification
from games.push.outbox import MOST_WAITING, Outbox
from games.room.events import PlayerId
from games.services.background import repeating
from games.store import log

PASS_SECONDS = 2.0

_asked: deque[Notification] = deque(maxlen=MOST_WAITING)


def notify(
    players: Iterable[PlayerId],
    occasion: Occasion,
    *,
    title: Phrase,
    text: Phrase,
    url: str,
    lifetime: int = SLOW,
) -> None:
    """Tell those of the players' browsers that want to know, once the transaction commits."""
    notifications = [Notification(each, occasion, title, text, url, lifetime) for each in players]
    transaction.on_commit(lambda: _asked.extend(notifications))


class Notifier:
    """Hears of every change that this process commits to a room, for as long as it is kept."""

    def __init__(self) -> None:
        self.outbox = Outbox()
        self._changes: dict[int, Change] = {}
        self._changes_lock = threading.Lock()
        self._calls: dict[tuple[int, PlayerId, Occasion], Call] = {}
        log.committed.connect(self._note)

    def _note(self, additions: Sequence[log.Addition], **_signal: Any) -> None:
        with self._changes_lock:
            for room_id, _events, before, after in additions:
                if earlier := self._changes.get(room_id):
                    self._changes[room_id] = Change(earlier.before, after)
                elif worth_watching(after):
                    self._changes[room_id] = Change(before, after)

    def make_pass(self, now: float) -> None:
        """A call waits for the pass after the one that found it, so that a page can connect."""
        notifications, later = place_calls(list(self._calls.values()), now)
        notifications += [_asked.popleft() for _ in range(len(_asked))]
        self.outbox.add(notifications, now)
        self._keep(later)

        with self._changes_lock:
            changes, self._changes = self._changes, {}
        calls, over = calls_after(changes, now)
        self._keep(later + calls)
        self.outbox.withdraw_turns(over)
        self.outbox.send(now)

    def _keep(self, calls: list[Call]) -> None:
        self._calls = {(call.room.pk, call.player, call.occasion): call for call in calls}

    def send_notifications(self) -> None:
        try:
            self.make_pass(time.monotonic())
        except DatabaseError:
            raise
        except Exception:
            # One of the calls may be the cause, and would then fail every pass.
            self._calls = {}
            raise


def notifying() -> AbstractContextManager[None]:
    """Send notifications until the block ends."""
    return repeating(Notifier().send_notifications, PASS_SECONDS)
