"""The tables' way to the database: threads of their own, and commits in batches."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import Error as DatabaseError
from django.db import InterfaceError, OperationalError, connection

from games.live import metrics
from games.live.batches import Batcher
from games.store import Unavailable, log

logger = logging.getLogger(__name__)

_GATHER_SECONDS_EACH, _LONGEST_GATHER_SECONDS = 0.0003, 0.012
_OUTAGES = (OperationalError, InterfaceError)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class DatabaseThread:
    """A thread with a lasting connection. Its calls run in the order in which they were made."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._failing = False

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Raises `Unavailable` when the database fails."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._attempt, lambda: work(*arguments))

    async def close(self) -> None:
        await self.run(lambda: connection.close())
        self._thread.shutdown(wait=False)

    def _attempt(self, work: Callable[[], T]) -> T:
        try:
            try:
                result = work()
            except _OUTAGES:
                # A connection that has lasted may have outlived a restart of the database.
                connection.close()
                result = work()
        except DatabaseError as error:
            connection.close()
            if not self._failing:
                logger.warning("The database is refusing work: %s", error)
            self._failing = True
            raise Unavailable from error
        self._failing = False
        return result


class Database:
    def __init__(self) -> None:
        self.reader, self.writer = DatabaseThread("table-reader"), DatabaseThread("table-writer")
        self.admissions = DatabaseThread("table-admissions")
        """For admitting sockets, so that a crowd arriving does not hold up games in play."""
        self._commits = Batcher(self._write_and_gather)

    async def commit(self, addition: log.Addition) -> None:
        """Return once it is stored, along with whatever other tables had waiting.

        Raises `log.Conflict` or `Unavailable`.
        """
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._commits.add((addition, stored))
        await stored

    async def close(self) -> None:
        await self._commits.finish()
        for thread in (self.admissions, self.reader, self.writer):
            await thread.close()

    async def _write_and_gather(
        self, batch: list[tuple[log.Addition, asyncio.Future[None]]]
    ) -> None:
        """Group commit: the more tables are queueing, the longer the next commit waits for more."""
        await self._write(batch)
        if len(batch) > 1:
            await asyncio.sleep(min(len(batch) * _GATHER_SECONDS_EACH, _LONGEST_GATHER_SECONDS))

    async def _write(self, batch: list[tuple[log.Addition, asyncio.Future[None]]]) -> None:
        failure = None
        try:
            with metrics.COMMITS.time():
                await self.writer.run(log.write, [addition for addition, _stored in batch])
            metrics.EVENTS.inc(sum(len(addition.events) for addition, _stored in batch))
        except Exception as error:
            failure = error
        if failure and len(batch) > 1 and not isinstance(failure.__cause__, _OUTAGES):
            # One table's fault must not fail the others: halve the batch until it stands alone.
            await self._write(batch[: len(batch) // 2])
            await self._write(batch[len(batch) // 2 :])
            return
        for _addition, stored in batch:
            if stored.cancelled():
                continue
            if failure:
                stored.set_exception(failure)
            else:
                stored.set_result(None)
