"""What one step of the lesson is made of."""

from typing import Literal, TypeAlias

from msgspec import Struct

from games.engine import Card, Deal
from games.engine.cards import in_order, suit_of
from games.engine.phases import Move
from games.engine.wording import Phrase
from games.room.options import RulesChoice

Idea: TypeAlias = Literal["trick", "suit", "trump", "bid", "losing", "hook"]

LEARNER, OTTER, WREN = range(3)
"""The seats. The learner deals, and so sees what both CPUs do before choosing."""
CPU_VERSION = "beginner-2"
"""A released version never changes its replies, so the words about them stay true."""


class Step(Struct, frozen=True, kw_only=True):
    """One round, passed by making one's bid. Until bids are taught, that bid is given and hidden.

    `says` and `wrong` are keyed by the learner's own moves so far, such as "2 AH".
    """

    teaches: Idea
    title: Phrase
    hands: tuple[str, str, str]
    turn_up: Card | None = None
    bids: tuple[int, ...]
    """The bids already made when the learner arrives: Otter's, Wren's, and perhaps their own."""
    played: tuple[Card, ...] = ()
    """The cards already on the table: Otter's, then Wren's."""
    says: dict[str, Phrase]
    """What to say after exactly these moves."""
    right: Phrase
    wrong: dict[str, Phrase]
    """What to say about a failed try that began with these moves."""

    @property
    def deal(self) -> Deal:
        hands = tuple(in_order(hand.split()) for hand in self.hands)
        return Deal(LEARNER, hands, self.turn_up, suit_of(self.turn_up) if self.turn_up else None)

    @property
    def choice(self) -> RulesChoice:
        rules = {
            "schedule": [len(self.deal.hands[LEARNER])],
            "trump_cycle": [] if self.turn_up else [None],
            "hook": self.teaches == "hook",
        }
        return RulesChoice("river", len(self.hands), rules)

    @property
    def opening(self) -> list[tuple[int, Move]]:
        """Each seat and its move, up to the learner's first decision."""
        order = (OTTER, WREN, LEARNER)
        return [*zip(order, self.bids, strict=False), *zip(order, self.played, strict=False)]
