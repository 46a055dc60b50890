"""Rules of thumb: how someone plays who has been told the basics. All sums are in integers."""

from games.bots.cardsets import NO_SUIT, SUIT_CARDS, at_or_below, members, preferring
from games.bots.outlook import Outlook

TRICK = 1000


def bid(outlook: Outlook) -> int:
    """The bid nearest to the count, so that a hooked dealer leans the way the hand does."""
    count = likely_tricks(outlook)
    return min(members(outlook.sensible), key=lambda bid: abs(bid * TRICK - count))


def likely_tricks(outlook: Outlook) -> int:
    """The tricks that the hand should take, in thousandths."""
    if not outlook.hand:
        winners = outlook.unseen & outlook.beating
        return TRICK * winners.bit_count() // outlook.unseen.bit_count()
    return sum(_chance(outlook, card) for card in members(outlook.hand))


def _chance(outlook: Outlook, card: int) -> int:
    seats, cards = outlook.view.rules.seats, outlook.view.cards
    suit, unseen = int(SUIT_CARDS[card >> 4]), outlook.unseen.bit_count()
    undealt = unseen - cards * (seats - 1)
    higher = (outlook.unseen & suit & ~at_or_below(1 << card)).bit_count()
    lower_held = (outlook.hand & suit & (1 << card) - 1).bit_count()
    # Each small card can be thrown under a higher one, which about halves that danger.
    dangers = max(higher - lower_held, (higher + 1) // 2)
    is_best: int = TRICK * (undealt + unseen // 4) ** dangers // (unseen + unseen // 4) ** dangers
    if card >> 4 == outlook.trump:
        return max(is_best, TRICK * 3 // (2 * seats))
    # A side card wins only if its suit is led, and is then not trumped.
    is_led = TRICK if outlook.place == 0 else min(TRICK, TRICK * (cards + 1) // 6)
    untrumped = TRICK if outlook.trump == NO_SUIT else TRICK * 3 // seats - TRICK // 10
    return is_best * is_led * untrumped // TRICK**2


def play(outlook: Outlook) -> int:
    """Win cheaply while tricks are wanted, and shed the highest loser once they are not."""

    def by_strength(cards: int) -> list[int]:
        return sorted(members(cards), key=lambda card: (card >> 4 == outlook.trump, card & 15))

    cards, wants_tricks = outlook.sensible, outlook.need != 0
    winners, losers = cards & outlook.beating, cards & ~outlook.beating
    last = outlook.place == outlook.view.rules.seats - 1
    masters = winners & ~at_or_below(outlook.unseen)
    if outlook.place == 0:
        return (
            by_strength(preferring(cards, masters))[-1] if wants_tricks else by_strength(cards)[0]
        )
    if wants_tricks:
        return by_strength(preferring(winners, 0 if last else masters) or losers)[0]
    return by_strength(losers)[-1] if losers else by_strength(winners)[-1 if last else 0]
