import random

import pytest

from games.engine import Round, deal, make_rules
from tests.games.engine.open_spiel import Referee
from tests.games.engine.tables import legal_moves

TRICK_POINTS = {"scoring": "trick_points"}, {}
POCHA_POINTS = (
    {"points": make_rules("pocha").points},
    {"off_bid_penalty": True, "points_per_trick": 5},
)


@pytest.mark.parametrize(
    ("deck", "seats", "scoring"),
    [
        *(("full", seats, TRICK_POINTS) for seats in range(3, 8)),
        *(("spanish", seats, POCHA_POINTS) for seats in range(3, 8)),
        *(("short", seats, POCHA_POINTS) for seats in range(3, 7)),
    ],
)
def test_legal_moves_turns_and_scores_agree_with_open_spiel(deck, seats, scoring):
    """OpenSpiel has no naming, so it is shown an undealt card of the suit that will be named."""
    chance, (ours, theirs) = random.Random(seats), scoring
    cards = make_rules("river", seats, {"deck": deck}).cards
    sizes = list(range(1, (len(cards) - 1) // seats + 1)) * 3
    options = {"deck": deck, "schedule": sizes, "trump_cycle": ["turn", "bidder"], **ours}
    rules = make_rules("river", seats, options)
    for number in range(1, len(sizes) + 1):
        round_ = Round.dealt(rules, deal("seed", rules, number))
        undealt = [card for card in cards if not any(card in hand for hand in round_.hands)]
        turn_up = round_.deal.turn_up or chance.choice(undealt)
        referee = Referee(round_.deal.dealer, round_.hands, turn_up, len(cards) // 4, **theirs)
        while round_.to_move:
            if round_.phase == "naming":
                round_ = round_.after(round_.namer, turn_up[1])
            (seat,) = round_.to_move
            assert set(legal_moves(round_, seat)) == referee.legal
            move = chance.choice(legal_moves(round_, seat))
            referee.move(seat, move)
            round_ = round_.after(seat, move)
        assert referee.to_move == []
        assert list(round_.scores) == referee.scores
