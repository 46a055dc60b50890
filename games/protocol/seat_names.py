"""What the occupant of a seat is called."""

from collections.abc import Mapping
from typing import TypeAlias

from games.room.events import PlayerId
from games.room.state import RoomState

Names: TypeAlias = Mapping[PlayerId, str]

CPU_NAMES = ("Heron", "Otter", "Wren", "Pike", "Teal", "Vole", "Moss", "Reed")


def seat_name(state: RoomState, number: int, names: Names) -> str:
    player = state.seats[number].player
    return names[player] if player else CPU_NAMES[number]
