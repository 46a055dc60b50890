"""The scoring in force, as a table of points and as the few numbers that a network reads."""

from functools import lru_cache

import numpy as np

from games.bots.cardsets import Ints
from games.engine import Rules

MOST_TRICKS = 17
_MADE = tuple((bid, bid) for bid in range(MOST_TRICKS + 1))
# Pairs of bid and tricks taken. The last two tell how a miss depends on the size of the bid.
_SAMPLES = (
    (2, 0),
    (2, 1),
    (2, 3),
    (2, 4),
    *_MADE,
    (0, 1),
    (1, 0),
)


@lru_cache(maxsize=4096)
def payoffs(rules: Rules, cards: int) -> Ints:
    """A round's points, by bid and tricks taken."""
    counts = range(MOST_TRICKS + 1)
    return np.array([[rules.score(cards, bid, taken) for taken in counts] for bid in counts])


def _ordinary_bid(rules: Rules, cards: int) -> int:
    return max(1, cards // rules.seats)


def swing(rules: Rules, cards: int) -> int:
    """How far apart making an ordinary bid and missing it by one are: the unit of all scorings.

    A family's own scoring may put them level, and then the widest gap in the round serves.
    """
    bid = _ordinary_bid(rules, cards)
    under, made, over = (rules.score(cards, bid, taken) for taken in (bid - 1, bid, bid + 1))
    near = max(abs(made - under), abs(made - over))
    return near or int(np.ptp(payoffs(rules, cards)[: cards + 1, : cards + 1])) or 1


def offset(rules: Rules, cards: int) -> int:
    """Points to take off every result, so that an ordinary miss is within a swing of zero.

    They change no decision, and would otherwise put the stakes out of a network's range.
    """
    bid, unit = _ordinary_bid(rules, cards), swing(rules, cards)
    miss = rules.score(cards, bid, bid - 1)
    return miss - max(-unit, min(unit, miss))


@lru_cache(maxsize=4096)
def rewards_exactness(rules: Rules, cards: int) -> bool:
    """Whether every bid of one or more pays better made than missed by a trick."""
    return all(
        rules.score(cards, bid, bid) > rules.score(cards, bid, taken)
        for bid in range(1, cards + 1)
        for taken in (bid - 1, bid + 1)
        if taken <= cards
    )


@lru_cache(maxsize=4096)
def stakes(rules: Rules, cards: int) -> tuple[int, ...]:
    """What four misses score, each bid when made, and two more misses, in sixteenths of a swing."""
    unit, level = swing(rules, cards), offset(rules, cards)
    points = (rules.score(cards, *sample) - level for sample in _SAMPLES)
    return tuple(max(-64, min(64, 16 * each // unit)) for each in points)
