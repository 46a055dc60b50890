"""daphne, with what it lacks for long games: back-pressure, prompt pings and a clean end."""

import asyncio
import logging
import math
import socket
import sys
import time
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import unquote

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.server import Server, reactor, twisted_loop
from daphne.ws_protocol import WebSocketFactory, WebSocketProtocol
from twisted.internet import tcp
from twisted.internet.defer import Deferred
from twisted.logger import globalLogBeginner

from games.protocol.outgoing import SEND_NOW, SILENCE
from games.web.limits import most_bytes
from ohhell_site.middleware.gateway import App, Message, Scope
from ohhell_site.servers import (
    BACKLOG,
    GRACE_SECONDS,
    MAX_FRAME_BYTES,
    PONG_SECONDS,
    QUIET_SECONDS,
    open_files,
)

_ACCEPTED_AT_ONCE = 4
_HELD_BACK_SECONDS = 5
_WARN_SECONDS = 60
_BUFFERED_BYTES = 16 * 1024 * 1024
_TEXT_FRAME, _TWO_BYTE_LENGTHS = b"\x81\x7e", range(126, 2**16)
"""How nearly every frame begins (RFC 6455, section 5.2)."""

log = logging.getLogger("ohhell.files")


class WebSocket(WebSocketProtocol):  # type: ignore[misc]
    """A WebSocket that knows when its peer has stopped reading, or has gone silent.

    autobahn reads every frame. But for each it would also colour a debug line, check the UTF-8 that
    daphne decodes anyway, and signal listeners that do not exist. With its general way of sending,
    that was an eighth of a move.
    """

    message_data: list[bytes]
    drained: asyncio.Future[None] | None = None
    next_heartbeat: asyncio.TimerHandle | None = None
    heard = 0.0

    def onOpen(self) -> None:
        self.heard = time.monotonic()
        self.heartbeat()

    def onClose(self, wasClean: bool, code: int | None, reason: str | None) -> None:
        if self.next_heartbeat:
            self.next_heartbeat.cancel()
        self.resumeProducing()
        if hasattr(self, "server"):
            super().onClose(wasClean, code, reason)

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """Write at once: waiting for the loop to find the socket writable costs far more."""
        transport = self.transport
        if transport.connected and not self.drained:
            sent = transport.writeSomeData(data)
            if sent == len(data) or isinstance(sent, Exception):
                return
            # At first the producer is the HTTP channel that this connection began as.
            transport.unregisterProducer()
            # A streaming producer would not be told when a queue of under 64 KiB has gone.
            transport.registerProducer(self, streaming=False)
            self.drained, data = twisted_loop.create_future(), data[sent:]
        transport.write(data)

    def resumeProducing(self) -> None:
        if self.drained:
            self.transport.unregisterProducer()
            self.drained.set_result(None)
            self.drained = None

    stopProducing = resumeProducing

    def dataReceived(self, data: bytes) -> None:
        self.heard = time.monotonic()
        self._dataReceived(data)

    def onMessageEnd(self) -> None:
        parts, self.message_data = self.message_data, []
        try:
            if not self.failedByMe:
                self.onMessage(b"".join(parts), self.message_is_binary)
        except UnicodeDecodeError:
            self._invalid_payload("text that is not UTF-8")

    def silence(self) -> float:
        return time.monotonic() - self.heard

    def heartbeat(self) -> None:
        # Each socket has its own timer: daphne pings them all at once, which stalls every table.
        silence = self.silence()
        if silence >= QUIET_SECONDS + PONG_SECONDS:
            self.dropConnection(abort=True)
            return
        if silence >= QUIET_SECONDS:
            self.sendPing()
        wait = QUIET_SECONDS - silence if silence < QUIET_SECONDS else QUIET_SECONDS
        self.next_heartbeat = twisted_loop.call_later(wait, self.heartbeat)

    def check_timeouts(self) -> None:
        if self.state == self.STATE_CONNECTING:
            super().check_timeouts()

    def handle_reply(self, message: Message) -> None:
        # autobahn raises at a send after the peer's close frame, which no application can foresee.
        if self.state in (self.STATE_OPEN, self.STATE_CONNECTING):
            super().handle_reply(message)

    def send_now(self, text: bytes) -> bool:
        """Send a text frame, unless the peer has yet to read the last."""
        if self.drained or self.state != self.STATE_OPEN:
            return False
        if len(text) in _TWO_BYTE_LENGTHS:
            self.sendData(_TEXT_FRAME + len(text).to_bytes(2) + text)
        else:
            # `sendMessage` would hold what we send to the size limit that is meant for clients.
            self.sendFrame(opcode=self.MESSAGE_TYPE_TEXT, payload=text)
        return True

    def serverClose(self, code: int | None = None) -> None:
        # autobahn's `sendClose` refuses the standard codes, 1012 (restarting) among them.
        self.sendCloseFrame(code=code or 1000)


