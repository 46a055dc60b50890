"""Why a move makes sense, in facts that hold however the hidden cards lie."""

from collections.abc import Iterator

from games.bots import guards, heuristics
from games.bots.cardsets import CARD, NUMBER, SUIT_SETS, highest, lowest
from games.bots.outlook import Outlook, number_of, outlook_of
from games.engine import SeatView, suit_of
from games.engine.phases import Move
from games.engine.wording import Phrase, _


def reasons_for(view: SeatView, move: Move) -> list[Phrase]:
    """The most telling first. Each is short enough to stand above the hand on a phone."""
    outlook = outlook_of(view)
    if view.bidding:
        return [*_hook(outlook), *_hand(outlook), *_bids(outlook)]
    if not outlook.playing:
        return [*_trump_suit(outlook, number_of(move)), _aim(outlook)]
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
    view, trumps = outlook.view, SUIT_SETS[outlook.trump]
    high = sum(card[0] in "AK" and not trumps >> NUMBER[card] & 1 for card in view.hand)
    if outlook.sure_tricks:
        yield _sure_tricks(outlook.sure_tricks)
    if view.bidder_names_trump:
        yield _("The highest bidder will name trump.")
    elif view.cards == 1:
        yield _only_card(outlook)
    elif trumps:
        yield _(
            "You hold %(trumps)s, and %(high)s in the other suits.",
            trumps=_trumps((outlook.hand & trumps).bit_count()),
            high=_top_two_ranks(view, high),
        )
    else:
        yield _("At no trump, you hold %(high)s.", high=_top_two_ranks(view, high))


def _trump_suit(outlook: Outlook, suit: int) -> Iterator[Phrase]:
    """For naming this suit as trump."""
    name = _suit_name(outlook, suit)
    lengths = [(outlook.hand & cards).bit_count() for cards in SUIT_SETS]
    sure = guards.top_trumps(outlook.hand, outlook.unseen, SUIT_SETS[suit]).bit_count()
    if not outlook.hand:
        return
    if sorted(lengths)[-2] < lengths[suit] > 1:
        yield _("Your longest suit is %(suit)s.", suit=name)
    yield _("Naming %(suit)s gives you %(trumps)s.", suit=name, trumps=_trumps(lengths[suit]))
    if sure:
        yield _sure_tricks(sure)


def _sure_tricks(count: int) -> Phrase:
    if count > 1:
        return _("Your top %(count)s trumps are sure tricks.", count=count)
    return _("You hold the highest trump, which is a sure trick.")


def _trumps(count: int) -> Phrase:
    if count > 1:
        return _("%(count)s trumps", count=count)
    return _("one trump") if count else _("no trumps")


def _top_two_ranks(view: SeatView, count: int) -> Phrase:
    if view.rules.deck == "spanish":
        if count > 1:
            return _("%(count)s ases or treses", count=count)
        return _("one as or tres") if count else _("no as or tres")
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
    if outlook.leader != outlook.view.seat and not hand & SUIT_SETS[outlook.trump]:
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
        winners = outlook.hand & outlook.beating & SUIT_SETS[card >> 4]
        if 1 << card == lowest(winners) != winners:
            return _("It is sure to take this trick, and saves your higher cards.")
        return _("It is sure to take this trick.")
    return _contender(outlook, card)


def _loser(outlook: Outlook, card: int) -> Phrase:
    suit = outlook.hand & SUIT_SETS[card >> 4]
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
    rivals = outlook.unseen & SUIT_SETS[card >> 4]
    higher = _beaters(outlook, card) & rivals
    if not higher:
        return _("Only a trump can beat it.")
    if higher == rivals:
        return _("Every unseen card of its suit is higher.")
    return _(
        "Of the %(all)s unseen %(suit)s, %(count)s would beat it.",
        all=rivals.bit_count(),
        suit=_suit_name(outlook, card >> 4),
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
    can_trump = kept & SUIT_SETS[outlook.trump] and not kept & SUIT_SETS[card >> 4]
    if chosen and outlook.need and can_trump:
        suit = _suit_name(outlook, card >> 4)
        yield _("It leaves you with no %(suit)s, and a trump for when they are led.", suit=suit)


def _beaters(outlook: Outlook, card: int) -> int:
    """The unseen cards that would take the trick from this one."""
    return outlook.unseen & guards.beaters(1 << card, SUIT_SETS[outlook.trump])


def _suit_name(outlook: Outlook, suit: int) -> Phrase:
    return outlook.view.rules.suit_name(suit_of(CARD[16 * suit]))
