"""How everyone who held a day's cards fared: their scores, and their bids round by round."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from games.room.events import PlayerId
from leaderboard.models import Day, Entry, is_closed

BIN = 10
_FEWEST_BINS = 8


class Bin(NamedTuple):
    low: int
    high: int
    finishers: int


class RoundComparison(NamedTuple):
    number: int
    cards: int
    bid: int | None
    taken: int | None
    chose: list[int]
    """The percentage who chose each bid, from zero up."""
    made: int
    """The percentage who made their bid, whichever it was."""

    @property
    def featured_bid(self) -> int:
        """The viewer's bid, or else the commonest."""
        return self.chose.index(max(self.chose)) if self.bid is None else self.bid

    @property
    def featured_share(self) -> int:
        return self.chose[self.featured_bid]


def may_see_play(player: PlayerId | None, when: date) -> bool:
    """Bids give the cards away, so they are kept from anyone who could still play for rank."""
    if is_closed(when):
        return True
    if player is None:
        return False
    own = Entry.objects.filter(player=player, day=when, second=False)
    return own.exclude(finished=None).exists()


def compare_rounds(day: Day, own: Sequence[Sequence[int]] = ()) -> list[RoundComparison]:
    """`own` is a bid and the tricks taken for each round. Empty until someone has finished."""
    everyone = sum(chosen for chosen, _made in day.bids[0])
    if not everyone:
        return []
    return [
        RoundComparison(
            number=index + 1,
            cards=len(bids) - 1,
            bid=own[index][0] if own else None,
            taken=own[index][1] if own else None,
            chose=[percent(chosen, everyone) for chosen, _made in bids],
            made=percent(sum(made for _chosen, made in bids), everyone),
        )
        for index, bids in enumerate(day.bids)
    ]


def histogram(day: Day, own: int | None = None) -> list[Bin]:
    """The day's scores by tens, over a range that takes in par and your own score."""
    counts: Counter[int] = Counter()
    for score, finishers in day.finishers.items():
        counts[score // BIN] += finishers
    if not counts:
        return []
    needed = [*counts, *(score // BIN for score in (day.par, own) if score is not None)]
    padding = max(_FEWEST_BINS - (max(needed) - min(needed)), 0) // 2
    tens = range(max(min(needed) - padding, 0), max(needed) + padding + 1)
    return [Bin(ten * BIN, ten * BIN + BIN - 1, counts[ten]) for ten in tens]


def percent(part: int, whole: int) -> int:
    """Rounded, but 0 means none and 100 means all."""
    if part in (0, whole):
        return 100 if part else 0
    return min(max(round(100 * part / whole), 1), 99)
