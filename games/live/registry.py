"""All the tables of one process, and a regular resync that keeps them true to the database."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from django.http import HttpRequest

from games import models
from games.engine import Refusal
from games.engine.wording import _
from games.live import metrics
from games.live.admission import Admission, admit
from games.live.batches import Batcher
from games.live.runtime import Runtime
from games.live.socket import Close, Socket
from games.live.table import Table
from games.live.talk import chat_frame
from games.room.state import RoomState
from games.store import Unavailable, log, people, presence
from games.store.notices import Notice

RESYNC_SECONDS = 2.0
_CLOSING_SECONDS = 1.0
_ADMITTED_AT_ONCE = 40
"""Enough to share the queries, and few enough that games in play hardly wait."""
_MOST_ARRIVING = 5_000


class _Arrival(NamedTuple):
    request: HttpRequest
    code: str
    socket: Socket
    settled: asyncio.Event


class TableRegistry:
    def __init__(self) -> None:
        self.runtime = Runtime()
        self.tables: dict[str, Table] = {}
        self.closed = False
        self._table_of: dict[Socket, Table] = {}
        self._users: Counter[str] = Counter()
        self._database, self._connections = self.runtime.database, self.runtime.connections
        self._arrivals = Batcher(self._admit_all, _ADMITTED_AT_ONCE)
        self._departures = Batcher(self._forget_all)
        self._emptied = asyncio.Event()
        self.runtime.spawn(self.runtime.mailbox.listen(self._on_notice))
        self.runtime.spawn(self._resync_for_ever())

    async def join(self, request: HttpRequest, code: str, socket: Socket) -> Table | None:
        """Show a socket the room that it asks for, or turn it away. Call `leave` in either case."""
        if len(self._arrivals.waiting) >= _MOST_ARRIVING:
            socket.turn_away(Refusal("busy", _("The server is very busy. Try again in a moment.")))
        else:
            self._arrivals.add(arrival := _Arrival(request, code, socket, asyncio.Event()))
            await arrival.settled.wait()
        return self._table_of.get(socket)

    def leave(self, socket: Socket) -> None:
        socket.close(Close.RECONNECT)
        if (table := self._table_of.pop(socket, None)) is None:
            return
        code = table.room.code
        table.leave(socket)
        self._users[code] -= 1
        if not self._users[code]:
            del self._users[code], self.tables[code]
        self._count()
        if not self.closed:
            self._departures.add((table, socket))
        elif not self.tables:
            self._emptied.set()

    async def resync(self) -> None:
        """Notices can be lost, and a killed process sends none."""
        if not (tables := list(self.tables.values())):
            return
        with suppress(Unavailable):
            await self._database.writer.run(self._connections.renew)
        heads = await self._database.reader.run(log.heads, [table.room.pk for table in tables])
        await self._look_elsewhere(tables)
        for table in tables:
            if (head := heads.get(table.room.pk, 0)) > table.state.seq:
                self.runtime.spawn(table.catch_up_to(head))
            table.check_overdue()

    async def shut_down(self) -> None:
        self.closed = True
        await self._arrivals.finish(_CLOSING_SECONDS)
        for socket in self._table_of:
            socket.close(Close.RECONNECT)
        if self.tables:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._emptied.wait(), _CLOSING_SECONDS)
        await self._departures.finish()
        with suppress(Unavailable):
            await self._database.writer.run(self._connections.close)
        await self.runtime.close()

    async def _admit_all(self, arrivals: list[_Arrival]) -> None:
        try:
            if self.closed:
                raise Unavailable
            asked = [(arrival.request, arrival.code) for arrival in arrivals]
            outcomes = await self._database.admissions.run(admit, asked, self._known_state)
            newcomers: dict[Table, list[Socket]] = defaultdict(list)
            for (_request, _code, socket, _settled), outcome in zip(
                arrivals, outcomes, strict=True
            ):
                if isinstance(outcome, Refusal):
                    socket.turn_away(outcome)
                elif not socket.closing:
                    newcomers[self._reserve(outcome, socket)].append(socket)
            await self._welcome(newcomers)
        except Exception:
            for arrival in arrivals:
                arrival.socket.turn_away(Unavailable())
            raise
        finally:
            for arrival in arrivals:
                if arrival.socket.closing:
                    self.leave(arrival.socket)
                arrival.settled.set()

    def _known_state(self, room: models.Room) -> RoomState | None:
        table = self.tables.get(room.code)
        return table.state if table else None

    def _reserve(self, admission: Admission, socket: Socket) -> Table:
        """The room's table, which lasts until every socket that has reserved it leaves."""
        room, state, socket.player, socket.address = admission
        if room.code not in self.tables:
            self.tables[room.code] = Table(room, state, self.runtime)
        self._table_of[socket] = self.tables[room.code]
        self._users[room.code] += 1
        self._count()
        return self.tables[room.code]

    async def _welcome(self, newcomers: dict[Table, list[Socket]]) -> None:
        # Entering comes before reading, so a change is either read here or sent as a notice.
        entering = [
            presence.Entrant(socket.id, table.room.pk, socket.player, socket.address)
            for table, sockets in newcomers.items()
            for socket in sockets
        ]
        await self._database.writer.run(self._connections.enter, *entering)
        await self.runtime.mailbox.ready.wait()
        await self._look_elsewhere(newcomers)
        states = {table.room.pk: table.state for table in newcomers}
        heads, (named, chat) = await self._database.admissions.run(
            lambda: (log.heads(states), people.at_tables(states))
        )

        async def join(table: Table, pk: int) -> None:
            table.notify_others({"type": "people", "code": table.room.code})
            current = heads.get(pk) == states[pk].seq
            await table.join(newcomers[table], (states[pk], named[pk]) if current else None)
            for socket in newcomers[table] if pk in chat else ():
                socket.tell(chat_frame(table, chat[pk]))

        await asyncio.gather(*(join(table, table.room.pk) for table in newcomers))

    async def _forget_all(self, departures: list[tuple[Table, Socket]]) -> None:
        gone = [socket.id for _table, socket in departures]
        await self._database.writer.run(self._connections.leave, *gone)
        for table in {table for table, _socket in departures}:
            table.notify_others({"type": "people", "code": table.room.code})

    def _count(self) -> None:
        metrics.SOCKETS.set(len(self._table_of))
        metrics.TABLES.set(len(self.tables))

    async def _resync_for_ever(self) -> None:
        while True:
            await asyncio.sleep(RESYNC_SECONDS)
            await asyncio.wait([self.runtime.spawn(self.resync())])

    async def _look_elsewhere(self, tables: Collection[Table]) -> None:
        ids = [table.room.pk for table in tables]
        found = await self._database.reader.run(presence.elsewhere, self._connections.worker, ids)
        for table in tables:
            if (others := found.get(table.room.pk, [])) != table.audience.elsewhere:
                table.audience.elsewhere = others
                table.recount()

    def _on_notice(self, notice: Notice) -> None:
        if (table := self.tables.get(notice["code"])) is None:
            return
        if notice["type"] == "log":
            self.runtime.spawn(table.catch_up_to(notice["seq"], notice.get("events")))
        elif notice["type"] == "talk":
            table.audience.tell(notice["frame"])
        elif notice["type"] == "readmit":
            for socket in table.audience.sockets:
                if socket.player == notice["player"]:
                    socket.close(Close.RECONNECT)
        else:
            self.runtime.spawn(self._refresh(table))

    async def _refresh(self, table: Table) -> None:
        await self._look_elsewhere([table])
        await table.refresh()
        # This process posted no moves while it did not know of the other's sockets.
        table.notify_others({"type": "log", "code": table.room.code, "seq": table.state.seq})


_registries: WeakKeyDictionary[asyncio.AbstractEventLoop, TableRegistry] = WeakKeyDictionary()


def current_registry() -> TableRegistry:
    loop = asyncio.get_running_loop()
    if loop not in _registries:
        _registries[loop] = TableRegistry()
    return _registries[loop]
