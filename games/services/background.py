"""Work on the database that a server process repeats for as long as it runs.

There is seldom any, and building a query costs more than running it. So a job with a long query
first asks a short one whether there is anything to do.
"""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import Error as DatabaseError
from django.db import connection

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 1.0


@contextmanager
def repeating(work: Callable[[], None], pause: float = PAUSE_SECONDS) -> Iterator[None]:
    """Do the work after every pause, in a thread of its own, until the block ends."""
    stopping = threading.Event()
    thread = threading.Thread(None, _repeat, work.__name__, [work, pause, stopping], daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(pause)


def _repeat(work: Callable[[], None], pause: float, stopping: threading.Event) -> None:
    """An exception does not stop the loop, and a repeated one is logged once."""
    failure: type[Exception] | None = None
    while not stopping.wait(pause):
        try:
            work()
            failure = None
        except Exception as error:
            connection.close()
            if type(error) is not failure:
                _log(work.__name__, error)
            failure = type(error)
    connection.close()


def _log(name: str, error: Exception) -> None:
    if isinstance(error, DatabaseError):
        logger.warning("%s is waiting for the database: %s", name, error)
    else:
        logger.error("%s failed, and will be tried again.", name, exc_info=error)
