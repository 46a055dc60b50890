"""What the people at a table, and its CPUs, are called."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeAlias

from games.names.namesakes import comparable
from games.room.events import PlayerId
from games.room.state import RoomState

Names: TypeAlias = Mapping[PlayerId, str]

CPU_NAMES = ("Heron", "Otter", "Wren", "Pike", "Teal", "Vole", "Moss", "Reed")


def seat_names(state: RoomState, names: Names) -> list[str]:
    seats = zip(state.seats, _cpu_names(tuple(names.values())), strict=False)
    return [names[seat.player] if seat.player else cpu_name for seat, cpu_name in seats]


@lru_cache(maxsize=4096)
def _cpu_names(people: tuple[str, ...]) -> tuple[str, ...]:
    """A CPU gives way to a person who has its name."""
    taken = set(map(comparable, people))

    def free(name: str) -> str:
        return free(f"{name} (CPU)") if comparable(name) in taken else name

    return tuple(map(free, CPU_NAMES))
