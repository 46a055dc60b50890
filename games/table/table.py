"""One room in one process: a disposable cache of its log, with a lock and a timer.

Every change takes the same road: judge it, commit it, and only then tell anyone.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate

from games import clock, metrics, models
from games.protocol.names import Names
from games.protocol.state import Origin, Scene, Teller
from games.room.commands import Command
from games.room.due import Due, deadline, next_due
from games.room.events import Event, PlayerId
from games.room.fold import Entry, replay
from games.room.judge import judge, removed, require_admitted
from games.room.state import Room
from games.rooms.access import open_seed
from games.store import Unavailable, log, people
from games.table.audience import Audience
from games.table.services import Services
from games.table.socket import Close, Socket

_ATTEMPTS = 20
_MOST_STEPS = 32
"""How many moves that are due at once share a commit, and how many missed states are told."""
_COURTESY = 500
"""Milliseconds left to the process that wrote last, so that two seldom race for a CPU's move."""


class Table:
    def __init__(self, row: models.Room, room: Room, services: Services) -> None:
        self.row, self.room = row, room
        self.audience = Audience()
        self._services, self._database = services, services.database
        self._teller = Teller(row.code, Origin(row.label, row.link) if row.label else None)
        self._names: Names = {}
        self._lock = asyncio.Lock()
        self._wrote_last = False
        self._timer: asyncio.TimerHandle | None = None
        self._due_at: int | None = None

    async def join(self, socket: Socket) -> None:
        async with self._lock:
            await self._catch_up(reread_names=True)
            require_admitted(self.room, socket.player)
            self.audience.sockets.add(socket)
            self.audience.recount(self.room, newcomer=socket)
            socket.show(self._scene())
        await asyncio.sleep(0)
        with suppress(Unavailable):
            await self._do_what_is_due()

    def leave(self, socket: Socket) -> None:
        self.audience.sockets.discard(socket)
        self.recount()

    def recount(self) -> None:
        self.audience.recount(self.room)
        self._set_timer()

    async def submit(self, player: PlayerId | None, command: Command) -> None:
        """Raises `Refusal`, having changed nothing."""
        await self._change(
            lambda: judge(
                self.room, player, command, self.row.seed, self.audience.attendance.present
            )
        )

    async def reach(self, seq: int) -> None:
        """Learn of what others have written, up to `seq` at least."""
        async with self._lock:
            if self.room.seq < seq:
                await self._catch_up()

    async def refresh(self) -> None:
        async with self._lock:
            await self._catch_up(reread_names=True)

    def nudge(self) -> None:
        """Do what is overdue: the clock may have jumped, or the database may be back."""
        if self._due_at is not None and self._due_at <= clock.now() and not self._lock.locked():
            self._services.spawn(self._do_what_is_due())

    async def _do_what_is_due(self) -> None:
        if (due_at := self._next_due_at()) is not None and due_at <= clock.now():
            await self._change(list)
        else:
            self._set_timer()

    async def _change(self, decide: Callable[[], list[Event]]) -> None:
        async with self._lock:
            for _attempt in range(_ATTEMPTS):
                entries, states = self._plan(decide())
                if not entries:
                    self._set_timer()
                    return
                names = await self._names_for(states)
                try:
                    await self._database.commit(
                        log.Addition(self.row.pk, entries, self.room, states[-1])
                    )
                except log.Conflict:
                    metrics.CONFLICTS.inc()
                    await self._catch_up()
                    continue
                self._wrote_last = True
                if self.audience.elsewhere:
                    self._services.post(
                        {"type": "log", "code": self.row.code, "seq": states[-1].seq}
                    )
                await self._tell(states, names)
                return
            raise Unavailable

    def _plan(self, events: list[Event]) -> tuple[list[Entry], list[Room]]:
        """These events and whatever is due straight after them, with the room after each step."""
        now, room = clock.now(), self.room
        entries: list[Entry] = []
        states: list[Room] = []
        while len(states) < _MOST_STEPS:
            if not events:
                due = self._next_due(room)
                if due is None or due.at > now:
                    break
                events = due.events()
            step = [Entry(now, event) for event in events]
            room, events = replay(step, room), []
            entries += step
            states.append(room)
        return entries, states

    async def _catch_up(self, reread_names: bool = False) -> None:
        missed = await self._database.reader.run(log.read, self.row.pk, self.room.seq)
        states = list(accumulate(missed, lambda room, e: replay([e], room), initial=self.room))
        states = states[1:][-_MOST_STEPS:]
        names = await self._names_for(states or [self.room], reread_names)
        if states:
            self._wrote_last = False
        if states or names != self._names:
            await self._tell(states or [self.room], names)

    async def _names_for(self, states: list[Room], reread: bool = False) -> Names:
        now = self.room
        # News of other processes can come before the first socket has joined.
        if (
            reread
            or not self._names
            or any(
                (room.seats, room.asking, room.options) != (now.seats, now.asking, now.options)
                for room in states
            )
        ):
            return await self._database.reader.run(people.names_in, *states)
        return self._names

    async def _tell(self, states: list[Room], names: Names) -> None:
        for room in states:
            earlier, self.room, self._names = self.room, room, names
            if room.barred is not earlier.barred:
                self._turn_out_barred()
            if room.seats is not earlier.seats:
                self.audience.recount(room)
            scene = self._scene()
            for socket in self.audience.sockets:
                socket.show(scene)
            if room is not states[-1]:
                # Let the sockets send this state before the next one replaces it.
                await asyncio.sleep(0)
        self._set_timer()

    def _turn_out_barred(self) -> None:
        for socket in self.audience.sockets:
            if socket.player in self.room.barred:
                socket.refuse(removed())
                socket.close(Close.REFUSED)

    def _scene(self) -> Scene:
        room = self.room
        return self._teller.scene(
            room, self._names, deadline(room, self.audience.attendance), open_seed(self.row, room)
        )

    def _next_due(self, room: Room) -> Due | None:
        return next_due(room, self.row.seed, self.audience.attendance)

    def _next_due_at(self) -> int | None:
        due = self._next_due(self.room) if self.audience.sockets else None
        if due is None:
            return None
        defers = self.audience.elsewhere and not self._wrote_last
        return due.at + _COURTESY if defers else due.at

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._due_at = None, self._next_due_at()
        if self._due_at is not None:
            self._timer = asyncio.get_running_loop().call_later(
                (self._due_at - clock.now()) / 1000,
                lambda: self._services.spawn(self._do_what_is_due()),
            )
