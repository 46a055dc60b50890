"""Runs Django's requests on a few lasting threads.

Left alone, Django gives every ASGI request a new thread, and so a new database connection: it
would either connect for each request or leak lasting connections. A lane keeps its thread, and
with it one connection. Under a flood, requests queue here and the database sees no more of them.
"""

import asyncio
import contextvars

from asgiref.sync import ThreadSensitiveContext

from ohhell_site.gateway import App, Receive, Scope, Send

LANES = 12


class Lanes:
    def __init__(self, django: App) -> None:
        self.django = django
        self.turns = asyncio.Semaphore(LANES)
        self.idle: list[contextvars.Context] = []

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self.turns:
            lane = self.idle.pop() if self.idle else await asyncio.create_task(_open_lane())
            try:
                await asyncio.create_task(self._serve(scope, receive, send), context=lane.copy())
            finally:
                self.idle.append(lane)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.django(scope, receive, send)


async def _open_lane() -> contextvars.Context:
    # The context is re-entrant: inside one that is never left, Django's own changes nothing.
    await ThreadSensitiveContext().__aenter__()  # type: ignore[no-untyped-call]
    return contextvars.copy_context()
