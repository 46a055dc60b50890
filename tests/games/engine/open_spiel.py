"""OpenSpiel's `oh_hell`, as a second opinion on a round."""

import pytest

from games.engine import RANKS


class Referee:
    """One round with the hook and a turned trump, spoken to in our own cards and bids."""

    def __init__(self, dealer, hands, turn_up, ranks=13, **scoring):
        pyspiel = pytest.importorskip("pyspiel", reason="needs open_spiel")
        seats, cards = len(hands), len(hands[0])
        self.cards = [rank + suit for rank in RANKS[-ranks:] for suit in "CDSH"]
        settings = {"players": seats, "num_cards_per_suit": ranks, **scoring}
        self.state = pyspiel.load_game("oh_hell", settings).new_initial_state()
        dealt = [hands[seat][index] for index in range(cards) for seat in range(seats)]
        for action in (cards, dealer, *map(self.cards.index, [*dealt, turn_up])):
            self.state.apply_action(action)

    @property
    def to_move(self):
        return [] if self.state.is_terminal() else [self.state.current_player()]

    @property
    def legal(self):
        actions = self.state.legal_actions()
        return {self.cards[n] if n < len(self.cards) else n - len(self.cards) for n in actions}

    @property
    def scores(self):
        return [int(points) for points in self.state.returns()]

    def move(self, seat, move):
        assert [seat] == self.to_move
        assert move in self.legal
        self.state.apply_action(
            move + len(self.cards) if isinstance(move, int) else self.cards.index(move)
        )
