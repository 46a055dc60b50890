"""One round: its bids, its tricks, and what is legal at each turn."""

from collections.abc import Sequence
from typing import Literal, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games.engine.cards import SUIT_NAMES, Card, Play, Suit, suit_of, winning_play
from games.engine.rules import Rules
from games.engine.shuffle import Deal
from games.engine.wording import Refusal, _

T = TypeVar("T")

Duty = Literal["must_follow_suit", "must_trump", "trump_not_broken"]


def forbidden_bid(cards: int, earlier: Sequence[int]) -> int | None:
    """The bid that would let everyone succeed, which the hook denies the dealer."""
    left = cards - sum(earlier)
    return left if left >= 0 else None


class Round(Struct, frozen=True):
    """A round with every card showing. Give players a `SeatView` instead."""

    rules: Rules
    deal: Deal
    hands: tuple[tuple[Card, ...], ...]
    bids: tuple[int | None, ...]
    plays: tuple[Play, ...]
    taken: tuple[int, ...]
    leader: int

    @classmethod
    def dealt(cls, rules: Rules, deal: Deal) -> Self:
        seats = rules.seats
        leader = (deal.dealer + 1) % seats
        return cls(rules, deal, deal.hands, (None,) * seats, (), (0,) * seats, leader)

    @property
    def cards(self) -> int:
        return len(self.deal.hands[0])

    @property
    def phase(self) -> Literal["bidding", "playing", "over"]:
        if None in self.bids:
            return "bidding"
        return "playing" if any(self.hands) else "over"

    @property
    def trick(self) -> tuple[Play, ...]:
        """The cards of the trick in progress."""
        return self.plays[len(self.plays) - len(self.plays) % len(self.hands) :]

    @property
    def last_trick(self) -> tuple[Play, ...]:
        """The latest whole trick. `leader` won it."""
        end = len(self.plays) - len(self.plays) % len(self.hands)
        return self.plays[max(end - len(self.hands), 0) : end]

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that the round waits for: several only when bids are simultaneous."""
        seats, phase = len(self.hands), self.phase
        if phase == "playing":
            return ((self.leader + len(self.plays)) % seats,)
        if phase == "over":
            return ()
        if self.rules.bidding == "simultaneous":
            return tuple(seat for seat, bid in enumerate(self.bids) if bid is None)
        return ((self.leader - self.bids.count(None)) % seats,)

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points, once the round is over."""
        return tuple(
            self.rules.score(self.cards, bid, taken)
            for bid, taken in zip(self.bids_made, self.taken, strict=True)
            if self.phase == "over"
        )

    @property
    def bids_made(self) -> tuple[int, ...]:
        return tuple(bid for bid in self.bids if bid is not None)

    def decision(self, seat: int) -> int:
        """Numbers the choice that a seat faces now: no two in a round are the same."""
        seats = len(self.hands)
        return (seat - self.leader) % seats if self.phase == "bidding" else seats + len(self.plays)

    def hooked_bid(self, seat: int) -> int | None:
        if seat != self.deal.dealer or not self.rules.is_hooked(self.cards):
            return None
        return forbidden_bid(self.cards, self.bids_made)

    def legal_bids(self, seat: int) -> tuple[int, ...]:
        hooked = self.hooked_bid(seat)
        return tuple(bid for bid in range(self.cards + 1) if bid != hooked)

    def legal_cards(self, seat: int) -> tuple[Card, ...]:
        return self._duty(seat)[0]

    def why_not_bid(self, seat: int, bid: int) -> Refusal | None:
        if not 0 <= bid <= self.cards:
            return Refusal("illegal_bid", _("Bid from 0 to %(cards)s.", cards=self.cards))
        if bid == self.hooked_bid(seat):
            reason = _(
                "The hook: as dealer you may not bid %(bid)s, "
                "because the bids would add up to %(cards)s.",
                bid=bid,
                cards=self.cards,
            )
            return Refusal("hook", reason)
        return None

    def why_not_play(self, seat: int, card: Card) -> Refusal | None:
        if card not in self.hands[seat]:
            return Refusal("card_not_held", _("That card is not in your hand."))
        legal, duty = self._duty(seat)
        if card in legal or duty is None:
            return None
        if duty == "trump_not_broken":
            return Refusal(duty, _("You may not lead a trump until one has been played."))
        led = SUIT_NAMES[suit_of(self.trick[0][1])]
        if duty == "must_trump":
            return Refusal(duty, _("You have no %(suit)s, so you must trump.", suit=led))
        return Refusal(duty, _("You have %(suit)s, so you must follow suit.", suit=led))

    def after(self, seat: int, move: int | Card) -> Self:
        """The round once a seat has made a bid or played a card. Raises `Refusal` if illegal."""
        phase = "bidding" if isinstance(move, int) else "playing"
        if phase != self.phase or seat not in self.to_move:
            raise Refusal("out_of_turn", _("It is not your turn to do that."))
        if isinstance(move, int):
            if refusal := self.why_not_bid(seat, move):
                raise refusal
            return replace(self, bids=_with(self.bids, seat, move))
        if refusal := self.why_not_play(seat, move):
            raise refusal
        return self._after_card(seat, move)

    def _after_card(self, seat: int, card: Card) -> Self:
        hands = _with(self.hands, seat, tuple([held for held in self.hands[seat] if held != card]))
        plays = (*self.plays, (seat, card))
        if len(plays) % len(hands):
            return replace(self, hands=hands, plays=plays)
        winner = winning_play(plays[-len(hands) :], self.deal.trump)[0]
        taken = _with(self.taken, winner, self.taken[winner] + 1)
        return replace(self, hands=hands, plays=plays, taken=taken, leader=winner)

    def _duty(self, seat: int) -> tuple[tuple[Card, ...], Duty | None]:
        """The cards that a seat may play, and the rule that narrowed them to those."""
        hand, trick, trump = self.hands[seat], self.trick, self.deal.trump
        if trick:
            if following := _of_suit(hand, suit_of(trick[0][1])):
                return following, "must_follow_suit"
            if self.rules.must_trump and (trumps := _of_suit(hand, trump)):
                return trumps, "must_trump"
        elif self.rules.break_trump and all(suit_of(card) != trump for _seat, card in self.plays):
            plain = tuple(card for card in hand if suit_of(card) != trump)
            return plain or hand, "trump_not_broken"
        return hand, None


def _of_suit(hand: Sequence[Card], suit: Suit | None) -> tuple[Card, ...]:
    return tuple([card for card in hand if card[1] == suit])


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
