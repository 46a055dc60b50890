"""Why a trick was won, as a key for a page to put into words."""

from functools import lru_cache
from typing import Literal, TypeAlias

from games.engine.cards import Card, Play, Suit, rank_of, winning_play
from games.engine.rules import DeckName

Why: TypeAlias = Literal["highest", "off_suit", "outranks", "trump", "highest_trump"]

_SPANISH_NUMBERS = dict(zip("AKQJT98765", (1, 3, 12, 11, 10, 7, 6, 5, 4, 2), strict=True))
"""What each rank is printed with: the 1 and the 3 beat higher numbers."""


# Every state repeats the last trick, and looking it up costs less than working it out.
@lru_cache(maxsize=4096)
def why_won(trick: tuple[Play, ...], trump: Suit | None, deck: DeckName) -> tuple[Why, Card | None]:
    """The reason, and the losing card that a newcomer might have expected to win, if any."""
    best, led = winning_play(trick, trump)[1], trick[0][1][1]
    losers = sorted((card for _seat, card in trick if card != best), key=rank_of, reverse=True)
    rivals = [card for card in losers if card[1] == best[1]]
    if best[1] != led and not rivals:
        return "trump", next(card for card in losers if card[1] == led)
    if best[1] != trump and rank_of(losers[0]) >= rank_of(best):
        return "off_suit", losers[0]
    if deck == "spanish" and rivals and _SPANISH_NUMBERS[rivals[0][0]] > _SPANISH_NUMBERS[best[0]]:
        return "outranks", rivals[0]
    return "highest_trump" if best[1] == trump else "highest", None
