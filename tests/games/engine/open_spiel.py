"""OpenSpiel's `oh_hell`, as a second opinion on a round."""

import pyspiel

_CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "CDSH"]


class Referee:
    """One round with the hook and a turned trump, spoken to in our own cards and bids."""

    def __init__(self, dealer, hands, turn_up):
        seats, cards = len(hands), len(hands[0])
        self.state = pyspiel.load_game("oh_hell", {"players": seats}).new_initial_state()
        dealt = [hands[seat][index] for index in range(cards) for seat in range(seats)]
        for action in (cards, dealer, *map(_CARDS.index, [*dealt, turn_up])):
            self.state.apply_action(action)

    @property
    def to_move(self):
        return [] if self.state.is_terminal() else [self.state.current_player()]

    @property
    def legal(self):
        actions = self.state.legal_actions()
        return {_CARDS[n] if n < len(_CARDS) else n - len(_CARDS) for n in actions}

    @property
    def trick_points(self):
        return [int(points) for points in self.state.returns()]

    def move(self, seat, move):
        assert [seat] == self.to_move
        assert move in self.legal
        self.state.apply_action(move + len(_CARDS) if isinstance(move, int) else _CARDS.index(move))
