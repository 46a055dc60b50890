"""Finding a room by its code, and who may see what of it."""

from django.db.models import Q

from games import limits, models
from games.codes import parse_code, unknown_room
from games.engine import Game, Refusal
from games.engine.wording import _
from games.protocol.sheet import Record, record_of
from games.room.events import PlayerId
from games.room.state import Room
from games.store import log, people


def find_room(typed: str, player: PlayerId | None, household: str) -> models.Room:
    """The room that a code or link names. An address that keeps guessing finds only its own."""
    try:
        row = models.Room.objects.filter(code=parse_code(typed)).first()
    except Refusal:
        row = None
    if row is None:
        limits.WRONG_CODES.spend(household)
        raise unknown_room(typed)
    try:
        limits.WRONG_CODES.check(household)
    except Refusal:
        if not row.seatings.filter(player_id=player).exists():
            raise
    return row


def require_unspoiled(row: models.Room, player: PlayerId | None) -> None:
    """Refuse someone who could still play a sealed room's deals themselves."""
    if not row.is_sealed:
        return
    finished_another = Q(room__seal=row.seal, room__stage=models.Room.Stage.FINISHED)
    if not models.Seating.objects.filter(Q(room=row) | finished_another, player_id=player).exists():
        raise Refusal(
            "spoiler", _("These are a daily's deals. Finish it yourself, or wait until it closes.")
        )


def finished_game(row: models.Room, player: PlayerId | None) -> tuple[Room, Game]:
    """A room and its game with every card showing, for someone who may see them."""
    require_unspoiled(row, player)
    room = log.load(row.pk)
    if room.game is None or not room.game.finished:
        raise Refusal(
            "not_finished", _("This game is not over yet, so its cards are still secret.")
        )
    return room, room.game


def read_record(row: models.Room, player: PlayerId | None) -> Record:
    room, game = finished_game(row, player)
    return record_of(room, game, people.names_in(room), open_seed(row, room))


def open_seed(row: models.Room, room: Room) -> str | None:
    """The seed, once it can tell nobody anything."""
    return row.seed if room.phase == "finished" and room.seed_hash and not row.is_sealed else None
