"""What one seat may know. Every secret of the game is kept or told here."""

from msgspec import Struct

from games.engine.cards import Card, NamedTrump, Play, Suit
from games.engine.phases import PhaseName
from games.engine.round import Round
from games.engine.rules import Rules


class SeatView(Struct, frozen=True):
    """A round as one seat sees it. Tuples of seats are indexed by seat number."""

    rules: Rules
    seat: int
    dealer: int
    cards: int
    turn_up: Card | None
    trump: Suit | None
    hand: tuple[Card, ...]
    """Empty in a forehead round."""
    foreheads: tuple[Card | None, ...]
    """The others' cards in a forehead round; otherwise all None."""
    bids: tuple[int | None, ...]
    """None where a bid is unmade, or simultaneous and not yet shown."""
    plays: tuple[Play, ...]
    taken: tuple[int, ...]
    legal: tuple[int, ...] | tuple[Card, ...]
    """The seat's bids, suits or cards to choose from. Empty when it has nothing to decide."""
    bidder_names_trump: bool = False
    """In such a round `trump` is None until the highest bidder has named it."""
    turn_up_held: bool = False
    """Whether `turn_up` was dealt to the dealer, who showed it and plays it like any other."""
    named_trump: NamedTrump | None = None

    @property
    def phase(self) -> PhaseName:
        if self.bidding:
            return "bidding"
        if self.bidder_names_trump and not self.named_trump:
            return "naming"
        return "playing" if sum(self.taken) < self.cards else "over"

    @property
    def bidding(self) -> bool:
        return None in self.bids

    @property
    def trick(self) -> tuple[Play, ...]:
        return self.plays[len(self.plays) - len(self.plays) % len(self.bids) :]


def view_of(round_: Round, seat: int) -> SeatView:
    deal = round_.deal
    return SeatView(
        rules=round_.rules,
        seat=seat,
        dealer=deal.dealer,
        cards=round_.cards,
        turn_up=deal.turn_up,
        trump=round_.trump,
        hand=hand_seen(round_, seat),
        foreheads=foreheads_seen(round_, seat),
        bids=bids_seen(round_, seat),
        plays=round_.plays,
        taken=round_.taken,
        legal=choices(round_, seat),
        bidder_names_trump=deal.bidder_names_trump,
        turn_up_held=deal.turn_up_held,
        named_trump=round_.named_trump,
    )


def hand_seen(round_: Round, seat: int) -> tuple[Card, ...]:
    return () if round_.rules.is_forehead(round_.cards) else round_.hands[seat]


def foreheads_seen(round_: Round, seat: int) -> tuple[Card | None, ...]:
    if not round_.rules.is_forehead(round_.cards):
        return (None,) * len(round_.hands)
    return tuple(
        hand[0] if hand and other != seat else None for other, hand in enumerate(round_.hands)
    )


def bids_seen(round_: Round, seat: int | None) -> tuple[int | None, ...]:
    """The bids as a seat sees them, or as a spectator does."""
    if round_.rules.bidding == "in_turn" or round_.phase != "bidding":
        return round_.bids
    return tuple(bid if other == seat else None for other, bid in enumerate(round_.bids))


def has_choice(round_: Round, seat: int) -> bool:
    """Nobody chooses a forehead card: naming it would show it."""
    return seat in round_.to_move and not (
        round_.phase == "playing" and round_.rules.is_forehead(round_.cards)
    )


def choices(round_: Round, seat: int) -> tuple[int, ...] | tuple[Card, ...]:
    """What a seat may do now."""
    return round_.current_phase.legal(round_, seat) if has_choice(round_, seat) else ()