class Request(WebRequest):  # type: ignore[misc]
    """Keeps only enough of an oversized body for the application to refuse it."""

    def handleContentChunk(self, data: bytes) -> None:
        # The request has no path of its own until its body is in.
        path = self.channel._path.partition(b"?")[0].decode("latin-1")
        if self.content.tell() <= most_bytes(unquote(path)):
            super().handleContentChunk(data)

    async def wait_for_reader(self) -> None:
        """Keeps a backup out of memory. A short response is buffered, which frees its thread."""
        while self.channel and self.transport.producerPaused:
            if self.sentLength < _BUFFERED_BYTES:
                return
            await asyncio.sleep(0.01)


class Requests(HTTPFactory):  # type: ignore[misc]
    """Closes a new connection at once if the process has no room for it."""

    def __init__(self, server: Server) -> None:
        super().__init__(server)
        self._most, self._warned = open_files.raise_limit(), -math.inf

    def buildProtocol(self, addr: Any) -> Any:
        if len(reactor.getReaders()) >= self._most:
            if time.monotonic() > self._warned + _WARN_SECONDS:
                self._warned = time.monotonic()
                log.error("All %d connections are taken, so newcomers are refused.", self._most)
            return None
        channel = super().buildProtocol(addr)
        channel.requestFactory = Request
        return channel

    def log(self, request: Request) -> None:
        """The application keeps the access log."""


class Listener(tcp.Port):
    """Lets a crowd in a few at a time, since every table waits while their requests are read."""

    def createInternetSocket(self) -> socket.socket:
        listening: socket.socket = super().createInternetSocket()  # type: ignore[no-untyped-call]
        if sys.platform == "linux":
            # Otherwise a crowd can be let in while it is silent, and then all speak at once.
            listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, _HELD_BACK_SECONDS)
        return listening

    def doRead(self) -> None:
        self.numberAccepts = _ACCEPTED_AT_ONCE
        super().doRead()  # type: ignore[no-untyped-call]


class Daphne(Server):  # type: ignore[misc]
    def listen(self, host: str, port: int) -> int:
        self.connections: dict[Any, dict[str, Any]] = {}
        self.ws_factory = WebSocketFactory(self, server=self.server_name)
        self.ws_factory.protocol = WebSocket
        self.ws_factory.setProtocolOptions(
            allowNullOrigin=True,
            utf8validateIncoming=False,
            openHandshakeTimeout=self.websocket_connect_timeout,
            maxMessagePayloadSize=MAX_FRAME_BYTES,
            maxFramePayloadSize=MAX_FRAME_BYTES,
        )
        self.listener: Any = Listener(port, Requests(self), BACKLOG, host, reactor)
        self.listener.startListening()
        self.application_checker()
        self.timeout_checker()
        return int(self.listener.socket.getsockname()[1])

    def create_application(self, protocol: Any, scope: Scope) -> Any:
        if isinstance(protocol, WebSocket):
            scope["extensions"] = {SEND_NOW: protocol.send_now, SILENCE: protocol.silence}
        return super().create_application(protocol, scope)

    async def handle_reply(self, protocol: Any, message: Message) -> None:
        if message["type"] != "websocket.send":
            await super().handle_reply(protocol, message)
            if message.get("more_body"):
                await protocol.wait_for_reader()
            return
        while protocol.drained:
            await asyncio.shield(protocol.drained)
        protocol.send_now(message["text"].encode())

    async def finish(self, goodbye: Callable[[], Awaitable[None]]) -> None:
        self.listener.stopListening()
        await goodbye()
        tasks = (details.get("application_instance") for details in self.connections.values())
        if running := [task for task in tasks if task]:
            _, late = await asyncio.wait(running, timeout=GRACE_SECONDS)
            for task in late:
                task.cancel()
        # Twisted writes the last replies on the loop's next turns.
        await asyncio.sleep(0.05)


def run(
    application: App,
    host: str,
    port: int,
    ready: Callable[[int], None],
    goodbye: Callable[[], Awaitable[None]],
) -> None:
    asyncio.set_event_loop(twisted_loop)
    # Twisted times by the wall clock, so setting that would fire or starve every timeout.
    reactor.seconds = time.monotonic
    globalLogBeginner.beginLoggingTo([], discardBuffer=True, redirectStandardIO=False)
    server = Daphne(application, endpoints=[f"{host}:{port}"])
    reactor.callWhenRunning(ready, server.listen(host, port))
    reactor.addSystemEventTrigger(
        "before",
        "shutdown",
        lambda: Deferred.fromFuture(twisted_loop.create_task(server.finish(goodbye))),
    )
    reactor.run()
