"""Why a move makes sense, in facts that hold however the hidden cards lie."""

from collections.abc import Iterator

from games.analysis.survey import number_of
from games.bots import guards, heuristics
from games.bots.cardsets import CARD, NUMBER, SUIT_CARDS, highest, lowest
from games.bots.outlook import Outlook, outlook_of
from games.engine import SeatView, suit_of
from games.engine.cards import SUIT_NAMES
from games.engine.phases import Move
from games.engine.wording import Phrase, _


def reasons_for(view: SeatView, move: Move) -> list[Phrase]:
    """The most telling first. Each is short enough to stand above the hand on a phone."""
    outlook = outlook_of(view)
    if view.bidding:
        return [*_hook(outlook), *_hand(outlook), *_bids(outlook)]
    card = number_of(move)
    if not 0 <= outlook.need <= outlook.left:
        return [_("Your bid can no longer be made."), _card(outlook, card)]
    return [*_shortening(outlook, card), _card(outlook, card), _aim(outlook)]


def _hook(outlook: Outlook) -> Iterator[Phrase]:
    """The hook is a reason only when it denies the bid that the hand suggests."""
    natural = min(round(heuristics.likely_tricks(outlook) / heuristics.TRICK), outlook.view.cards)
    if natural not in outlook.view.legal:
        yield _("The hook rules out %(bid)s.", bid=natural)


def _hand(outlook: Outlook) -> Iterator[Phrase]:
    view, trumps = outlook.view, _suit(outlook.trump)
    high = sum(card[0] in "AK" and not trumps >> NUMBER[card] & 1 for card in view.hand)
    if outlook.sure_tricks == 1:
        yield _("You hold the highest trump, which is a sure trick.")
    elif outlook.sure_tricks:
        yield _("Your top %(count)s trumps are sure tricks.", count=outlook.sure_tricks)
    if view.cards == 1:
        yield _only_card(outlook)
    elif trumps:
        yield _(
            "You hold %(trumps)s, and %(high)s in the other suits.",
            trumps=_trumps((outlook.hand & trumps).bit_count()),
            high=_aces_and_kings(high),
        )
    else:
        yield _("At no trump, you hold %(high)s.", high=_aces_and_kings(high))


def _trumps(count: int) -> Phrase:
    if count > 1:
        return _("%(count)s trumps", count=count)
    return _("one trump") if count else _("no trumps")


def _aces_and_kings(count: int) -> Phrase:
    if count > 1:
        return _("%(count)s aces or kings", count=count)
    return _("one ace or king") if count else _("no ace or king")


def _only_card(outlook: Outlook) -> Phrase:
    hand, unseen = outlook.hand, outlook.unseen.bit_count()
    if not hand:
        count = (outlook.unseen & outlook.beating).bit_count()
        return _(
            "Of the %(all)s cards that yours may be, %(count)s would win.", all=unseen, count=count
        )
    if outlook.place and not hand & _suit(outlook.trump):
        return _("Your card can win only if its suit is led.")
    count = _beaters(outlook, hand.bit_length() - 1).bit_count()
    return _("Of the %(all)s unseen cards, %(count)s can beat yours.", all=unseen, count=count)


def _bids(outlook: Outlook) -> Iterator[Phrase]:
    view = outlook.view
    if bids := [bid for bid in view.bids if bid is not None]:
        yield _(
            "The bids so far claim %(sum)s, with %(all)s to be won.", sum=sum(bids), all=view.cards
        )


def _card(outlook: Outlook, card: int) -> Phrase:
    if len(outlook.view.legal) == 1:
        return _("It is the only card that you may play.")
    if not outlook.beating >> card & 1:
        return _loser(outlook, card)
    if outlook.place == outlook.view.rules.seats - 1 or not _beaters(outlook, card):
        winners = outlook.hand & outlook.beating & _suit(card >> 4)
        if 1 << card == lowest(winners) != winners:
            return _("It is sure to take this trick, and saves your higher cards.")
        return _("It is sure to take this trick.")
    return _contender(outlook, card)


def _loser(outlook: Outlook, card: int) -> Phrase:
    suit = outlook.hand & _suit(card >> 4)
    losers = suit & ~outlook.beating
    if outlook.need == 0 and 1 << card == highest(losers) != losers:
        return _("You want no more tricks, and it is your highest loser in the suit.")
    if outlook.need == 0:
        return _("You want no more tricks, and it cannot take this one.")
    if 1 << card == lowest(suit) != suit:
        return _("It gives up this trick, and saves your higher cards.")
    return _("It cannot take this trick.")


def _contender(outlook: Outlook, card: int) -> Phrase:
    """For a card that would be winning the trick, with others still to play."""
    rivals = outlook.unseen & _suit(card >> 4)
    higher = _beaters(outlook, card) & rivals
    if not higher:
        return _("Only a trump can beat it.")
    if higher == rivals:
        return _("Every unseen card of its suit is higher.")
    return _(
        "Of the %(all)s unseen %(suit)s, %(count)s would beat it.",
        all=rivals.bit_count(),
        suit=SUIT_NAMES[suit_of(CARD[card])],
        count=higher.bit_count(),
    )


def _aim(outlook: Outlook) -> Phrase:
    need, left = outlook.need, outlook.left
    if need == 0:
        return _("You have exactly the tricks that you bid.")
    if need == left:
        return _("You need every trick that is left.")
    return _("You need %(need)s of the %(left)s tricks left.", need=need, left=left)


def _shortening(outlook: Outlook, card: int) -> Iterator[Phrase]:
    """The last card of a plain suit, from a hand with trumps that wants tricks."""
    kept, chosen = outlook.hand & ~(1 << card), len(outlook.view.legal) > 1
    if chosen and outlook.need and kept & _suit(outlook.trump) and not kept & _suit(card >> 4):
        suit = SUIT_NAMES[suit_of(CARD[card])]
        yield _("It leaves you with no %(suit)s, and a trump for when they are led.", suit=suit)


def _beaters(outlook: Outlook, card: int) -> int:
    """The unseen cards that would take the trick from this one."""
    winners: int = guards.winners(1 << card, _suit(card >> 4), _suit(outlook.trump))
    return outlook.unseen & winners


def _suit(suit: int) -> int:
    return int(SUIT_CARDS[suit])
