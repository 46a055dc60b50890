"""Give a player a hint, for all the table to see that they had one."""

from games import limits, models
from games.bots.advice.findings import Hint
from games.coach import pool, worker
from games.engine import view_of
from games.room.commands import TakeHint
from games.room.events import PlayerId
from games.room.judge import seat_of
from games.rooms.changing import submit
from games.store import log

_NO_PROMPT = 0


def open_prompt(row: models.Room, player: PlayerId) -> int:
    """The decision that a player faces. With none, an id that the room will refuse."""
    room = log.load(row.pk)
    return room.prompt(seat_of(room, player)) or _NO_PROMPT


def take_hint(row: models.Room, player: PlayerId, prompt: int) -> Hint:
    limits.HINTS.spend(player)
    # The place comes first, so that nobody is marked for a hint that they did not get.
    with pool.HINTS.place():
        room = submit(row, player, TakeHint(prompt))
        assert room.game, "only a game in play has prompts"
        return pool.HINTS.run(worker.hint, view_of(room.game.round, seat_of(room, player)))
