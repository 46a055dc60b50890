"""Move games by correspondence on while nobody is connected to them.

Every process sweeps. If two take up one room, its log lets only one of them write.
"""

import logging
import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import Error as DatabaseError
from django.db import InterfaceError, OperationalError, connection
from django.db.models import Exists, OuterRef, QuerySet

from games.models import Room
from games.room.due import NOBODY, next_due
from games.store import changes, clock
from games.store.presence import live_connections

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 1.0
ROOMS_A_SWEEP = 50
"""Few enough that live games hardly notice the backlog after an outage."""
_RETRY_AFTER = 60_000


def overdue_rooms() -> QuerySet[Room]:
    """A room with a socket is left to its table, which keeps the pace for those who look on."""
    connected = Exists(live_connections().filter(room=OuterRef("pk")))
    overdue = Room.objects.filter(~connected, due_at__lte=clock.now())
    return overdue.order_by("due_at").only("code", "seed", "due_at")[:ROOMS_A_SWEEP]


def sweep() -> None:
    rooms = list(overdue_rooms())
    # Processes that sweep at the same moment then seldom work on the same room.
    random.shuffle(rooms)
    for room in rooms:
        try:
            changes.commit(
                room.pk,
                None,
                lambda _state: [],
                partial(next_due, seed=room.seed, attendance=NOBODY),
            )
        except (InterfaceError, OperationalError):
            raise
        except Exception:
            # Put off, so that a damaged room cannot keep the others waiting.
            logger.exception("Room %s could not be moved on.", room.code)
            unchanged = Room.objects.filter(pk=room.pk, due_at=room.due_at)
            unchanged.update(due_at=clock.now() + _RETRY_AFTER)


@contextmanager
def sweeping() -> Iterator[None]:
    """Sweep in a thread of its own until the block ends."""
    stopping = threading.Event()
    thread = threading.Thread(target=_sweep_until, args=[stopping], name="sweep", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(SWEEP_SECONDS)


def _sweep_until(stopping: threading.Event) -> None:
    failing = False
    while not stopping.wait(SWEEP_SECONDS):
        try:
            sweep()
            failing = False
        except DatabaseError as error:
            connection.close()
            if not failing:
                logger.warning("Games by correspondence are waiting for the database: %s", error)
            failing = True
    connection.close()
