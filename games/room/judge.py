"""What a command adds to a room's log, or why it is refused."""

from collections.abc import Set

from games.engine import Refusal
from games.engine.cards import parse_card
from games.engine.wording import _
from games.room import commands as do
from games.room import events as ev
from games.room.hosting import judge_host
from games.room.seating import departure, require_in_play, require_private, require_waiting
from games.room.state import Room

MOST_ASKING = 16


def judge(  # noqa: C901 (one case a command)
    room: Room,
    player: ev.PlayerId | None,
    command: do.AnyCommand,
    seed: str,
    present: Set[ev.PlayerId],
) -> list[ev.Event]:
    """The events that a command causes: none if it asks for what is already so.

    Raises `Refusal`. Whether a bid or card is legal is for the engine to say, as it is folded.
    """
    match command:
        case do.Play(prompt, card):
            return _move(room, player, prompt, parse_card(card))
        case do.Bid(prompt, bid):
            return _move(room, player, prompt, bid)
        case do.Sit():
            return _sit(room, player)
        case do.AskSeat():
            return _ask_seat(room, player)
        case do.Leave():
            if room.terms.ranked and player in room.people:
                raise Refusal("ranked", _("A ranked game keeps your seat until you come back."))
            return departure(room, player) if player else []
        case do.Back():
            return _back(room, seat_of(room, player))
        case do.TakeHint(prompt):
            return _take_hint(room, seat_of(room, player), prompt)
        case do.Merge(into):
            if player is None or player not in room.people:
                return []
            if into in (*room.people, *room.heirs, *room.barred):
                return departure(room, player)
            return [*departure(room, into), ev.Merged(player, into)]
    if player is None or player != room.host:
        raise Refusal("not_host", _("Only the host can do that."))
    return judge_host(room, command, seed, present)


def _move(room: Room, player: ev.PlayerId | None, prompt: int, move: int | str) -> list[ev.Event]:
    seat = seat_of(room, player)
    _require_open(room, seat, prompt)
    if isinstance(move, int) != (room.phase == "bidding"):
        raise Refusal("stale_prompt", _("That prompt asks for the other kind of move."))
    return [*_back(room, seat), ev.Moved(seat, move)]


def _back(room: Room, seat: int) -> list[ev.Event]:
    return [ev.Returned(seat)] if room.seats[seat].stand_in else []


def _take_hint(room: Room, seat: int, prompt: int) -> list[ev.Event]:
    if room.terms.ranked:
        raise Refusal("hints_off", _("There are no hints in a ranked game."))
    if not room.hints_allowed:
        raise Refusal("hints_off", _("The host has not allowed hints at this table."))
    _require_open(room, seat, prompt)
    return [] if prompt in room.seats[seat].hinted else [ev.Hinted(seat, prompt)]


def _sit(room: Room, player: ev.PlayerId | None) -> list[ev.Event]:
    if player in room.people:
        return []
    player = _newcomer(room, player)
    require_waiting(room)
    free = [number for number, seat in enumerate(room.seats) if seat.player is None]
    if not free:
        raise Refusal("room_full", _("Every seat is taken. You can stay and watch."))
    seat = min(free, key=lambda number: not room.seats[number].empty)
    return [ev.Sat(seat, player), *([] if room.host else [ev.Hosted(player, lasting=True)])]


def _ask_seat(room: Room, player: ev.PlayerId | None) -> list[ev.Event]:
    if player in room.known:
        return []
    player = _newcomer(room, player)
    if room.phase != "finished" or room.rematch:
        require_in_play(room)
    require_private(room)
    if len(room.asking) >= MOST_ASKING:
        raise Refusal("room_full", _("Too many people are waiting for a seat already."))
    return [ev.Asked(player, asking=True)]


def _newcomer(room: Room, player: ev.PlayerId | None) -> ev.PlayerId:
    if player is None:
        raise Refusal("no_player", _("Connect as a player to take a seat."))
    if room.terms.solo:
        raise Refusal("locked", _("This game is for one player."))
    require_admitted(room, player)
    return player


def require_admitted(room: Room, player: ev.PlayerId | None) -> None:
    if player in room.barred:
        raise removed()
    if room.options.locked and player not in room.known:
        raise Refusal("locked", _("The host has locked this table."))


def removed() -> Refusal:
    return Refusal("removed", _("The host has removed you from this table."))


def seat_of(room: Room, player: ev.PlayerId | None) -> int:
    seat = room.seat_of(player)
    if seat is None:
        raise Refusal("not_seated", _("You have no seat at this table."))
    return seat


def _require_open(room: Room, seat: int, prompt: int) -> None:
    if room.paused:
        raise Refusal("paused", _("The host has paused the game."))
    if prompt != room.prompt(seat):
        raise Refusal("stale_prompt", _("That decision is not yours to make now."))
