"""Change a room from a view or a command. Open tables hear of it once it is committed."""

from collections.abc import Callable

from games import clock, models
from games.notices import publish_on_commit
from games.room import commands as do
from games.room.events import Event, PlayerId
from games.room.fold import Entry, replay
from games.room.judge import judge
from games.room.seating import departure
from games.room.state import Room
from games.store import log, presence


def submit(row: models.Room, player: PlayerId, command: do.AnyCommand) -> Room:
    """Do as a player asks and return the room after it, or raise `Refusal`."""
    present = presence.present_in(row.pk)
    return change(row, lambda room: judge(room, player, command, row.seed, present))


def change(row: models.Room, decide: Callable[[Room], list[Event]]) -> Room:
    """Add what `decide` says. If somebody else writes first, it is asked again."""
    room = log.load(row.pk)
    while entries := [Entry(clock.now(), event) for event in decide(room)]:
        after = replay(entries, room)
        try:
            log.write([log.Addition(row.pk, entries, room, after)])
        except log.Conflict:
            lost, room = room, log.load(row.pk, room)
            if room.seq == lost.seq:
                raise
        else:
            publish_on_commit({"type": "log", "code": row.code, "seq": after.seq})
            return after
    return room


def rename(player: models.Player, name: str) -> None:
    """Store a name that has been checked, and show it at the tables where the player is now."""
    player.name = name
    player.save(update_fields=["name", "rude"])
    for code in presence.codes_open_to(player.pk):
        publish_on_commit({"type": "people", "code": code})


def readmit(player: PlayerId) -> None:
    """Make a player's sockets connect afresh, once they are signed out, merged or deleted."""
    for code in presence.codes_open_to(player):
        publish_on_commit({"type": "readmit", "code": code, "player": player})


def pass_seats(player: models.Player, into: models.Player) -> None:
    """Give one identity's games, finished or not, to another of the same person."""
    for row in models.Room.objects.filter(seatings__player=player):
        submit(row, player.pk, do.Merge(into.pk))


def leave_all(player: models.Player) -> None:
    """Give up every seat that others might be waiting on, before a player is deleted."""
    rooms = models.Room.objects.filter(seatings__player=player)
    for row in rooms.exclude(stage=models.Room.Stage.FINISHED):
        change(row, lambda room: departure(room, player.pk))
