"""What the tables of one process share: the database, the channel layer, background work."""

import asyncio
import logging
from collections import deque
from collections.abc import Coroutine
from typing import Any

from games.live.database import Database
from games.store import Unavailable
from games.store.notices import Notice, publish
from games.store.presence import Connections

logger = logging.getLogger(__name__)

_MOST_UNSENT = 10_000


class Runtime:
    def __init__(self) -> None:
        self.database = Database()
        self.connections = Connections()
        self._tasks: set[asyncio.Task[None]] = set()
        self._unsent: deque[Notice] = deque(maxlen=_MOST_UNSENT)
        self._posting = False

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run work that nobody waits for. What the database refuses, the next sweep takes up."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def post(self, notice: Notice) -> None:
        """Send a notice to the other processes, in order, without waiting for the channel layer."""
        self._unsent.append({**notice, "sender": self.connections.worker})
        if not self._posting:
            self._posting = True
            self.spawn(self._post_all())

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.database.close()

    async def _post_all(self) -> None:
        try:
            while self._unsent:
                await publish(self._unsent.popleft())
        finally:
            self._posting = False

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Unavailable):
            logger.error("A table's background work failed.", exc_info=error)
