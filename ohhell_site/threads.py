"""Runs Django's requests on a few lasting threads.

Left alone, Django gives every ASGI request a new thread, and so a new database connection: it
would either connect for each request or leak lasting connections. Each thread here is kept, and
with it one connection. Under a flood, requests queue here and the database sees no more of them.
"""

import asyncio
import contextvars

from asgiref.sync import ThreadSensitiveContext

from ohhell_site.gateway import App, Receive, Scope, Send

REQUEST_THREADS = 12


class RequestThreads:
    def __init__(self, django: App) -> None:
        self.django = django
        self.free = asyncio.Semaphore(REQUEST_THREADS)
        self.idle: list[contextvars.Context] = []

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self.free:
            thread = self.idle.pop() if self.idle else await asyncio.create_task(_new_thread())
            try:
                await asyncio.create_task(self._serve(scope, receive, send), context=thread.copy())
            finally:
                self.idle.append(thread)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.django(scope, receive, send)


async def _new_thread() -> contextvars.Context:
    # asgiref gives each outermost ThreadSensitiveContext one thread. This one is never left, so
    # the one that Django enters for each request is nested in it and reuses its thread.
    await ThreadSensitiveContext().__aenter__()  # type: ignore[no-untyped-call]
    return contextvars.copy_context()
