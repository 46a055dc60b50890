"""One room in one process: a disposable cache of its log, with a lock and a timer.

Every change takes the same road: judge it, commit it, and only then tell anyone.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate

from games import models
from games.live import metrics
from games.live.audience import Audience
from games.live.runtime import Runtime
from games.live.socket import Close, Socket
from games.protocol.seat_names import Names
from games.protocol.state import EncodedState, Origin, StateEncoder
from games.room.commands import Command
from games.room.due import Due, deadline, next_due
from games.room.events import Event, PlayerId
from games.room.fold import TimedEvent, replay
from games.room.judge import judge, removed, require_admitted
from games.room.state import RoomState
from games.services.access import open_seed
from games.store import Unavailable, clock, log, people

_ATTEMPTS = 20
_MOST_STEPS = 32
"""How many moves that are due at once share a commit, and how many missed states are told."""
_COURTESY = 500
"""Milliseconds left to the process that wrote last, so that two seldom race for a CPU's move."""


class Table:
    def __init__(self, room: models.Room, state: RoomState, runtime: Runtime) -> None:
        self.room, self.state = room, state
        self.audience = Audience()
        self._runtime, self._database = runtime, runtime.database
        self._encoder = StateEncoder(
            room.code, Origin(room.label, room.link) if room.label else None
        )
        self._names: Names = {}
        self._lock = asyncio.Lock()
        self._wrote_last = False
        self._timer: asyncio.TimerHandle | None = None
        self._due_at: int | None = None

    async def join(self, socket: Socket) -> None:
        async with self._lock:
            await self._catch_up(reread_names=True)
            require_admitted(self.state, socket.player)
            self.audience.sockets.add(socket)
            self.audience.recount(self.state, newcomer=socket)
            socket.show(self._encoded())
        await asyncio.sleep(0)
        with suppress(Unavailable):
            await self._do_what_is_due()

    def leave(self, socket: Socket) -> None:
        self.audience.sockets.discard(socket)
        self.recount()

    def recount(self) -> None:
        self.audience.recount(self.state)
        self._set_timer()

    async def submit(self, player: PlayerId | None, command: Command) -> None:
        """Raises `Refusal`, having changed nothing."""
        await self._change(
            lambda: judge(
                self.state, player, command, self.room.seed, self.audience.attendance.present
            )
        )

    async def reach(self, seq: int) -> None:
        """Learn of what others have written, up to `seq` at least."""
        async with self._lock:
            if self.state.seq < seq:
                await self._catch_up()

    async def refresh(self) -> None:
        async with self._lock:
            await self._catch_up(reread_names=True)

    def nudge(self) -> None:
        """Do what is overdue: the clock may have jumped, or the database may be back."""
        if self._due_at is not None and self._due_at <= clock.now() and not self._lock.locked():
            self._runtime.spawn(self._do_what_is_due())

    async def _do_what_is_due(self) -> None:
        if (due_at := self._next_due_at()) is not None and due_at <= clock.now():
            await self._change(list)
        else:
            self._set_timer()

    async def _change(self, decide: Callable[[], list[Event]]) -> None:
        async with self._lock:
            for _attempt in range(_ATTEMPTS):
                added, states = self._plan(decide())
                if not added:
                    self._set_timer()
                    return
                names = await self._names_for(states)
                try:
                    await self._database.commit(
                        log.Addition(self.room.pk, added, self.state, states[-1])
                    )
                except log.Conflict:
                    metrics.CONFLICTS.inc()
                    await self._catch_up()
                    continue
                self._wrote_last = True
                if self.audience.elsewhere:
                    self._runtime.post(
                        {"type": "log", "code": self.room.code, "seq": states[-1].seq}
                    )
                await self._tell(states, names)
                return
            raise Unavailable

    def _plan(self, events: list[Event]) -> tuple[list[TimedEvent], list[RoomState]]:
        """These events and whatever is due straight after them, with the room after each step."""
        now, state = clock.now(), self.state
        added: list[TimedEvent] = []
        states: list[RoomState] = []
        while len(states) < _MOST_STEPS:
            if not events:
                due = self._next_due(state)
                if due is None or due.at > now:
                    break
                events = due.events()
            step = [TimedEvent(now, event) for event in events]
            state, events = replay(step, state), []
            added += step
            states.append(state)
        return added, states

    async def _catch_up(self, reread_names: bool = False) -> None:
        missed = await self._database.reader.run(log.read, self.room.pk, self.state.seq)
        states = list(accumulate(missed, lambda state, e: replay([e], state), initial=self.state))
        states = states[1:][-_MOST_STEPS:]
        names = await self._names_for(states or [self.state], reread_names)
        if states:
            self._wrote_last = False
        if states or names != self._names:
            await self._tell(states or [self.state], names)

    async def _names_for(self, states: list[RoomState], reread: bool = False) -> Names:
        now = self.state
        # News of other processes can come before the first socket has joined.
        if (
            reread
            or not self._names
            or any(
                (state.seats, state.asking, state.options) != (now.seats, now.asking, now.options)
                for state in states
            )
        ):
            return await self._database.reader.run(people.names_in, *states)
        return self._names

    async def _tell(self, states: list[RoomState], names: Names) -> None:
        for state in states:
            earlier, self.state, self._names = self.state, state, names
            if state.barred is not earlier.barred:
                self._turn_out_barred()
            if state.seats is not earlier.seats:
                self.audience.recount(state)
            encoded = self._encoded()
            for socket in self.audience.sockets:
                socket.show(encoded)
            if state is not states[-1]:
                # Let the sockets send this state before the next one replaces it.
                await asyncio.sleep(0)
        self._set_timer()

    def _turn_out_barred(self) -> None:
        for socket in self.audience.sockets:
            if socket.player in self.state.barred:
                socket.refuse(removed())
                socket.close(Close.REFUSED)

    def _encoded(self) -> EncodedState:
        state = self.state
        return self._encoder.encode(
            state,
            self._names,
            deadline(state, self.audience.attendance),
            open_seed(self.room, state),
        )

    def _next_due(self, state: RoomState) -> Due | None:
        return next_due(state, self.room.seed, self.audience.attendance)

    def _next_due_at(self) -> int | None:
        due = self._next_due(self.state) if self.audience.sockets else None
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
                lambda: self._runtime.spawn(self._do_what_is_due()),
            )
