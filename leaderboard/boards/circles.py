"""A board narrowed to people who know each other. `leaderboard/circle.html` draws it."""

from collections.abc import Collection
from typing import NamedTuple

from games.room.events import PlayerId
from leaderboard.boards.listing import Row, lines_of, rows_of
from leaderboard.models import Standing
from leaderboard.periods import Period, parse_period


class Circle(NamedTuple):
    period: Period
    rows: list[Row]
    viewer: PlayerId | None


def circle_board(
    players: Collection[PlayerId], viewer: PlayerId | None, period: str = "today"
) -> Circle:
    """These players ranked among themselves, under the names that they chose."""
    when = parse_period(period)
    lines = lines_of(Standing.objects.filter(board=when.name, player_id__in=players))
    return Circle(when, list(rows_of(when, lines, name_of=lambda player: player.name)), viewer)
