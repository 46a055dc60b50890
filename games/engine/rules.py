"""The one value that says how a game is played."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from games.engine.cards import DECK, RANKS, SPANISH_SUIT_NAMES, SUIT_NAMES, Card, Suit, rank_of
from games.engine.schedule import MAX_ROUNDS
from games.engine.scoring import (
    MOST_POINTS,
    SCORINGS,
    Curve,
    Formula,
    Linear,
    Points,
    Scoring,
    ScoringName,
)
from games.engine.wording import Phrase, Refusal, _

FEWEST_SEATS = 2
MOST_SEATS = 8
"""The most that a table seats, and the CPUs play. `make_rules` holds to it."""
MOST_PLAYERS = 12
"""The most that the rules themselves serve, as when people only keep score here."""
MOST_SHORT_DECK_SEATS = 6
LARGEST_HAND_FOR_TWO = 13
"""With more, each of two players would know too much of the other's hand."""
MOST_TARGET = 1_000_000

DeckName: TypeAlias = Literal["full", "short", "spanish"]
TrumpRule: TypeAlias = Literal[Suit, "turn", "bidder"] | None
"""A round's trump: a suit, a turned card's, the highest bidder's choice, or None for no trump."""


def require_seats(seats: int, most: int) -> None:
    if not FEWEST_SEATS <= seats <= most:
        raise _bad(_("A table has %(few)s to %(many)s seats.", few=FEWEST_SEATS, many=most))


def deck_for(seats: int, deck: DeckName) -> tuple[Card, ...]:
    """The cards in play: all 52, the top eight for each player, or the top 40 as Spanish cards."""
    require_seats(seats, MOST_PLAYERS)
    if deck == "full":
        return DECK
    if deck == "short" and seats > MOST_SHORT_DECK_SEATS:
        raise _bad(
            _(
                "The short deck serves at most %(many)s seats. Use fewer seats, or the full deck.",
                many=MOST_SHORT_DECK_SEATS,
            )
        )
    ranks = 2 * seats if deck == "short" else 10
    return tuple(card for card in DECK if rank_of(card) >= len(RANKS) - ranks)


def largest_hand(seats: int, deck: DeckName) -> int:
    share = len(deck_for(seats, deck)) // seats
    return min(share, LARGEST_HAND_FOR_TWO) if seats == 2 else share


def forbidden_bid(cards: int, earlier: Sequence[int]) -> int | None:
    """The bid that would let everyone succeed, which the hook denies the dealer."""
    left = cards - sum(earlier)
    return left if left >= 0 else None


