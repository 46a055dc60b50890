"""The one value that says how a game is played."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from games.engine.cards import DECK, RANKS, Card, Suit, rank_of
from games.engine.schedule import MAX_ROUNDS
from games.engine.scoring import SCORINGS, Formula, ScoringName
from games.engine.wording import Phrase, Refusal, _

FEWEST_SEATS = 3
MOST_SEATS = 8
MOST_SHORT_DECK_SEATS = 6

DeckName: TypeAlias = Literal["full", "short"]
Points: TypeAlias = Annotated[int, Meta(ge=0, le=100)]


def deck_for(seats: int, deck: DeckName) -> tuple[Card, ...]:
    """The cards in play: all 52, or the top eight for each player."""
    if not FEWEST_SEATS <= seats <= MOST_SEATS:
        raise _bad(_("A table has %(few)s to %(many)s seats.", few=FEWEST_SEATS, many=MOST_SEATS))
    if deck == "full":
        return DECK
    if seats > MOST_SHORT_DECK_SEATS:
        raise _bad(
            _(
                "The short deck serves at most %(many)s seats. Use fewer seats, or the full deck.",
                many=MOST_SHORT_DECK_SEATS,
            )
        )
    return tuple(card for card in DECK if rank_of(card) >= len(RANKS) - 2 * seats)


def largest_hand(seats: int, deck: DeckName) -> int:
    return len(deck_for(seats, deck)) // seats


def forbidden_bid(cards: int, earlier: Sequence[int]) -> int | None:
    """The bid that would let everyone succeed, which the hook denies the dealer."""
    left = cards - sum(earlier)
    return left if left >= 0 else None


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A playable set of rules. Making one that cannot be played raises `Refusal`."""

    seats: int = 4
    deck: DeckName = "full"
    schedule: tuple[int, ...]
    trump_cycle: Annotated[tuple[Suit | None, ...], Meta(max_length=MAX_ROUNDS)] = ()
    """Trumps round by round, repeating, with None for no trump. Empty turns a card up."""
    bidding: Literal["in_turn", "simultaneous"] = "in_turn"
    hook: bool = True
    hook_from: Annotated[int, Meta(ge=1, le=len(DECK))] = 1
    forehead: bool = False
    must_trump: bool = False
    break_trump: bool = False
    """Trump may be led only once one has been played, or when nothing else is held."""
    scoring: ScoringName = "exact"
    zero: Points | Literal["five_plus_cards"] | None = None
    """What a made zero is worth. None leaves it to the scoring."""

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
    def made_zero(self) -> int | Literal["five_plus_cards"] | None:
        """What a made zero is worth, if that is not left to the formula."""
        return SCORINGS[self.scoring].made_zero if self.zero is None else self.zero

    def _formula(self, cards: int, bid: int, taken: int) -> Formula:
        scoring, zero = SCORINGS[self.scoring], self.made_zero
        if bid != taken:
            return scoring.missed
        if bid or zero is None:
            return scoring.made
        if isinstance(zero, int):
            return Formula(str(zero), lambda b, t, d: zero)
        return Formula(f"5 + {cards}", lambda b, t, d: 5 + cards)


def _bad(reason: Phrase) -> Refusal:
    return Refusal("bad_rules", reason)
