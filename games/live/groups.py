"""A process's membership of its rooms' Channels groups, through one channel for them all."""

import asyncio
import logging
from collections.abc import Callable, Collection

from channels.layers import get_channel_layer

from games.store.notices import LAYER_ERRORS, Notice, group_of

logger = logging.getLogger(__name__)


class Groups:
    def __init__(self, on_notice: Callable[[Notice], None]) -> None:
        self._layer = get_channel_layer()
        self._on_notice = on_notice
        self._channel = ""
        self._joined: set[str] = set()
        self._listening: asyncio.Task[None] | None = None
        self._lock = asyncio.Lock()

    async def follow(self, codes: Collection[str]) -> None:
        """Be in the groups of these rooms and no others. What fails is left for the next call."""
        async with self._lock:
            try:
                if self._listening is None or self._listening.done():
                    self._channel, self._joined = await self._layer.new_channel(), set()
                    self._listening = asyncio.create_task(self._listen())
                wanted = set(codes)
                for code in wanted - self._joined:
                    await self._layer.group_add(group_of(code), self._channel)
                    self._joined.add(code)
                for code in self._joined - wanted:
                    await self._layer.group_discard(group_of(code), self._channel)
                    self._joined.discard(code)
            except LAYER_ERRORS as error:
                logger.warning("The channel layer is not answering: %s", error)

    async def close(self) -> None:
        if self._listening:
            self._listening.cancel()
            await asyncio.gather(self._listening, return_exceptions=True)

    async def _listen(self) -> None:
        while True:
            self._on_notice(await self._layer.receive(self._channel))
