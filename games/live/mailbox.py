"""How one process sends notices to the others and hears theirs, through the channel layer."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable

from channels.layers import get_channel_layer

from games.live.batches import Batcher
from games.store.notices import LAYER_ERRORS, Notice, group_of, publish

logger = logging.getLogger(__name__)

_MOST_UNSENT = 10_000
_RETRY_SECONDS = 2
_WAIT_SECONDS = 1


class Mailbox:
    def __init__(self, worker: str) -> None:
        self._worker = worker
        self._unsent: Batcher[tuple[str, Notice]] = Batcher(self._send)
        self.ready = asyncio.Event()
        """Set once notices can be heard, or it is no longer worth waiting for that."""

    def post(self, workers: Iterable[str], notice: Notice) -> None:
        """Send a notice to each of these processes, in order, without waiting."""
        if len(self._unsent.waiting) < _MOST_UNSENT:
            for worker in workers:
                self._unsent.add((worker, notice))

    async def listen(self, on_notice: Callable[[Notice], None]) -> None:
        layer = get_channel_layer()
        asyncio.get_running_loop().call_later(_WAIT_SECONDS, self.ready.set)
        while True:
            try:
                channel = await layer.new_channel()
                await layer.group_add(group_of(self._worker), channel)
                self.ready.set()
                while True:
                    for notice in (await layer.receive(channel))["notices"]:
                        on_notice(notice)
            except LAYER_ERRORS as error:
                logger.warning("The channel layer is not answering: %s", error)
                await asyncio.sleep(_RETRY_SECONDS)

    async def close(self) -> None:
        await self._unsent.finish(_WAIT_SECONDS)

    async def _send(self, batch: list[tuple[str, Notice]]) -> None:
        by_worker: dict[str, list[Notice]] = defaultdict(list)
        for worker, notice in batch:
            by_worker[worker].append(notice)
        for worker, notices in by_worker.items():
            await publish(worker, notices)
