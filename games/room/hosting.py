"""What the host's commands add to the log, or why they are refused."""

from collections.abc import Set
from typing import assert_never

from msgspec.structs import replace

from games.engine import Refusal
from games.engine.wording import _
from games.room import commands as do
from games.room import events as ev
from games.room.options import Choice
from games.room.seating import (
    departure,
    next_deal,
    require_in_play,
    require_private,
    require_waiting,
)
from games.room.state import Room, Seat


def judge_host(  # noqa: C901 (one case a command)
    room: Room, command: do.HostCommand, seed: str, present: Set[ev.PlayerId]
) -> list[ev.Event]:
    match command:
        case do.Start():
            require_waiting(room)
            return next_deal(room, seed)
        case do.SetRules(preset, seats, rules):
            return _set_rules(room, Choice(preset, seats, rules))
        case do.SetOptions():
            return _set_options(room, command)
        case do.SetCpu():
            return _set_cpu(room, command)
        case do.Arrange(order):
            require_waiting(room)
            if sorted(order) != list(range(len(room.seats))):
                raise Refusal("bad_seat", _("An arrangement names every seat exactly once."))
            return [ev.Arranged(order)]
        case do.Remove(player):
            return _remove(room, player)
        case do.HandOver():
            return _hand_over(room, command, present)
        case do.Decline(player):
            if player not in room.asking:
                raise Refusal("bad_player", _("They are not asking for a seat."))
            return [ev.Asked(player, asking=False)]
        case do.Pause(paused):
            require_in_play(room)
            _require_no_strangers_waiting(room)
            return [] if paused == room.paused else [ev.Paused(paused)]
    assert_never(command)


def _set_rules(room: Room, asked: Choice) -> list[ev.Event]:
    require_waiting(room)
    choice, rules = asked.resolve()
    if rules.seats < len(room.people):
        reason = _("%(people)s people are seated. Keep that many seats.", people=len(room.people))
        raise Refusal("bad_rules", reason)
    return [] if choice == room.choice else [ev.RulesChosen(choice, rules)]


def _set_options(room: Room, command: do.SetOptions) -> list[ev.Event]:
    options = room.options.changed(command.options)
    if replace(options, pace=room.options.pace) != room.options:
        _require_unranked(room)
    if options.public != room.options.public:
        require_waiting(room)
    if room.game and options.timer != room.options.timer:
        _require_no_strangers_waiting(room)
    return [] if options == room.options else [ev.OptionsChosen(options)]


def _set_cpu(room: Room, command: do.SetCpu) -> list[ev.Event]:
    _require_unranked(room)
    seat = _seat(room, command.seat)
    if seat.player:
        raise Refusal("seat_taken", _("Somebody is sitting there."))
    if command.cpu == seat.cpu:
        return []
    if command.cpu is None:
        require_waiting(room)
        return [ev.Emptied(command.seat)]
    if room.game:
        require_in_play(room)
    return [ev.CpuSat(command.seat, command.cpu)]


def _remove(room: Room, player: ev.PlayerId) -> list[ev.Event]:
    if room.game:
        require_private(room)
    if player == room.host or player not in room.known:
        raise Refusal("bad_player", _("Choose somebody else who is at this table."))
    # Whoever minds the table may clear its absent host's seat, but not shut them out.
    barred = [] if player == room.lasting_host else [ev.Barred(player)]
    return [*departure(room, player), *barred]


def _hand_over(room: Room, command: do.HandOver, present: Set[ev.PlayerId]) -> list[ev.Event]:
    require_in_play(room)
    require_private(room)
    seat = _seat(room, command.seat)
    if command.player == seat.heir:
        return []
    back_in_line = [ev.Asked(seat.heir, asking=True)] if seat.heir else []
    if command.player is None:
        return [ev.Promised(command.seat, None), *back_in_line]
    if command.player not in room.asking:
        raise Refusal("bad_player", _("A seat can go only to somebody who has asked for one."))
    if seat.player in present:
        raise Refusal("seat_taken", _("Only a CPU's seat, or an absent person's, can be given."))
    events: list[ev.Event] = [
        *back_in_line,
        ev.Asked(command.player, asking=False),
        ev.Promised(command.seat, command.player),
    ]
    if seat.player:
        # Somebody has to finish the round, however long the host would otherwise wait.
        events.append(ev.StoodIn(command.seat, "away"))
    return events


def _seat(room: Room, number: int) -> Seat:
    if not 0 <= number < len(room.seats):
        raise Refusal("bad_seat", _("Seats count from 0 to %(last)s.", last=len(room.seats) - 1))
    return room.seats[number]


def _require_no_strangers_waiting(room: Room) -> None:
    if room.options.public:
        raise Refusal("public_room", _("At a public table, the timer runs as it was at the deal."))


def _require_unranked(room: Room) -> None:
    if room.terms.ranked:
        raise Refusal("ranked", _("In a ranked game only the pace can be changed."))
