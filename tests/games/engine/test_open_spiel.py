import random

import pytest

from games.engine import Round, deal, make_rules
from tests.games.engine.open_spiel import Referee
from tests.games.engine.tables import legal_moves


@pytest.mark.parametrize("seats", range(3, 8))
def test_legal_moves_turns_and_tricks_agree_with_open_spiel(seats):
    chance = random.Random(seats)
    sizes = list(range(1, 51 // seats + 1)) * 3
    rules = make_rules("river", seats, {"schedule": sizes, "scoring": "trick_points"})
    for number in range(1, len(sizes) + 1):
        round_ = Round.dealt(rules, deal("seed", rules, number))
        referee = Referee(round_.deal.dealer, round_.hands, round_.deal.turn_up)
        while round_.to_move:
            (seat,) = round_.to_move
            assert set(legal_moves(round_, seat)) == referee.legal
            move = chance.choice(legal_moves(round_, seat))
            referee.move(seat, move)
            round_ = round_.after(seat, move)
        assert referee.to_move == []
        assert list(round_.scores) == referee.trick_points
