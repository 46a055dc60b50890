"""How each event changes a room. Replay needs no shuffle, no CPU and no clock."""

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from games.engine import Game
from games.room import events as ev
from games.room.state import Room, Seat


class Entry(NamedTuple):
    """An event and the time at which it happened."""

    at: int
    event: ev.Event


def replay(entries: Iterable[Entry], room: Room | None = None) -> Room:
    """A room after some entries: a whole log, or those that follow a known state."""
    for at, event in entries:
        if isinstance(event, ev.Opened):
            room = _opened(event)
        elif room is not None:
            room = replace(_after(room, event, at), seq=room.seq + 1)
    if room is None:
        raise ValueError("A room's log begins with its opening.")
    return room


def _opened(event: ev.Opened) -> Room:
    return Room(
        seq=1,
        choice=event.choice,
        rules=event.rules,
        options=event.options,
        terms=event.terms,
        seed_hash=event.seed_hash,
        seats=(Seat(),) * event.rules.seats,
        barred=event.terms.barred,
    )


def _after(room: Room, event: ev.Event, at: int) -> Room:  # noqa: C901 (one case an event)
    match event:
        case ev.Moved():
            return _moved(room, event, at)
        case ev.Dealt(deal):
            game = room.game.after_deal(deal) if room.game else Game.begun(room.rules, deal)
            return replace(room, game=game, turn_began=at)
        case ev.RulesChosen(choice, rules):
            return replace(room, choice=choice, rules=rules, seats=_fitted(room.seats, rules.seats))
        case ev.OptionsChosen(options):
            began = room.turn_began if options.timer == room.options.timer else at
            return replace(room, options=options, turn_began=began)
        case ev.Sat(seat, player):
            first_round = len(room.game.rounds) + 1 if room.game else 1
            return _put(room, seat, Seat(player=player, first_round=first_round))
        case ev.CpuSat(seat, level):
            return _put(room, seat, Seat(cpu=level, heir=room.seats[seat].heir))
        case ev.Emptied(seat):
            return _put(room, seat, Seat())
        case ev.Arranged(order):
            return replace(room, seats=tuple(room.seats[seat] for seat in order))
        case ev.Hosted(player, lasting):
            return replace(room, host=player, lasting_host=player if lasting else room.lasting_host)
        case ev.StoodIn(seat, reason):
            return _change(room, seat, stand_in=reason)
        case ev.Returned(seat):
            room = _change(room, seat, stand_in=None, timeouts=0)
            return replace(room, turn_began=at) if room.prompt(seat) else room
        case ev.Asked(player, asking):
            others = tuple(other for other in room.asking if other != player)
            return replace(room, asking=(*others, player) if asking else others)
        case ev.Promised(seat, player):
            return _change(room, seat, heir=player)
        case ev.Barred(player):
            return replace(room, barred=room.barred | {player})
        case ev.Paused(paused):
            return replace(room, paused=paused, turn_began=at)
        case ev.Hinted(seat, prompt):
            return _change(room, seat, hinted=(*room.seats[seat].hinted, prompt))
        case ev.Merged(player, into):
            return _merged(room, player, into)
        case ev.Rematched(code):
            return replace(room, rematch=code)
        case ev.Opened():
            raise ValueError("A room opens only once.")
    assert_never(event)


def _moved(room: Room, event: ev.Moved, at: int) -> Room:
    if room.game is None:
        raise ValueError("A move cannot come before the first deal.")
    game = room.game.after(event.seat, event.move)
    others_still_choosing = room.rules.bidding == "simultaneous" and game.round.phase == "bidding"
    room = replace(room, game=game, turn_began=room.turn_began if others_still_choosing else at)
    timeouts = room.seats[event.seat].timeouts
    if event.by in ("stand_in", "timeout"):
        room = replace(room, stood_in=room.stood_in | {(len(game.rounds), event.seat)})
    if event.by == "timeout":
        return _change(room, event.seat, timeouts=timeouts + 1)
    return _change(room, event.seat, timeouts=0) if event.by == "seat" and timeouts else room


def _fitted(seats: tuple[Seat, ...], count: int) -> tuple[Seat, ...]:
    """The seats at a table of another size: empty ones go first, then CPUs, from the end."""
    by_claim = sorted(range(len(seats)), key=lambda n: (not seats[n].player, seats[n].empty))
    kept = tuple(seats[number] for number in sorted(by_claim[:count]))
    return kept + (Seat(),) * (count - len(kept))


def _merged(room: Room, player: ev.PlayerId, into: ev.PlayerId) -> Room:
    def same(who: ev.PlayerId | None) -> ev.PlayerId | None:
        return into if who == player else who

    tallies = {into if key == player else key: tally for key, tally in room.terms.tallies.items()}
    return replace(
        room,
        seats=tuple(replace(seat, player=same(seat.player)) for seat in room.seats),
        host=same(room.host),
        lasting_host=same(room.lasting_host),
        terms=replace(room.terms, tallies=tallies),
    )


def _put(room: Room, number: int, seat: Seat) -> Room:
    return replace(room, seats=(*room.seats[:number], seat, *room.seats[number + 1 :]))


def _change(room: Room, number: int, **changes: object) -> Room:
    return _put(room, number, replace(room.seats[number], **changes))
