"""Lay a day's scores out for `leaderboard/histogram.html`. Lengths are percentages."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from leaderboard.daily.comparison import BIN, Bin

_GAP = 0.14
_SHORTEST = 3
_MOST_LABELS = 9


class Bar(NamedTuple):
    scores: Bin
    x: float
    y: float
    width: float
    height: float
    yours: bool


class Plot(NamedTuple):
    bars: list[Bar]
    labels: list[tuple[int, float]]
    par: float
    you: float | None


def plot(bins: Sequence[Bin], par: int, score: int | None) -> Plot | None:
    if not bins:
        return None
    step, tallest = 100 / len(bins), max(each.finishers for each in bins)

    def x_of(points: float) -> float:
        return (points - bins[0].low) / BIN * step

    bars = []
    for each in bins:
        height = max(100 * each.finishers / tallest, _SHORTEST) if each.finishers else 0
        yours = score is not None and each.low <= score <= each.high
        x = x_of(each.low) + step * _GAP / 2
        bars.append(Bar(each, x, 100 - height, step * (1 - _GAP), height, yours))
    labelled = bins[1 :: ceil(len(bins) / _MOST_LABELS)]
    return Plot(
        bars,
        [(each.low, x_of(each.low)) for each in labelled],
        x_of(par + 0.5),
        None if score is None else x_of(score + 0.5),
    )
