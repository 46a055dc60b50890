"""One client as its table sees it: who it is, and what is waiting to be sent to it."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from enum import IntEnum
from uuid import uuid4

from games.engine import Refusal
from games.protocol.outgoing import Error
from games.protocol.state import EncodedState, Translate
from games.room.events import PlayerId

_MOST_WAITING = 64


class Close(IntEnum):
    RECONNECT = 1012
    TRY_LATER = 1013
    REFUSED = 4403


class Socket:
    """Only the newest state is kept, so a slow reader holds up nobody and grows nothing."""

    def __init__(self, translate: Translate) -> None:
        self.id = uuid4().hex
        self.player: PlayerId | None = None
        self.address = ""
        self._translate = translate
        self._encoded: EncodedState | None = None
        self._presence: str | None = None
        self._frames: deque[str] = deque(maxlen=_MOST_WAITING)
        self._closing: Close | None = None
        self._stirred = asyncio.Event()

    def show(self, encoded: EncodedState) -> None:
        if not self._closing:
            self._encoded = encoded
            self._stirred.set()

    def show_presence(self, frame: str) -> None:
        self._presence = frame
        self._stirred.set()

    def tell(self, frame: str) -> None:
        if not self._closing:
            self._frames.append(frame)
            self._stirred.set()

    def refuse(self, refusal: Refusal) -> None:
        self.tell(Error(refusal.code, refusal.reason.render(self._translate)).encode())

    def close(self, code: Close) -> None:
        self._closing = self._closing or code
        self._stirred.set()

    async def deliver(self, send: Callable[[str], Awaitable[None]]) -> Close:
        """Send frames as they come, until the socket is to be closed."""
        while True:
            await self._stirred.wait()
            self._stirred.clear()
            while frame := self._next_frame():
                await send(frame)
            if self._closing:
                return self._closing

    def _next_frame(self) -> str | None:
        if self._encoded:
            encoded, self._encoded = self._encoded, None
            return encoded.frame_for(self.player, self._translate)
        if self._presence:
            frame, self._presence = self._presence, None
            return frame
        return self._frames.popleft() if self._frames else None