def high_bidder(dealer: int, bids: Sequence[int]) -> int:
    """The seat with the highest bid. Of equal bids, the earliest from the dealer's left."""
    in_order = [(dealer + 1 + place) % len(bids) for place in range(len(bids))]
    return max(in_order, key=bids.__getitem__)


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A playable set of rules. Making one that cannot be played raises `Refusal`."""

    seats: int = 4
    deck: DeckName = "full"
    schedule: tuple[int, ...]
    trump_cycle: Annotated[tuple[TrumpRule, ...], Meta(max_length=MAX_ROUNDS)] = ()
    """Trumps round by round, repeating. Empty turns a card in every round."""
    bidding: Literal["in_turn", "simultaneous"] = "in_turn"
    hook: bool = True
    hook_from: Annotated[int, Meta(ge=1, le=len(DECK))] = 1
    forehead: bool = False
    must_trump: bool = False
    break_trump: bool = False
    """Trump may be led only once one has been played, or when nothing else is held."""
    scoring: ScoringName = "exact"
    zero: Annotated[int, Meta(ge=0, le=MOST_POINTS)] | Literal["five_plus_cards"] | None = None
    """What a made zero is worth. None leaves it to the scoring."""
    points: Points | None = None
    """A family's own scoring, which replaces `scoring`."""
    target: Annotated[int, Meta(ge=1, le=MOST_TARGET)] | None = None
    """The game ends early, after a round that leaves any total this high."""
    first_lead: Literal["left_of_dealer", "dealer", "high_bidder"] = "left_of_dealer"
    must_beat: bool = False
    """A seat must take the lead in the trick, if any card that it may play does."""
    dealer_shows: bool = False
    """With no card left to turn, the dealer shows their last one, and keeps it."""

    def __post_init__(self) -> None:
        most = largest_hand(self.seats, self.deck)
        if not 1 <= len(self.schedule) <= MAX_ROUNDS:
            raise _bad(
                _(
                    "A game has 1 to %(most)s rounds, and this schedule has %(rounds)s.",
                    most=MAX_ROUNDS,
                    rounds=len(self.schedule),
                )
            )
        if min(self.schedule) < 1:
            raise _bad(_("Every round needs at least one card each. Take out the smaller hands."))
        if max(self.schedule) > most and self.seats == 2:
            reason = _(
                "Two players are dealt at most %(most)s cards each. "
                "Make the largest hand %(most)s or less.",
                most=most,
            )
            raise _bad(reason)
        if max(self.schedule) > most:
            raise _bad(
                _(
                    "%(seats)s players cannot be dealt %(cards)s cards each. "
                    "Make the largest hand %(most)s or less.",
                    seats=self.seats,
                    cards=max(self.schedule),
                    most=most,
                )
            )
        if self.hook and self.bidding == "simultaneous":
            raise _bad(_("The hook needs bids made in turn. Turn it off, or bid in turn."))
        if self.hook_from > 1 and not self.hook:
            raise _bad(_("“hook_from” needs the hook. Turn the hook on, or leave that out."))

    @property
    def cards(self) -> tuple[Card, ...]:
        return deck_for(self.seats, self.deck)

    def suit_name(self, suit: Suit) -> Phrase:
        """What the players call a suit, which depends on the deck."""
        return (SPANISH_SUIT_NAMES if self.deck == "spanish" else SUIT_NAMES)[suit]

    def trump_rule(self, number: int) -> TrumpRule:
        """How trump is settled in round `number`, from 1."""
        cycle = self.trump_cycle
        return cycle[(number - 1) % len(cycle)] if cycle else "turn"

    def first_leader(self, dealer: int, bids: Sequence[int]) -> int:
        """Who leads to the first trick, once everyone has bid."""
        if self.first_lead == "high_bidder":
            return high_bidder(dealer, bids)
        return dealer if self.first_lead == "dealer" else (dealer + 1) % self.seats

    def ends_after(self, rounds: int, totals: Sequence[int]) -> bool:
        """Whether the game is over once so many rounds are scored, leaving these totals."""
        return rounds == len(self.schedule) or (
            self.target is not None and max(totals) >= self.target
        )

    def is_hooked(self, cards: int) -> bool:
        return self.hook and cards >= self.hook_from

    def is_forehead(self, cards: int) -> bool:
        return self.forehead and cards == 1

    def score(self, cards: int, bid: int, taken: int) -> int:
        return self._formula(cards, bid, taken).points(bid, taken, abs(bid - taken))

    def arithmetic(self, cards: int, bid: int, taken: int) -> str:
        """The sum behind `score`, such as "10 + 2"."""
        return self._formula(cards, bid, taken).written.format(b=bid, t=taken, d=abs(bid - taken))

    @property
    def formulas(self) -> Scoring:
        """The scoring in force: the family's own, or else the named one."""
        own = self.points
        return Scoring(own.made, own.over, own.under) if own else SCORINGS[self.scoring]

    @property
    def made_zero(self) -> int | Literal["five_plus_cards"] | None:
        """What a made zero is worth, if that is not left to the formula."""
        return self.formulas.made_zero if self.zero is None else self.zero

    def _formula(self, cards: int, bid: int, taken: int) -> Formula:
        if bid != taken:
            return self.formulas.over if taken > bid else self.formulas.under
        if bid or (zero := self.made_zero) is None:
            return self.formulas.made
        if zero == "five_plus_cards":
            return Curve(f"5 + {cards}", lambda b, t, d: 5 + cards, Linear(5))
        return Linear(zero)


def _bad(reason: Phrase) -> Refusal:
    return Refusal("bad_rules", reason)
