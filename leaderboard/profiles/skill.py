"""A player's skill: the points that they give away in a river game, lately and over time."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, variance
from typing import Literal, NamedTuple

import msgspec
from django.db.models import QuerySet

from games.analysis.findings import Loss, Mistake
from games.bots import Level
from games.models import Result

RECENT_GAMES = 10
CHARTED_GAMES = 40
FEWEST_TO_COMPARE = 3
CLEAR_CHANGE = 1.65
"""Standard errors by which two runs of games must differ to be called better or worse."""

MARKS: dict[Level, float] = {"expert": 2, "casual": 9, "beginner": 21}
"""What each level of CPU gives away at four seats, from `python -m bench.skill`."""


class Trend(NamedTuple):
    """The latest games against as many before them."""

    direction: Literal["better", "worse", "level"]
    games: int
    before: float
    now: float


class Skill(NamedTuple):
    loss: float
    """The mean of the recent games. `bidding` and `play` add up to it."""
    games: int
    """All that are rated."""
    bidding: float
    play: float
    mistake: Mistake | None
    """The commonest kind in the recent games."""
    history: list[float]
    """The loss of each of the latest games, oldest first."""


def skill_in(results: QuerySet[Result]) -> Skill | None:
    rated = results.filter(loss__isnull=False)
    latest = rated.order_by("-game__finished", "-game_id").values_list("loss", flat=True)
    losses = msgspec.convert(list(latest[:CHARTED_GAMES]), list[Loss])
    if not (recent := losses[:RECENT_GAMES]):
        return None
    bidding = round(fmean(loss.bidding for loss in recent), 1)
    play = round(fmean(loss.play for loss in recent), 1)
    mistakes = sum((Counter(loss.mistakes) for loss in recent), Counter[Mistake]())
    return Skill(
        loss=round(bidding + play, 1),
        games=rated.count(),
        bidding=bidding,
        play=play,
        mistake=max(mistakes, key=mistakes.__getitem__, default=None),
        history=[round(loss.total, 1) for loss in reversed(losses)],
    )


def trend_of(history: Sequence[float]) -> Trend | None:
    games = min(len(history) // 2, RECENT_GAMES)
    if games < FEWEST_TO_COMPARE:
        return None
    before, now = history[-2 * games : -games], history[-games:]
    margin = CLEAR_CHANGE * ((variance(before) + variance(now)) / games) ** 0.5
    gain = fmean(before) - fmean(now)
    figures = games, fmean(before), fmean(now)
    if abs(gain) <= margin:
        return Trend("level", *figures)
    return Trend("better" if gain > 0 else "worse", *figures)
