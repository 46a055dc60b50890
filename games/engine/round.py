"""One round: its deal, its bids and its tricks. `phases` says how it moves on."""

from typing import Any, Self

from msgspec.structs import force_setattr

from games.engine.cards import Card
from games.engine.phases import BIDDING, NAMING, OVER, PLAYING, Move, Phase, PhaseName
from games.engine.position import Position
from games.engine.rules import Rules
from games.engine.shuffle import Deal
from games.engine.wording import Refusal, _


class Round(Position, frozen=True):
    """A round with every card showing. Give players a `SeatView` instead."""

    # These follow from the position. They are kept because a move asks for them thirty times.
    current_phase: Phase[Any] = OVER
    phase: PhaseName = "over"
    to_move: tuple[int, ...] = ()
    """The seats that the round waits for: several only when bids are simultaneous."""

    def __post_init__(self) -> None:
        phase: Phase[Any] = PLAYING if any(self.hands) else OVER
        if None in self.bids:
            phase = BIDDING
        elif self.deal.bidder_names_trump and not self.named_trump:
            phase = NAMING
        force_setattr(self, "current_phase", phase)
        force_setattr(self, "phase", phase.name)
        force_setattr(self, "to_move", phase.to_move(self))

    @classmethod
    def dealt(cls, rules: Rules, deal: Deal) -> Self:
        seats = rules.seats
        leader = (deal.dealer + 1) % seats
        return cls(rules, deal, deal.hands, (None,) * seats, (), (0,) * seats, leader)

    @property
    def namer(self) -> int | None:
        """The seat that names trump, once the bids have decided it."""
        decided = self.deal.bidder_names_trump and None not in self.bids
        return NAMING.to_move(self)[0] if decided else None

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points, once the round is over."""
        results = zip(self.bids_made, self.taken, strict=True) if self.phase == "over" else ()
        return tuple(self.rules.score(self.cards, bid, taken) for bid, taken in results)

    def made(self, seat: int) -> bool:
        return self.bids[seat] == self.taken[seat]

    @property
    def moves(self) -> list[tuple[int, Move]]:
        """Each seat and its move so far, with the bids in the order of bidding."""
        bids = [(seat, bid) for seat, bid in enumerate(self.bids) if bid is not None]
        bids.sort(key=lambda made: BIDDING.step(self, made[0]))
        named = [(NAMING.to_move(self)[0], self.named_trump)] if self.named_trump else []
        return [*bids, *named, *self.plays]

    def legal_bids(self, seat: int) -> tuple[int, ...]:
        return BIDDING.legal(self, seat)

    def legal_cards(self, seat: int) -> tuple[Card, ...]:
        return PLAYING.legal(self, seat)

    def after(self, seat: int, move: Move) -> Self:
        """The round once a seat has made a move. Raises `Refusal` if it is illegal."""
        phase = self.current_phase
        if seat not in self.to_move or not isinstance(move, phase.move_type):
            raise Refusal("out_of_turn", _("It is not your turn to do that."))
        for rule, allowed in phase.limits(self, seat):
            if move not in allowed:
                raise Refusal(rule, phase.explain(self, rule))
        return phase.after(self, seat, move)
