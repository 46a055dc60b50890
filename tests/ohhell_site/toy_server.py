"""Runs a toy application on one of the real servers: `toy_server.py NAME PORT`.

Pings come in tenths of a second. `/flood` sends for as long as the server lets it, and any HTTP
request tells how many frames that was. `/sized` answers a number with a frame of that length.
"""

import asyncio
import sys
from contextlib import suppress
from importlib import import_module

from django.conf import settings

from ohhell_site import servers

sent = 0


async def application(scope, receive, send):
    global sent
    await receive()
    if scope["type"] == "http":
        await send({"type": "http.response.start", "status": 200, "headers": []})
        await send({"type": "http.response.body", "body": b"%d" % sent})
        return
    await send({"type": "websocket.accept"})
    with suppress(OSError):
        while scope["path"] == "/flood" and sent < 5000:
            await send({"type": "websocket.send", "text": "x" * 60_000})
            sent += 1
            await asyncio.sleep(0)
        while (message := await receive())["type"] == "websocket.receive":
            text = message["text"]
            answer = "x" * int(text) if scope["path"] == "/sized" else str(len(text))
            await send({"type": "websocket.send", "text": answer})


if __name__ == "__main__":
    settings.configure()
    servers.QUIET_SECONDS, servers.PONG_SECONDS, servers.GRACE_SECONDS = 0.1, 1.5, 0.1
    run = import_module(f"ohhell_site.servers.on_{sys.argv[1]}").run
    run(application, "127.0.0.1", int(sys.argv[2]), print, lambda: asyncio.sleep(0))
