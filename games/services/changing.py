"""Change a room from a view or a command. Open tables hear of it once it is committed."""

from django.dispatch import Signal

from games import models
from games.room import commands as do
from games.room.events import PlayerId
from games.room.judge import judge
from games.room.state import RoomState
from games.store import changes, clock, presence
from games.store.notices import publish_on_commit

renaming = Signal()
"""Sent with a `player` who still has the old name, and the new `name`."""


def submit(room: models.Room, player: PlayerId, command: do.AnyCommand) -> RoomState:
    """Do as a player asks and return the room after it, or raise `Refusal`."""
    present = presence.present_in(room.pk)
    return change(
        room, lambda state: judge(state, player, command, room.seed, present, clock.now())
    )


def change(room: models.Room, decide: changes.Decide) -> RoomState:
    """Commit the events that `decide` returns. What then falls due is left to the `LiveRoom`."""
    added = changes.commit(room.pk, None, decide, lambda _state: None)
    if added.events:
        publish_on_commit({"type": "log", "code": room.code, "seq": added.after.seq})
    return added.after


def rename(player: models.Player, name: str) -> None:
    """Store a name that has been checked, and show it at the tables where the player is now."""
    renaming.send(models.Player, player=player, name=name)
    player.name = name
    player.save(update_fields=["name", "rude"])
    for code in presence.codes_open_to(player.pk):
        publish_on_commit({"type": "people", "code": code})
