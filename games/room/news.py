"""What a change to a room means to people who were not looking. A new topic is one entry.

The home page, the recap and notifications all tell what is found here.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from games.engine.wording import Phrase, _, ngettext
from games.room import events as ev
from games.room.due import awaited
from games.room.events import PlayerId
from games.room.fold import TimedEvent
from games.room.results import outcomes_of
from games.room.state import RoomState

Pairs: TypeAlias = Iterable[tuple[PlayerId | None, PlayerId | None]]
"""Who is told, and whom it is about."""


class Change(NamedTuple):
    events: Sequence[TimedEvent]
    before: RoomState | None
    after: RoomState


class Item(NamedTuple):
    player: PlayerId
    topic: str
    about: PlayerId


class Topic(Struct, frozen=True):
    words: Phrase | Callable[[RoomState, PlayerId], Phrase]
    """`%(name)s` is the person whom it is about."""
    find: Callable[[Sequence[ev.Event], RoomState, RoomState], Pairs] | None = None
    """From the events, and the states before and after them."""
    holds: Callable[[RoomState, Item], bool] = lambda _state, _item: True
    """Whether it is still worth telling."""
    occasion: Literal["turn", "start", "news"] = "news"
    """Only news is kept until it is seen. The home page shows the others from the state."""
    cpu_moves: bool = False


def _told(players: Iterable[PlayerId | None], but: PlayerId | None = None) -> Pairs:
    return [(player, player) for player in players if player != but]


def _turn_words(state: RoomState, _player: PlayerId) -> Phrase:
    if state.paused:
        return _("The game is paused until you resume it")
    return _("Your turn") if state.game else _("Your table is full. Start the game")


def _reminder_words(state: RoomState, player: PlayerId) -> Phrase:
    if state.paused or not state.game:
        return _turn_words(state, player)
    return _("Your time is running out") if state.options.timer else _("It is still your turn")


def _result_words(state: RoomState, player: PlayerId) -> Phrase:
    outcome = outcomes_of(state).get(player)
    if outcome is None or outcome.place is None:
        return _("The game is over.")
    if outcome.place == 1:
        return ngettext(
            "You won, with %(count)s point.", "You won, with %(count)s points.", outcome.points
        )
    return ngettext(
        "You finished in place %(place)s, with %(count)s point.",
        "You finished in place %(place)s, with %(count)s points.",
        outcome.points,
        place=outcome.place,
    )


def _new_turns(before: RoomState | None, after: RoomState) -> list[PlayerId]:
    def prompt(state: RoomState, player: PlayerId) -> int | None:
        seat = state.seat_of(player)
        return None if seat is None else state.prompt(seat)

    players = awaited(after)
    if before is None or not players:
        return players
    if after.paused:
        # Whoever has just paused knows of it.
        return players if before.host != after.host else []
    return [p for p in players if prompt(before, p) != prompt(after, p) or p not in awaited(before)]


def _joined(_events: object, before: RoomState, after: RoomState) -> Pairs:
    """By correspondence the host is away while friends sit down, who may not fill the table."""
    gathering = after.options.correspondence and after.game is None
    return _told([after.host] if gathering and len(after.people) > len(before.people) else [])


def _timed_out(events: Sequence[ev.Event], _before: RoomState, after: RoomState) -> Pairs:
    seats = (each.seat for each in events if isinstance(each, ev.Moved) and each.by == "timeout")
    return _told(after.seats[seat].player for seat in seats)


def _stood_in(events: Sequence[ev.Event], _before: RoomState, after: RoomState) -> Pairs:
    seats = (after.seats[each.seat] for each in events if isinstance(each, ev.StoodIn))
    return _told(seat.player for seat in seats if not seat.heir)


def _left(_events: object, before: RoomState, after: RoomState) -> Pairs:
    gone = set(before.people).difference(after.people, after.displaced)
    return [(player, each) for each in gone for player in after.people]


def _left_mid_game(events: object, before: RoomState, after: RoomState) -> Pairs:
    return _left(events, before, after) if before.game else []


def _left_table(events: object, before: RoomState, after: RoomState) -> Pairs:
    gathering = after.options.correspondence and not before.game and not after.kind.drawn
    return _left(events, before, after) if gathering else []


def _dealt_in(_events: object, before: RoomState, after: RoomState) -> Pairs:
    stayed = set(before.people).intersection(after.people)
    return [(player, each) for each in before.heirs if each in after.people for player in stayed]


def _asked(_events: object, before: RoomState, after: RoomState) -> Pairs:
    known = (*before.asking, *before.heirs) if before.host == after.host else ()
    return [(after.host, each) for each in after.asking if each not in known]


def _declined(events: Sequence[ev.Event], _before: RoomState, _after: RoomState) -> Pairs:
    return _told(each.player for each in events if isinstance(each, ev.Asked) and each.declined)


def _losing_seat(_events: object, before: RoomState, after: RoomState) -> Pairs:
    return [(seat.player, seat.heir) for seat in after.seats if seat.heir not in before.heirs]


def _displaced(state: RoomState) -> set[PlayerId | None]:
    """A seat that was promised in the last round changes hands at the rematch."""
    return {*state.displaced, *(seat.player for seat in state.seats if seat.heir and state.rematch)}


def _new_host(_events: object, before: RoomState, after: RoomState) -> Pairs:
    inherits = after.host != before.host and after.host != before.lasting_host
    return _told([after.host] if inherits and after.host in before.staying else [])


def _retimed(_events: object, before: RoomState, after: RoomState) -> Pairs:
    old, new = before.options, after.options
    changed = (old.timer, old.correspondence) != (new.timer, new.correspondence)
    return _told(after.people if changed and after.game else [], but=after.host)


def _finished(events: Sequence[ev.Event], before: RoomState, after: RoomState) -> Pairs:
    if before.phase == "finished" or after.phase != "finished":
        return []
    last = events[-1]
    own_move = isinstance(last, ev.Moved) and last.by == "seat"
    mover = after.seats[last.seat].player if isinstance(last, ev.Moved) and own_move else None
    return _told(after.people, but=mover)


def _is_awaited(state: RoomState, item: Item) -> bool:
    return item.player in awaited(state)


def _is_playing(state: RoomState, item: Item) -> bool:
    return item.player in state.people and state.phase != "finished"


def _is_seated(state: RoomState, item: Item) -> bool:
    return item.player in state.people


TOPICS = {
    # Of these four, a notification's title is the last that holds.
    "joined": Topic(_("Someone has joined your table"), _joined, _is_playing, "start"),
    "started": Topic(_("Your game has started"), None, _is_playing, "start"),
    "turn": Topic(_turn_words, None, _is_awaited, "turn"),
    "reminder": Topic(_reminder_words, None, _is_awaited, "turn"),
    "timeout": Topic(
        _("Your time ran out, and a CPU moved for you."), _timed_out, _is_seated, cpu_moves=True
    ),
    "stand_in": Topic(
        _("A CPU took over while you were away."), _stood_in, _is_seated, cpu_moves=True
    ),
    "left": Topic(_("%(name)s has left, and a CPU took the seat."), _left_mid_game, _is_seated),
    "left_table": Topic(
        _("%(name)s has left the table."),
        _left_table,
        lambda state, item: _is_playing(state, item) and item.about not in state.people,
    ),
    "dealt_in": Topic(_("%(name)s has joined the game."), _dealt_in, _is_playing),
    "asked": Topic(
        _("%(name)s is asking for a seat."),
        _asked,
        lambda state, item: item.player == state.host and item.about in state.asking,
    ),
    "declined": Topic(
        _("You asked for a seat, and the host said “Not now”."),
        _declined,
        lambda state, item: item.player not in state.known,
    ),
    "promised": Topic(
        _("The host has given you a seat."),
        lambda _events, before, after: _told(set(after.heirs).difference(before.heirs)),
        lambda state, item: item.player in (*state.heirs, *state.people),
    ),
    "back_in_line": Topic(
        _("The seat that you were promised is no longer free. You are still in line."),
        lambda _events, before, after: _told(set(before.heirs).intersection(after.asking)),
        lambda state, item: item.player in state.asking,
    ),
    "losing_seat": Topic(
        _("The host is giving your seat to %(name)s. Come back before the next deal to keep it."),
        _losing_seat,
        lambda state, item: (
            not state.rematch
            and any((s.player, s.heir) == (item.player, item.about) for s in state.seats)
        ),
    ),
    "displaced": Topic(
        _("The host gave your seat away in your absence."),
        lambda _events, before, after: _told(_displaced(after) - _displaced(before)),
        lambda state, item: item.player in _displaced(state),
    ),
    "removed": Topic(
        _("The host has removed you from this table."),
        lambda _events, before, after: _told(
            after.barred.intersection(before.known) - before.barred
        ),
        lambda state, item: item.player in state.barred,
    ),
    "host": Topic(
        _("You are now the host."),
        _new_host,
        lambda state, item: item.player == state.host and state.phase != "finished",
    ),
    "paused": Topic(
        _("The host has paused the game."),
        lambda _events, before, after: _told(
            after.people if after.paused and not before.paused else [], but=after.host
        ),
        lambda state, item: state.paused and _is_playing(state, item),
    ),
    "resumed": Topic(
        _("The host has resumed the game."),
        lambda _events, before, after: _told(
            after.people if before.paused and not after.paused else [], but=after.host
        ),
        lambda state, item: not state.paused and _is_playing(state, item),
    ),
    "retimed": Topic(_("The host has changed the time for each move."), _retimed, _is_playing),
    "finished": Topic(_result_words, _finished),
    # Chat is not in the log, and is not notified, since a device may have muted the speaker.
    "chat": Topic(_("New in the chat"), None, lambda state, item: item.player in state.staying),
}


def news_of(change: Change) -> list[Item]:
    """Every move comes through here, so an ordinary one is asked only whose turn it is."""
    timed, before, after = change
    options = after.options
    shared = len(after.people) > 1 or (before is not None and len(before.known) > 1)
    if not (shared or options.correspondence or options.timer or len(after.known) > 1):
        return []
    items = [Item(player, "turn", player) for player in _new_turns(before, after)]
    # By correspondence, a tournament's draw has already called its people to the table.
    called = after.kind.drawn and options.correspondence
    if after.game and not (before and before.game) and len(after.people) > 1 and not called:
        items += [Item(player, "started", player) for player in after.people]
    events = [event for _at, event in timed]
    if before is None or (all(map(_is_routine, events)) and after.phase != "finished"):
        return items
    if any(isinstance(event, ev.Merged) for event in events):
        return items
    return items + [
        Item(player, name, about)
        for name, topic in TOPICS.items()
        if topic.find
        for player, about in dict.fromkeys(topic.find(events, before, after))
        if player and about
    ]


def _is_routine(event: ev.Event) -> bool:
    return event.by != "timeout" if isinstance(event, ev.Moved) else isinstance(event, ev.Dealt)
