"""Finding a room by its code, and who may see what of it."""

from collections.abc import Iterable
from contextlib import suppress

from django.db.models import Q

from games import models
from games.engine import Game, Refusal
from games.engine.wording import _
from games.people.tables import names_in
from games.protocol.sheet import Record, record_of
from games.room.events import PlayerId
from games.room.state import RoomState
from games.store import log
from games.web import limits
from games.wording.codes import parse_code, unknown_room


def find_room(typed: str, player: PlayerId | None, network: str) -> models.Room:
    """The room that a code or link names."""
    return require_found(rooms_named([typed]).get(typed), typed, player, network)


def rooms_named(typed_codes: Iterable[str]) -> dict[str, models.Room]:
    """Those that exist, by what was typed. A view wants `find_room`, which limits guessing."""
    codes = {}
    for typed in typed_codes:
        with suppress(Refusal):
            codes[typed] = parse_code(typed)
    rooms = models.Room.objects.in_bulk(codes.values(), field_name="code")
    return {typed: rooms[code] for typed, code in codes.items() if code in rooms}


def require_found(
    room: models.Room | None, typed: str, player: PlayerId | None, network: str
) -> models.Room:
    """A guesser opens only what their address has found, and in the end only their own rooms."""
    if room is None:
        limits.WRONG_CODES.spend(network)
        if limits.TABLE_GUESSES.allows(network, spending=True):
            raise unknown_room(typed)
        raise _right_or_wrong()
    try:
        limits.WRONG_CODES.check(network)
        may_guess = limits.TABLE_GUESSES.allows(network, spending=False)
        if not (may_guess or limits.was_found(network, room.code)):
            raise _right_or_wrong()
    except Refusal:
        if not room.seatings.filter(player_id=player).exists():
            raise
    limits.note_found(network, room.code)
    return room


def _right_or_wrong() -> Refusal:
    return Refusal("unknown_room", limits.TABLE_GUESSES.reason)


def require_unspoiled(room: models.Room, player: PlayerId | None) -> None:
    """Refuse someone who could still play a sealed room's deals themselves.

    A merge of two identities can give them a second room under the seal. In a daily only the first
    matters, because only that one can be ranked.
    """
    if not room.is_sealed:
        return
    same_deals = Q(seal=room.seal) | Q(code=room.seal)
    own = models.Room.objects.filter(same_deals, seatings__player=player).order_by("pk")
    theirs = own.values_list("pk", "finished")[: 1 if room.sealed_until else None] if player else []
    if not any(pk == room.pk or finished for pk, finished in theirs):
        daily = _("These are a daily's deals. Finish it yourself, or wait until it closes.")
        challenge = _("These are a challenge's deals. Finish it yourself first.")
        raise Refusal("spoiler", daily if room.sealed_until else challenge)


def finished_game(room: models.Room, player: PlayerId | None) -> tuple[RoomState, Game]:
    """A room and its game with every card showing, for someone who may see them."""
    require_unspoiled(room, player)
    state = log.load(room.pk)
    if state.game is None or not state.game.finished:
        raise Refusal(
            "not_finished", _("This game is not over yet, so its cards are still secret.")
        )
    return state, state.game


def read_record(room: models.Room, player: PlayerId | None) -> Record:
    state, game = finished_game(room, player)
    return record_of(state, game, names_in(state, player, room.tag), open_seed(room, state))


def open_seed(room: models.Room, state: RoomState) -> str | None:
    """The seed, once it can tell nobody anything."""
    return (
        room.seed if state.phase == "finished" and state.seed_hash and not room.hides_seed else None
    )
