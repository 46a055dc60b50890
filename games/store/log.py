"""Read and write rooms' logs. Nothing else writes one."""

from collections.abc import Collection, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import msgspec
from django.db import connection, transaction
from django.db.models import Count
from django.dispatch import Signal

from games import models
from games.room.events import FORMAT, Event
from games.room.fold import TimedEvent, fold
from games.room.news import Change
from games.room.state import RoomState
from games.store import clock, news
from games.store.players import lock_living
from games.store.summary import summarise

games_finishing = Signal()
"""Sent with `additions` that end games, before any row is written, for receivers to take locks."""

_ROWS_A_STATEMENT = 150

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Event).decode


class Conflict(Exception):
    """Somebody else wrote that part of the log first."""


class Addition(NamedTuple):
    """Events for the end of one room's log, with its state before and after them."""

    room_id: int
    events: Sequence[TimedEvent]
    before: RoomState | None
    after: RoomState

    @property
    def ends_game(self) -> bool:
        was_over = self.before is not None and self.before.phase == "finished"
        return self.after.phase == "finished" and not was_over


def read(room_id: int, after: int = 0) -> list[TimedEvent]:
    events = models.StoredEvent.objects.filter(room_id=room_id, seq__gt=after).order_by("seq")
    return [TimedEvent(at, _decode(body)) for at, body in events.values_list("at", "body")]


def load(room_id: int, known: RoomState | None = None) -> RoomState:
    """A room as it stands. Given an earlier state of it, only what follows is read."""
    return fold(read(room_id, known.seq if known else 0), known)


def load_all(room_ids: Collection[int]) -> dict[int, RoomState]:
    events = models.StoredEvent.objects.filter(room_id__in=room_ids).order_by("room_id", "seq")
    return {
        room_id: fold(TimedEvent(at, _decode(body)) for _room_id, at, body in rows)
        for room_id, rows in groupby(events.values_list("room_id", "at", "body"), itemgetter(0))
    }


def heads(room_ids: Collection[int]) -> dict[int, int]:
    """How far each of these logs has got. In SQL, which costs a newcomer a millisecond less."""
    ids = ", ".join(f"{pk:d}" for pk in room_ids) or "NULL"
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT id, (SELECT max(seq) FROM games_event WHERE room_id = games_room.id) "
            f"FROM games_room WHERE id IN ({ids})"
        )
        return dict(cursor.fetchall())


def rounds_dealt(room_ids: Collection[int]) -> dict[int, int]:
    """How many rounds each of these games has begun, without folding its log."""
    deals = models.StoredEvent.objects.filter(room__in=room_ids, body__startswith='{"is":"Dealt"')
    return dict(deals.values_list("room").annotate(Count("seq")))


def write(additions: Sequence[Addition]) -> None:
    """Commit all of these or none. Raises `Conflict` if any has lost a race."""
    # Two processes that take rooms in the same order cannot deadlock over them.
    additions = sorted(additions, key=lambda addition: addition.room_id)
    rows = [
        (room_id, seq, at, FORMAT, _encode(event).decode())
        for room_id, events, _before, after in additions
        for seq, (at, event) in enumerate(events, after.seq - len(events) + 1)
    ]
    with transaction.atomic():
        if finishing := [addition for addition in additions if addition.ends_game]:
            games_finishing.send(models.Room, additions=finishing)
        _require_newcomers_living(additions)
        _insert_all(rows)
        for addition in additions:
            summarise(addition.room_id, addition.before, addition.after)
        news.store((pk, Change(events, before, after)) for pk, events, before, after in additions)


def append_to_each(room_ids: Collection[int], event: Event) -> None:
    """Add one event to many logs, unread. The caller's transaction updates the derived rows."""
    now, body = clock.now(), _encode(event).decode()
    _insert_all([(pk, head + 1, now, FORMAT, body) for pk, head in sorted(heads(room_ids).items())])


def _require_newcomers_living(additions: Sequence[Addition]) -> None:
    newcomers = {
        player
        for _room_id, _events, before, after in additions
        if not before or before.seats is not after.seats or before.asking is not after.asking
        for player in set(after.known).difference(before.known if before else ())
    }
    if newcomers:
        # A log may outlive the row of a guest who was pruned.
        lock_living(newcomers, missing_ok=True)


def _insert_all(rows: Sequence[tuple[int, int, int, int, str]]) -> None:
    for first in range(0, len(rows), _ROWS_A_STATEMENT):
        _insert(rows[first : first + _ROWS_A_STATEMENT])


def _insert(rows: Sequence[tuple[int, int, int, int, str]]) -> None:
    """By hand, because `bulk_create` took a tenth of the time that a move costs."""
    values = ", ".join(["(%s, %s, %s, %s, %s)"] * len(rows))
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO games_event (room_id, seq, at, format, body) VALUES {values} "
            "ON CONFLICT (room_id, seq) DO NOTHING",
            [value for row in rows for value in row],
        )
        if cursor.rowcount < len(rows):
            raise Conflict
