"""OpenSpiel's information-set Monte Carlo tree search, as a player that sees only its view.

OpenSpiel's own resampler shuffles just the cards that the others really hold, which tells the
search what they are. Here every imagined deal is drawn from all the unseen cards.
"""

from random import Random
from typing import Any
from zlib import crc32

import msgspec
import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot

from games.bots.cardsets import CARD, members
from games.bots.deals import random_deals
from games.bots.position import history
from games.engine import RANKS, Card, SeatView

SIMULATIONS = 1000
EXPLORATION = 8.0  # about half the range of a round's points
_MADE = 10

_CARDS = [rank + suit for rank in RANKS for suit in "CDSH"]  # in the order of OpenSpiel's actions
_ACTION = {number: _CARDS.index(card) for number, card in CARD.items()}


def _river_points(returns: list[float]) -> list[float]:
    """OpenSpiel pays for the tricks of a missed bid, which on the river are fewer than ten."""
    return [points if points >= _MADE else 0 for points in returns]


class _Rollouts:
    """OpenSpiel's usual evaluator, one random play-out, under the river's scoring."""

    def __init__(self, seed: int) -> None:
        self.pick = Random(seed).choice

    def prior(self, state: Any) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def evaluate(self, state: Any) -> list[float]:
        while actions := state.legal_actions():
            state.apply_action(self.pick(actions))
        return _river_points(state.returns())


class _Search(ISMCTSBot):  # type: ignore[misc]
    def run_simulation(self, state: Any) -> Any:
        if state.is_terminal():
            return _river_points(state.returns())
        return super().run_simulation(state)


def imagined(view: SeatView, count: int, rng: np.random.Generator) -> list[Any]:
    """OpenSpiel states that the seat could not tell from the real one."""
    seats = view.rules.seats
    game = pyspiel.load_game("oh_hell", {"players": seats, "num_tricks_fixed": view.cards})
    moves = [
        len(_CARDS) + move if made < seats else _ACTION[move]
        for made, move in enumerate(history(view))
    ]
    since_deal = [_CARDS.index(str(view.turn_up)), *moves]
    states = []
    for hands in random_deals(view, count, rng).tolist():
        dealt = [_ACTION[card] for lap in zip(*map(members, hands), strict=True) for card in lap]
        states.append(state := game.new_initial_state())
        for action in (view.cards, view.dealer, *dealt, *since_deal):
            state.apply_action(action)
    return states


def choose(view: SeatView, simulations: int = SIMULATIONS) -> int | Card:
    """A move on the river, with a fresh imagined deal for every simulation."""
    if len(view.legal) == 1:
        return view.legal[0]
    seed = crc32(msgspec.json.encode(view)) >> 1
    root, *deals = imagined(view, simulations + 1, np.random.default_rng(seed))
    search = _Search(
        root.get_game(),
        _Rollouts(seed),
        EXPLORATION,
        simulations,
        random_state=np.random.RandomState(seed),
    )
    search.set_resampler(lambda _state, _seat: deals.pop())
    action = int(search.step(root))
    return action - len(_CARDS) if view.bidding else _CARDS[action]
