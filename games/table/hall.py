"""All the tables of one process, and the sweep that keeps them true to the database."""

import asyncio
from collections import Counter
from contextlib import suppress
from weakref import WeakKeyDictionary

from games import metrics, models
from games.notices import Notice
from games.room.state import Room
from games.store import Unavailable, log, presence
from games.table.groups import Groups
from games.table.services import Services
from games.table.socket import Close, Socket
from games.table.table import Table

SWEEP_SECONDS = 2.0
_PATIENCE_SECONDS = 1.0
"""How long a new socket waits for the channel layer, and a shutdown for sockets to close."""


class Hall:
    def __init__(self) -> None:
        self.services = Services()
        self.tables: dict[str, Table] = {}
        self._users: Counter[str] = Counter()
        self._reader, self._writer = self.services.database.reader, self.services.database.writer
        self._register = self.services.register
        self._groups = Groups(self._on_notice)
        self.closed = False
        self._emptied = asyncio.Event()
        self.services.spawn(self._sweep_for_ever())

    def reserve(self, row: models.Room, room: Room) -> Table:
        """A room's table, which lasts until every reservation of it is released."""
        if self.closed:
            raise Unavailable
        if row.code not in self.tables:
            self.tables[row.code] = Table(row, room, self.services)
        self._users[row.code] += 1
        metrics.SOCKETS.inc()
        metrics.TABLES.set(len(self.tables))
        return self.tables[row.code]

    async def seat(self, table: Table, socket: Socket) -> None:
        """Make a socket known to every process, and show it the room."""
        await self._writer.run(
            self._register.enter, socket.id, table.row.pk, socket.player, socket.address
        )
        following = self.services.spawn(self._groups.follow(self.tables))
        await asyncio.wait([following], timeout=_PATIENCE_SECONDS)
        await self._look_elsewhere([table])
        self._tell_others(table)
        await table.join(socket)

    def release(self, table: Table, socket: Socket) -> None:
        code = table.row.code
        table.leave(socket)
        self._users[code] -= 1
        if not self._users[code]:
            del self._users[code], self.tables[code]
        metrics.SOCKETS.dec()
        metrics.TABLES.set(len(self.tables))
        if not self.closed:
            self.services.spawn(self._sign_out(table, socket))
        elif not self.tables:
            self._emptied.set()

    async def sweep(self) -> None:
        """Notices can be lost, and a killed process sends none."""
        tables = list(self.tables.values())
        self.services.spawn(self._groups.follow(self.tables))
        if not tables:
            return
        with suppress(Unavailable):
            await self._writer.run(self._register.renew)
        heads = await self._reader.run(log.heads, [table.row.pk for table in tables])
        await self._look_elsewhere(tables)
        for table in tables:
            if (head := heads.get(table.row.pk, 0)) > table.room.seq:
                self.services.spawn(table.reach(head))
            table.nudge()

    async def shut_down(self) -> None:
        self.closed = True
        for table in self.tables.values():
            for socket in table.audience.sockets:
                socket.close(Close.RECONNECT)
        if self.tables:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._emptied.wait(), _PATIENCE_SECONDS)
        with suppress(Unavailable):
            await self._writer.run(self._register.close)
        await self._groups.close()
        await self.services.close()

    async def _sweep_for_ever(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            await asyncio.wait([self.services.spawn(self.sweep())])

    async def _sign_out(self, table: Table, socket: Socket) -> None:
        await self._writer.run(self._register.leave, socket.id)
        self._tell_others(table)

    async def _look_elsewhere(self, tables: list[Table]) -> None:
        ids = [table.row.pk for table in tables]
        found = await self._reader.run(presence.elsewhere, self._register.worker, ids)
        for table in tables:
            if (players := found.get(table.row.pk, [])) != table.audience.elsewhere:
                table.audience.elsewhere = players
                table.recount()

    def _tell_others(self, table: Table) -> None:
        if table.audience.elsewhere:
            self.services.post({"type": "people", "code": table.row.code})

    def _on_notice(self, notice: Notice) -> None:
        table = self.tables.get(notice["code"])
        if table is None or notice.get("sender") == self._register.worker:
            return
        if notice["type"] == "log":
            self.services.spawn(table.reach(notice["seq"]))
        elif notice["type"] == "talk":
            table.audience.tell(notice["frame"])
        elif notice["type"] == "readmit":
            for socket in table.audience.sockets:
                if socket.player == notice["player"]:
                    socket.close(Close.RECONNECT)
        else:
            self.services.spawn(self._meet_others(table))

    async def _meet_others(self, table: Table) -> None:
        await self._look_elsewhere([table])
        await table.refresh()
        if table.audience.elsewhere:
            # This process kept silent about its moves until it knew that it had company.
            self.services.post({"type": "log", "code": table.row.code, "seq": table.room.seq})


_halls: WeakKeyDictionary[asyncio.AbstractEventLoop, Hall] = WeakKeyDictionary()


def current_hall() -> Hall:
    loop = asyncio.get_running_loop()
    if loop not in _halls:
        _halls[loop] = Hall()
    return _halls[loop]
