"""Who is connected, across every process. A killed process's connections expire by themselves."""

from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import chain
from typing import NamedTuple
from uuid import uuid4

from django.db import transaction
from django.db.models import Q, QuerySet

from games.models import Connection, Worker
from games.room.events import PlayerId
from games.store import clock

LIFETIME = 6_000
_FORGOTTEN_AFTER = 600_000


class Entrant(NamedTuple):
    socket: str
    room_id: int
    player: PlayerId | None
    address: str


class Remote(NamedTuple):
    """A socket that another process holds."""

    worker: str
    player: PlayerId | None


def live_connections() -> QuerySet[Connection]:
    """A dead process may have renewed its row in the future, if the clock has stepped back."""
    now = clock.now()
    return Connection.objects.filter(worker__renewed__range=(now - LIFETIME + 1, now + LIFETIME))


def present_in(room_id: int) -> set[PlayerId]:
    connected = live_connections().filter(room_id=room_id, player__isnull=False)
    return set(connected.values_list("player_id", flat=True))


def looking(players: Collection[PlayerId]) -> set[tuple[PlayerId, int]]:
    """These players, each with every room that they have in view."""
    in_view = live_connections().filter(player_id__in=players, looking=True)
    return set(in_view.values_list("player_id", "room_id"))


def codes_open_to(player: PlayerId) -> set[str]:
    return set(live_connections().filter(player_id=player).values_list("room__code", flat=True))


def readmissions(worker: str) -> dict[PlayerId, int]:
    """`Player.readmissions` of those who are connected to a process, where it is not 0."""
    connections = Connection.objects.filter(worker_id=worker, player__readmissions__gt=0)
    return dict(connections.values_list("player_id", "player__readmissions"))


def workers_at(code: str) -> set[str]:
    return set(live_connections().filter(room__code=code).values_list("worker_id", flat=True))


def sockets_of(addresses: Collection[str], players: Collection[PlayerId]) -> Counter[str]:
    """How many sockets each of these addresses and players has open."""
    connections = live_connections().filter(Q(address__in=addresses) | Q(player__in=players))
    return Counter(chain(*connections.values_list("address", "player")))


def elsewhere(worker: str, room_ids: Collection[int]) -> dict[int, list[Remote]]:
    remotes: dict[int, list[Remote]] = defaultdict(list)
    connections = live_connections().filter(room_id__in=room_ids).exclude(worker_id=worker)
    for room_id, other, player in connections.values_list("room_id", "worker_id", "player_id"):
        remotes[room_id].append(Remote(other, player))
    return remotes


class Connections:
    """One process's connections. It remembers them, so it can mend its rows after an outage.

    Use it from one thread.
    """

    def __init__(self) -> None:
        self.worker = uuid4().hex
        self._connections: dict[str, Connection] = {}
        self._in_step = False

    def enter(self, *entrants: Entrant) -> None:
        first = not self._connections
        added = {
            socket: Connection(
                id=socket, worker_id=self.worker, room_id=room_id, player_id=player, address=address
            )
            for socket, room_id, player, address in entrants
        }
        self._connections |= added
        if first or not self._in_step:
            self.renew(rewrite=True)
        else:
            self._in_step = False
            Connection.objects.bulk_create(added.values())
            self._in_step = True

    def leave(self, *sockets: str) -> None:
        for socket in sockets:
            self._connections.pop(socket, None)
        in_step, self._in_step = self._in_step, False
        Connection.objects.filter(pk__in=sockets).delete()
        self._in_step = in_step

    def set_looking(self, socket: str, looking: bool) -> None:
        connection = self._connections.get(socket)
        if connection and connection.looking != looking:
            Connection.objects.filter(pk=socket).update(looking=looking)
            connection.looking = looking

    def renew(self, rewrite: bool = False) -> None:
        now = clock.now()
        known = Worker.objects.filter(pk=self.worker).update(renewed=now)
        if known and self._in_step and not rewrite:
            return
        with transaction.atomic():
            Worker.objects.filter(renewed__lt=now - _FORGOTTEN_AFTER).delete()
            Worker.objects.get_or_create(pk=self.worker, defaults={"renewed": now})
            Connection.objects.filter(worker_id=self.worker).delete()
            Connection.objects.bulk_create(self._connections.values())
        self._in_step = True

    def close(self) -> None:
        self._connections.clear()
        Worker.objects.filter(pk=self.worker).delete()
