"""All the tables of one process, and the sweep that keeps them true to the database."""

import asyncio
from collections import Counter
from contextlib import suppress
from weakref import WeakKeyDictionary

from games import models
from games.live import metrics
from games.live.groups import Groups
from games.live.runtime import Runtime
from games.live.socket import Close, Socket
from games.live.table import Table
from games.room.state import RoomState
from games.store import Unavailable, log, presence
from games.store.notices import Notice

SWEEP_SECONDS = 2.0
_WAIT_SECONDS = 1.0
"""How long a new socket waits for the channel layer, and a shutdown for sockets to close."""


class TableRegistry:
    def __init__(self) -> None:
        self.runtime = Runtime()
        self.tables: dict[str, Table] = {}
        self._users: Counter[str] = Counter()
        self._reader, self._writer = self.runtime.database.reader, self.runtime.database.writer
        self._connections = self.runtime.connections
        self._groups = Groups(self._on_notice)
        self.closed = False
        self._emptied = asyncio.Event()
        self.runtime.spawn(self._sweep_for_ever())

    def known_state(self, room: models.Room) -> RoomState | None:
        """The state at the room's open table, which saves a new socket from replaying the log."""
        table = self.tables.get(room.code)
        return table.state if table else None

    def reserve(self, room: models.Room, state: RoomState) -> Table:
        """A room's table, which lasts until every reservation of it is released."""
        if self.closed:
            raise Unavailable
        if room.code not in self.tables:
            self.tables[room.code] = Table(room, state, self.runtime)
        self._users[room.code] += 1
        metrics.SOCKETS.inc()
        metrics.TABLES.set(len(self.tables))
        return self.tables[room.code]

    async def join(self, table: Table, socket: Socket) -> None:
        """Make a socket known to every process, and show it the room."""
        await self._writer.run(
            self._connections.enter, socket.id, table.room.pk, socket.player, socket.address
        )
        following = self.runtime.spawn(self._groups.follow(self.tables))
        await asyncio.wait([following], timeout=_WAIT_SECONDS)
        await self._look_elsewhere([table])
        self._tell_others(table)
        await table.join(socket)

    def release(self, table: Table, socket: Socket) -> None:
        code = table.room.code
        table.leave(socket)
        self._users[code] -= 1
        if not self._users[code]:
            del self._users[code], self.tables[code]
        metrics.SOCKETS.dec()
        metrics.TABLES.set(len(self.tables))
        if not self.closed:
            self.runtime.spawn(self._forget(table, socket))
        elif not self.tables:
            self._emptied.set()

    async def sweep(self) -> None:
        """Notices can be lost, and a killed process sends none."""
        tables = list(self.tables.values())
        self.runtime.spawn(self._groups.follow(self.tables))
        if not tables:
            return
        with suppress(Unavailable):
            await self._writer.run(self._connections.renew)
        heads = await self._reader.run(log.heads, [table.room.pk for table in tables])
        await self._look_elsewhere(tables)
        for table in tables:
            if (head := heads.get(table.room.pk, 0)) > table.state.seq:
                self.runtime.spawn(table.catch_up_to(head))
            table.check_overdue()

    async def shut_down(self) -> None:
        self.closed = True
        for table in self.tables.values():
            for socket in table.audience.sockets:
                socket.close(Close.RECONNECT)
        if self.tables:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._emptied.wait(), _WAIT_SECONDS)
        with suppress(Unavailable):
            await self._writer.run(self._connections.close)
        await self._groups.close()
        await self.runtime.close()

    async def _sweep_for_ever(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            await asyncio.wait([self.runtime.spawn(self.sweep())])

    async def _forget(self, table: Table, socket: Socket) -> None:
        await self._writer.run(self._connections.leave, socket.id)
        self._tell_others(table)

    async def _look_elsewhere(self, tables: list[Table]) -> None:
        ids = [table.room.pk for table in tables]
        found = await self._reader.run(presence.elsewhere, self._connections.worker, ids)
        for table in tables:
            if (players := found.get(table.room.pk, [])) != table.audience.elsewhere:
                table.audience.elsewhere = players
                table.recount()

    def _tell_others(self, table: Table) -> None:
        if table.audience.elsewhere:
            self.runtime.post({"type": "people", "code": table.room.code})

    def _on_notice(self, notice: Notice) -> None:
        table = self.tables.get(notice["code"])
        if table is None or notice.get("sender") == self._connections.worker:
            return
        if notice["type"] == "log":
            self.runtime.spawn(table.catch_up_to(notice["seq"]))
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
        if table.audience.elsewhere:
            # This process posts no moves until it knows that another has sockets in the room.
            self.runtime.post({"type": "log", "code": table.room.code, "seq": table.state.seq})


_registries: WeakKeyDictionary[asyncio.AbstractEventLoop, TableRegistry] = WeakKeyDictionary()


def current_registry() -> TableRegistry:
    loop = asyncio.get_running_loop()
    if loop not in _registries:
        _registries[loop] = TableRegistry()
    return _registries[loop]
