"""A page of a board as it stood a moment ago, read once for everyone who has it open."""

import hashlib
from functools import lru_cache
from time import monotonic
from typing import NamedTuple

from django.utils.translation import get_language

from leaderboard.boards.listing import Board, Filters, Row
from leaderboard.periods import Period


class Snapshot(NamedTuple):
    board: Board
    rows: list[Row]
    version: str
    """Changes when these rows do, or anyone's rank on the board may have."""


def snapshot_of(period: Period, filters: Filters, page: int) -> Snapshot:
    board = Board(period, filters)
    rows = board.page(page)
    # The page also measures its reader against everyone, whatever the filters.
    whole = Board(period) if any(filters) else board
    shown = repr((period, period.is_open, filters, page, rows, whole.outline))
    return Snapshot(board, rows, hashlib.sha256(shown.encode()).hexdigest()[:16])


def recent_snapshot_of(period: Period, filters: Filters, page: int) -> Snapshot:
    """At most a second old."""
    return _shared(period, filters, page, get_language(), int(monotonic()))


@lru_cache(maxsize=64)
def _shared(period: Period, filters: Filters, page: int, _language: str, _second: int) -> Snapshot:
    return snapshot_of(period, filters, page)
