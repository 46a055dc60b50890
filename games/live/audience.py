"""Everyone connected to one room, through this process or another."""

from games.live.socket import Socket
from games.protocol.outgoing import Presence
from games.room.due import Attendance
from games.room.events import PlayerId
from games.room.state import RoomState
from games.store import clock


class Audience:
    def __init__(self) -> None:
        self.sockets: set[Socket] = set()
        self.elsewhere: list[PlayerId | None] = []
        """The player behind each socket that another process holds."""
        self.attendance = Attendance(frozenset(), {}, 0)
        self._attended = False
        self._told: tuple[list[int], int] | None = None

    def recount(self, state: RoomState, newcomer: Socket | None = None) -> None:
        """Work out who is here, and tell the sockets if that is news."""
        now, earlier = clock.now(), self.attendance
        everyone = [socket.player for socket in self.sockets] + self.elsewhere
        present = frozenset(filter(None, everyone))
        attended = not present.isdisjoint(state.people)
        left_at = {**earlier.left_at, **dict.fromkeys(earlier.present - present, now)}
        self.attendance = Attendance(
            present,
            {player: left_at[player] for player in state.known if player in left_at},
            earlier.since if attended and self._attended else now,
        )
        self._attended = attended

        away = [
            n for n, seat in enumerate(state.seats) if seat.player and seat.player not in present
        ]
        spectators = everyone.count(None) + len(present.difference(state.people))
        listeners = self.sockets if (away, spectators) != self._told else filter(None, [newcomer])
        self._told = away, spectators
        for socket in listeners:
            socket.show_presence(Presence(away, spectators, now).encode())

    def tell(self, frame: str) -> None:
        for socket in self.sockets:
            socket.tell(frame)
