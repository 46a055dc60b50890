"""A first look at every move that a seat has, and the choice among them."""

from typing import NamedTuple

import numpy as np

from games.analysis.beliefs import imagine, stream
from games.analysis.expert import judge
from games.analysis.findings import Prospect
from games.analysis.rollouts import Trial, rollout_cost, try_moves
from games.bots import position
from games.bots.cardsets import NUMBER, members
from games.bots.outlook import Outlook, outlook_of
from games.bots.stakes import payoffs, swing
from games.engine import SeatView
from games.engine.phases import Move

HORIZON = 2
BELIEF_SHARE = 0.35
FEWEST_WORLDS, MOST_WORLDS = 16, 400
# A bid two or more from Expert's is tried in this share of the worlds.
LONG_SHOT_SHARE = 0.2


class Survey(NamedTuple):
    outlook: Outlook
    instinct: int
    """Expert's own move."""
    standing_for: dict[int, int]
    """For each legal move, the one of its equals that was tried."""
    trials: dict[int, Trial]

    def gain(self, move: int, over: int) -> float:
        return self.trials[move].points - self.trials[over].points

    def error(self, move: int, against: int) -> float:
        view = self.outlook.view
        return self.trials[move].error_against(self.trials[against], swing(view.rules, view.cards))

    def best(self, margin: float) -> int:
        """Expert's move, unless a sensible one beats it by more than `margin` standard errors."""

        def lead(move: int) -> float:
            return self.gain(move, self.instinct) - margin * self.error(move, self.instinct)

        rivals = [move for move in self.trials if self.outlook.sensible >> move & 1]
        return max((move for move in rivals if lead(move) > 0), key=lead, default=self.instinct)

    def prospects(self, best: int) -> list[Prospect]:
        """Every legal move. One that leads the best by no more than luck is brought level."""
        view, most = self.outlook.view, self.trials[best].points
        table = payoffs(view.rules, view.cards)
        found = []
        for move, tried in self.standing_for.items():
            chance, points = self.trials[tried].chance, self.trials[tried].points
            if points > most:
                bid = move if view.bidding else view.bids[view.seat] or 0
                stake = max(1, int(table[bid, bid] - table[bid, abs(bid - 1)]))
                chance, points = max(0, chance - (points - most) / stake), most
            found.append(Prospect(self.outlook.move(move), round(chance, 3), round(points, 2)))
        return found


def number_of(move: Move) -> int:
    """The simulator's word for one of the engine's moves."""
    return NUMBER[move] if move in NUMBER else int(move)


def worlds_for(effort: int, cost_of_one: float) -> int:
    return int(np.clip(effort * (1 - BELIEF_SHARE) / cost_of_one, FEWEST_WORLDS, MOST_WORLDS))


def survey(view: SeatView, effort: int) -> Survey:
    """Price the view's legal moves with about `effort` evaluations of the network."""
    outlook = outlook_of(view)
    liking = judge(position.current(view, np.array([position.known_hands(view)]))).logits[0]
    instinct = int(liking.argmax())
    standing_for = {
        move: max(_equals(outlook, move), key=lambda equal: liking[equal])
        for move in map(number_of, view.legal)
    }
    shares = {
        move: LONG_SHOT_SHARE if view.bidding and abs(move - instinct) > 1 else 1
        for move in standing_for.values()
    }
    wanted = worlds_for(effort, sum(shares.values()) * rollout_cost(view, HORIZON))
    worlds = imagine(view, wanted, int(effort * BELIEF_SHARE), stream(view, "survey"))
    tries = {move: round(wanted * share) for move, share in shares.items()}
    return Survey(outlook, instinct, standing_for, try_moves(view, worlds, tries, HORIZON))


def _equals(outlook: Outlook, move: int) -> list[int]:
    """The move, and the cards in hand that no card still in play can tell apart from it."""
    if outlook.bidding:
        return [move]
    return [
        card
        for card in members(outlook.hand)
        if card >> 4 == move >> 4
        and not outlook.unseen & abs((1 << card) - (1 << move))
        and outlook.beating >> card & 1 == outlook.beating >> move & 1
    ]
