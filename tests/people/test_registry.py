"""Whatever can hold a person's id is declared, so that no merge or deletion can miss it."""

import ast
import inspect
from typing import get_args, get_type_hints

import pytest
from msgspec import Struct
from msgspec.structs import replace

from games.models import Player
from games.people.registry import PARTS
from games.room import events as ev
from games.room.fold import TimedEvent, fold
from games.room.state import RoomState, Seat, Stint
from tests.lobby.people import ONE_CARD, room_of

GUEST, ACCOUNT = "guest0000000", "account00000"
HOLDERS = {
    "Seat.player": lambda room: {"seats": (Seat(GUEST), *room.seats[1:])},
    "Seat.heir": lambda room: {"seats": (Seat(cpu="casual", heir=GUEST), *room.seats[1:])},
    "Stint.player": lambda room: {
        "past_stints": (Stint(GUEST, 0, 1, 1, cut_short=True, moved=True),)
    },
    "Terms.barred": lambda room: {"terms": ev.Terms(barred=frozenset([GUEST]))},
    "Terms.tallies": lambda room: {"terms": ev.Terms(tallies={GUEST: ev.Tally(1, 10)})},
    "RoomState.host": lambda room: {"host": GUEST},
    "RoomState.lasting_host": lambda room: {"lasting_host": GUEST},
    "RoomState.asking": lambda room: {"asking": (GUEST,)},
    "RoomState.displaced": lambda room: {"displaced": (GUEST,)},
    "RoomState.barred": lambda room: {"barred": frozenset([GUEST])},
}


def test_every_relation_to_a_player_belongs_to_one_part():
    relations = [
        f"{each.related_model._meta.label}.{each.field.name}"
        for each in Player._meta.get_fields(include_hidden=True)
        if each.auto_created and not each.concrete and not each.many_to_many
    ]
    assert sorted(relations) == sorted(name for part in PARTS for name in part.relations)


def fields_with_ids(kind):
    """From the source, because at run time a `PlayerId` is any string."""
    if inspect.isclass(kind) and issubclass(kind, Struct):
        for line in ast.parse(inspect.getsource(kind)).body[0].body:
            if isinstance(line, ast.AnnAssign) and "PlayerId" in ast.unparse(line.annotation):
                yield f"{kind.__name__}.{line.target.id}"
        inner = get_type_hints(kind).values()
    else:
        inner = get_args(kind)
    for each in inner:
        yield from fields_with_ids(each)


def test_every_field_of_a_room_that_holds_an_id_is_listed_here():
    # A tally's key is a person's id or a CPU's seat.
    assert {*fields_with_ids(RoomState), "Terms.tallies"} == set(HOLDERS)


@pytest.mark.parametrize("field", HOLDERS)
def test_a_room_knows_of_an_id_in_any_field_and_a_merge_replaces_it(ann, field):
    room = room_of(ann.open_room(**ONE_CARD, start=True))
    room = replace(room, **HOLDERS[field](room))
    assert GUEST in room.everyone
    merged = repr(fold([TimedEvent(0, ev.Merged(GUEST, ACCOUNT))], room))
    assert GUEST not in merged
    assert ACCOUNT in merged
