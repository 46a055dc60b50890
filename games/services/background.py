"""Work on the database that a server process repeats for as long as it runs."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import Error as DatabaseError
from django.db import connection

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 1.0


@contextmanager
def repeating(work: Callable[[], None]) -> Iterator[None]:
    """Do the work about once a second, in a thread of its own, until the block ends."""
    stopping = threading.Event()
    thread = threading.Thread(None, _repeat, work.__name__, [work, stopping], daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(PAUSE_SECONDS)


def _repeat(work: Callable[[], None], stopping: threading.Event) -> None:
    failing = False
    while not stopping.wait(PAUSE_SECONDS):
        try:
            work()
            failing = False
        except DatabaseError as error:
            connection.close()
            if not failing:
                logger.warning("%s is waiting for the database: %s", work.__name__, error)
            failing = True
    connection.close()
