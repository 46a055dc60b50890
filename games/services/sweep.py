"""Move games by correspondence on while nobody is connected to them.

Every process sweeps. If two take up one room, its log lets only one of them write.
"""

import logging
import random
from functools import partial

from django.db import InterfaceError, OperationalError
from django.db.models import Exists, OuterRef, QuerySet

from games.models import Room
from games.room.due import NOBODY, next_due
from games.store import changes, clock
from games.store.presence import live_connections

logger = logging.getLogger(__name__)

ROOMS_A_SWEEP = 50
"""Few enough that live games hardly notice the backlog after an outage."""
_RETRY_AFTER = 60_000


def _due() -> QuerySet[Room]:
    return Room.objects.filter(due_at__lte=clock.now())


def overdue_rooms() -> QuerySet[Room]:
    """A room with a socket is left to its `LiveRoom`, which paces the moves for its viewers."""
    connected = Exists(live_connections().filter(room=OuterRef("pk")))
    overdue = _due().filter(~connected)
    return overdue.order_by("due_at").only("code", "seed", "due_at")[:ROOMS_A_SWEEP]


def sweep() -> None:
    rooms = list(overdue_rooms()) if _due().exists() else []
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
            # Retry later, so that a damaged room cannot keep the others waiting.
            logger.exception("Room %s could not be moved on.", room.code)
            unchanged = Room.objects.filter(pk=room.pk, due_at=room.due_at)
            unchanged.update(due_at=clock.now() + _RETRY_AFTER)
