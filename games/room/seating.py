"""The changes of seat that commands and the passing of time share."""

from collections.abc import Set

from games.engine import Refusal, deal
from games.engine.wording import _
from games.room import events as ev
from games.room.state import RoomState, Seat


def next_deal(state: RoomState, seed: str) -> list[ev.Event]:
    """Deal, once CPUs have filled the empty seats and promised seats have changed hands."""
    events: list[ev.Event] = []
    for number, seat in enumerate(state.seats):
        if seat.heir:
            events.append(ev.Sat(number, seat.heir))
        elif seat.empty:
            events.append(ev.CpuSat(number, state.options.cpu))
    staying = [player for seat in state.seats if (player := seat.heir or seat.player)]
    if state.heirs and state.host not in staying:
        events.append(ev.Hosted(staying[0], lasting=True))
    round_number = len(state.game.rounds) + 1 if state.game else 1
    return [*events, ev.Dealt(deal(seed, state.rules, round_number))]


def next_game_seats(state: RoomState, living: Set[ev.PlayerId]) -> list[Seat]:
    """The same people in the same places, with those who have asked for a seat in the CPUs'."""
    latecomers = [player for player in state.asking if player in living]
    seats = []
    for seat in state.seats:
        if seat.heir in living:
            seats.append(Seat(seat.heir))
        elif seat.player in living and seat.player not in state.barred:
            seats.append(Seat(seat.player, stand_in=seat.stand_in))
        else:
            seats.append(Seat(latecomers.pop(0)) if latecomers else Seat(cpu=seat.cpu))
    return seats


def departure(state: RoomState, player: ev.PlayerId) -> list[ev.Event]:
    """Give up a player's seat, or their claim to one. A CPU takes over in mid-game."""
    events: list[ev.Event] = [
        ev.Promised(number, None) for number, seat in enumerate(state.seats) if seat.heir == player
    ]
    if player in state.asking:
        events.append(ev.Asked(player, asking=False))
    seat = state.seat_of(player)
    if seat is None or state.phase == "finished":
        return events
    events.append(ev.CpuSat(seat, state.options.cpu) if state.game else ev.Emptied(seat))
    if player == state.host:
        others = [other for other in state.people if other != player]
        events.append(ev.Hosted(others[0] if others else None, lasting=True))
    return events


def require_waiting(state: RoomState) -> None:
    if state.game is not None:
        raise Refusal("game_started", _("This game has already started."))


def require_in_play(state: RoomState) -> None:
    if state.phase == "waiting":
        raise Refusal("not_started", _("This game has not started yet."))
    if state.phase == "finished":
        raise Refusal("game_over", _("This game is over."))


def require_private(state: RoomState) -> None:
    if state.options.public:
        raise Refusal("public_room", _("At a public table, seats stay as they are once dealt."))
