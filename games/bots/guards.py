"""Moves that no level makes, because a person would see at once that they are absurd.

Like `cardsets`, each function of `Any` takes one position as integers or many as arrays.
"""

from functools import cache
from typing import Any

from games.bots.cardsets import DECK, SUIT_SETS, at_or_below, highest, preferring


def winners(table: Any, led: Any, trumps: Any) -> Any:
    """The cards that would beat those on the table. `led` is the led suit's cards, if any."""
    may_win = (led | DECK * (led == 0)) * (table & trumps == 0) | trumps
    return may_win & ~at_or_below(table)


@cache
def beaters(card: int, trumps: int) -> int:
    """The cards that would take the trick from this one, which is given as a set."""
    return int(winners(card, SUIT_SETS[card.bit_length() - 1 >> 4], trumps))


def top_trumps(hand: Any, unseen: Any, trumps: Any) -> Any:
    """The trumps in the hand that nothing can beat. Each is sure to take a trick."""
    return hand & trumps & ~at_or_below(unseen)


def sensible_bids(legal: Any, sure_tricks: Any) -> Any:
    """The bids of at least the sure tricks. If the hook forbids the only one, the bid below it."""
    enough = -1 << sure_tricks
    return preferring(preferring(legal, enough >> 1), enough)


def sensible_cards(legal: Any, winning: Any, need: Any, left: Any, leads: Any, last: Any) -> Any:
    """The legal cards, less those that lose the bid when another card would keep it alive.

    A seat that needs every trick plays to win, and leads a suit from the top. One that needs no
    more does not take the trick from the last place.
    """
    needs_all = need == left
    legal = preferring(legal, highest(legal) * (needs_all & leads))
    return preferring(legal, winning * needs_all | ~winning * ((need == 0) & last))
