"""The scoring in force, as a table of points and as the few numbers that a network reads."""

from functools import lru_cache

import numpy as np

from games.bots.cardsets import Ints
from games.engine import Rules

MOST_TRICKS = 17
_MISSES = ((2, 0), (2, 1), (2, 3), (2, 4))


@lru_cache(maxsize=4096)
def payoffs(rules: Rules, cards: int) -> Ints:
    """A round's points, by bid and tricks taken."""
    counts = range(MOST_TRICKS + 1)
    return np.array([[rules.score(cards, bid, taken) for taken in counts] for bid in counts])


def swing(rules: Rules, cards: int) -> int:
    """What making an ordinary bid is worth over missing it: the unit that makes scorings alike."""
    bid = max(1, cards // rules.seats)
    return max(rules.score(cards, bid, bid) - rules.score(cards, bid, bid - 1), 1)


@lru_cache(maxsize=4096)
def stakes(rules: Rules, cards: int) -> tuple[int, ...]:
    """In sixteenths of the swing: what four sample misses score, then each bid when made."""
    results = (*_MISSES, *((bid, bid) for bid in range(MOST_TRICKS + 1)))
    unit = swing(rules, cards)
    return tuple(max(-64, min(64, 16 * rules.score(cards, *each) // unit)) for each in results)
