"""Quick match: one table fills at a time, and deals by itself."""

from contextlib import suppress

from django.db import transaction

from games.engine import Refusal
from games.models import Room
from games.room import commands as do
from games.room.events import PlayerId, Terms
from games.room.options import Options
from games.services.changing import submit
from games.services.opening import open_room
from games.store import clock, log
from lobby.models import QuickMatch

WAIT = 15_000
"""Milliseconds from a table's opening to its deal."""


@transaction.atomic
def quick_match(player: PlayerId) -> Room:
    """Seat a player with whoever is waiting, or at a new table for the next to come."""
    queue, _created = QuickMatch.objects.select_for_update().get_or_create(pk=1)
    if queue.room and _is_filling(queue.room):
        # Somebody may take the last seat by the link, or the host may have removed this player.
        with suppress(Refusal):
            submit(queue.room, player, do.Sit())
            return queue.room
    terms = Terms(kind="quick", starts_at=clock.now() + WAIT)
    queue.room = open_room(player, options=Options().changed({"public": True}), terms=terms)
    queue.save()
    return queue.room


def _is_filling(room: Room) -> bool:
    """A table still undealt when its time is up has been deserted."""
    if not room.listed or room.stage != Room.Stage.WAITING:
        return False
    return clock.now() < (log.load(room.pk).terms.starts_at or 0)
