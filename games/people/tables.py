"""What the people in a room are called there."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import override

from games.models import Player
from games.people.names import PUBLIC, Circle, names_for
from games.people.registry import circle_of
from games.protocol.outgoing import Line
from games.room.events import PlayerId
from games.room.state import RoomState
from games.store.chat import recent_chat
from games.wording.seat_names import Names


class TablePeople(NamedTuple):
    names: Names
    """As those who share the table see them."""
    speakers: list[PlayerId]
    """Those who have a line in the chat."""
    variants: Mapping[tuple[str, bool], Names] = {}
    """By language and `shares_table`, if the site has had to name somebody itself."""

    def names_for(self, language: str, shares: bool) -> Names:
        return self.variants.get((language, shares), self.names)


def shares_table(state: RoomState, reader: PlayerId | None) -> bool:
    """Anyone at a private table does, unless a board or a challenge can have led them there."""
    on_show = state.kind.solo or (state.phase == "finished" and state.alone)
    return not state.options.public and (not on_show or reader in state.known)


def names_in(
    state: RoomState, reader: PlayerId | None, tag: str = "", also: Sequence[PlayerId] = ()
) -> Names:
    """Everyone with a seat in a room or waiting for one, for a page, a route or a notification."""
    circle = PUBLIC
    if not state.options.public:
        circle = Circle({*state.known, *state.played, *circle_of(tag).members, *also})
    return names_for(reader, _players([*state.known, *also]).values(), circle)


def at_table(room_id: int, *states: RoomState) -> TablePeople:
    """Everyone whom any of these states of a room names, and those who have spoken there."""
    lines = recent_chat([room_id])[room_id] if states[-1].has_chat else []
    return _people(states, lines, _players(_everyone(states, lines)))


def at_tables(
    states: Mapping[int, RoomState],
) -> tuple[dict[int, TablePeople], dict[int, list[Line]]]:
    """The people and the chat of each of several rooms, in two queries."""
    talking = [room_id for room_id, state in states.items() if state.has_chat]
    chat = recent_chat(talking) if talking else {}
    players = _players(_everyone(states.values(), chain(*chat.values())))
    people = {pk: _people([state], chat.get(pk, []), players) for pk, state in states.items()}
    return people, chat


def _everyone(states: Iterable[RoomState], lines: Iterable[Line]) -> set[PlayerId]:
    return {player for state in states for player in state.known} | {line.player for line in lines}


def _players(ids: Iterable[PlayerId]) -> dict[PlayerId, Player]:
    """A log may outlive the row of a guest who was pruned."""
    wanted = set(ids)
    found = Player.objects.in_bulk(wanted)
    return found | {pk: Player(pk=pk, deleted=True) for pk in sorted(wanted.difference(found))}


def _people(
    states: Sequence[RoomState], lines: list[Line], players: Mapping[PlayerId, Player]
) -> TablePeople:
    everyone = _everyone(states, lines)
    here = [players[pk] for pk in everyone]

    def named(shares: bool) -> Names:
        # All who share the table read the same names, so any of them can stand for the reader.
        return names_for(min(everyone, default=None), here, Circle(everyone) if shares else PUBLIC)

    variants = {}
    if any(each.deleted or each.public_name != each.name for each in here):
        variants = {
            (language, shares): override(language)(named)(shares)
            for language, _name in settings.LANGUAGES
            for shares in (False, True)
        }
    speakers = list(dict.fromkeys(line.player for line in lines))
    return TablePeople(named(not states[-1].options.public), speakers, variants)
