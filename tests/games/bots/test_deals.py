from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from games.analysis.beliefs import imagine, stream
from games.bots.cardsets import CARD, NUMBER, members
from games.bots.deals import random_deals
from games.engine import Refusal, make_rules, view_of
from games.engine.cards import in_order
from tests.games.analysis.positions import TABLES, arranged, mover_view, played, redealt


def imagined_hands(view, count):
    deals = random_deals(view, count, np.random.default_rng(0)).tolist()
    return [tuple(in_order(map(CARD.get, members(hand))) for hand in hands) for hands in deals]


@pytest.mark.parametrize("table", TABLES)
def test_every_imagined_deal_would_have_looked_the_same_from_the_seat(table):
    for seed in range(2):
        for round_ in played(TABLES[table], seed)[:-1]:
            view = mover_view(round_)
            for hands in imagined_hands(view, 4):
                dealt = [card for hand in hands for card in hand]
                assert len(set(dealt)) == view.cards * len(hands)
                assert (view.turn_up in dealt) == view.turn_up_held
                assert view_of(redealt(round_, hands), view.seat) == view


@pytest.mark.parametrize(("preset", "cards"), [("romanian", 8), ("pocha", 10)])
def test_every_deal_that_fits_the_play_is_as_likely_as_any_other(preset, cards):
    rules = make_rules(preset, 4, {"schedule": [cards]})
    narrowed = 0
    for seed in range(8):
        round_ = played(rules, seed)[-9]
        view = mover_view(round_)
        others = [seat for seat in range(4) if seat != view.seat]
        hidden = [card for seat in others for card in round_.hands[seat]]
        deals = set()
        for order in permutations(hidden):
            hands = list(round_.deal.hands)
            for place, seat in enumerate(others):
                gone = set(hands[seat]) - set(round_.hands[seat])
                hands[seat] = in_order([*gone, *order[2 * place : 2 * place + 2]])
            deals.add(tuple(hands))
        fitting = {hands for hands in deals if fits(round_, hands)}
        narrowed += 1 < len(fitting) < len(deals)
        counts = Counter(imagined_hands(view, 100 * len(fitting)))
        assert set(counts) == fitting
        assert all(60 < count < 140 for count in counts.values())
    assert narrowed >= 3


def fits(round_, hands):
    try:
        return redealt(round_, hands).deal.turn_up_held == round_.deal.turn_up_held
    except Refusal:
        return False


def test_leading_a_trump_before_trumps_are_broken_shows_a_hand_of_trumps():
    moves = (2, 0, 1, "AH")
    round_ = arranged("AH KH", "3S 4S", "5S 6S", moves=moves, break_trump=True)
    for leader, *_others in imagined_hands(mover_view(round_), 30):
        assert [card[1] for card in leader] == ["H", "H"]


def test_a_seat_that_bids_high_is_believed_to_hold_the_trumps():
    def chance_of_the_ace(bid):
        view = mover_view(arranged("AH 3C", "3S 4S", "5S 6S", moves=[bid]))
        batch, weights = imagine(view, 400, 2000, stream(view, "test"))
        return np.average(batch.hands[:, 0] >> NUMBER["AH"] & 1, weights=weights)

    assert chance_of_the_ace(2) > 5 * chance_of_the_ace(0)
