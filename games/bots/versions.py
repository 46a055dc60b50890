"""Every CPU player ever released. A daily names one, so its replies must never change."""

from collections.abc import Callable
from dataclasses import dataclass

from games.bots import heuristics
from games.bots.network import shipped
from games.bots.outlook import Outlook, outlook_of
from games.engine import SUITS, Card, SeatView, suit_of

Policy = Callable[[Outlook], int]


@dataclass(frozen=True)
class Version:
    """A way to bid and a way to play, asked only when the guards leave a choice."""

    bid: Policy
    play: Policy

    def __call__(self, view: SeatView) -> int | Card:
        if len(view.legal) == 1:
            return view.legal[0]
        if view.phase == "naming":
            return max(SUITS, key=[suit_of(card) for card in view.hand].count)
        outlook = outlook_of(view)
        if outlook.sensible.bit_count() == 1:
            return outlook.move(outlook.sensible.bit_length() - 1)
        return outlook.move((self.bid if outlook.bidding else self.play)(outlook))


def _network_1(outlook: Outlook) -> int:
    return shipped("expert-1").choose(outlook)


VERSIONS = {
    "beginner-1": Version(heuristics.bid, heuristics.play),
    "casual-1": Version(heuristics.bid, _network_1),
    "expert-1": Version(_network_1, _network_1),
}
