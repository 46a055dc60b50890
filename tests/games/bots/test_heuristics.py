"""Beginner's rules of thumb."""

import pytest

from games.bots import heuristics
from games.bots.outlook import outlook_of
from games.engine import Round, deal, make_rules, view_of
from tests.games.bots.positions import reply
from tests.games.engine.tables import after, laid

OTHERS = "9H 3C 4C 5C", "3H 6C 7C 8C", "4H 2D 3D 4D"


def last_to_play(hand, bid):
    return after(laid(*OTHERS, hand, trump="S", hook=False), 1, 0, 0, bid, "9H", "3H", "4H")


@pytest.mark.parametrize(
    ("hand", "bid", "card"),
    [
        pytest.param("AH QH TH 2H", 1, "TH", id="wins cheaply"),
        pytest.param("AS 3S KD 5D", 2, "3S", id="trumps low"),
        pytest.param("8H 7H 2H AD", 1, "2H", id="keeps its best when it cannot win"),
        pytest.param("AH 8H 7H 2H", 0, "8H", id="sheds its highest loser"),
        pytest.param("3S KD 6D 5D", 0, "KD", id="discards its most dangerous card"),
        pytest.param("AH TH 6D 5D", 0, "AH", id="loses its highest when it must win"),
    ],
)
def test_the_last_seat(hand, bid, card):
    assert reply("beginner", last_to_play(hand, bid)) == card


def test_it_keeps_the_trump_ace_when_a_low_trump_will_do():
    round_ = laid(OTHERS[0], "AS 3S KD 5D", *OTHERS[1:], trump="S")
    assert reply("beginner", after(round_, 1, 2, 0, 0, "9H")) == "3S"


@pytest.mark.parametrize(("bid", "card"), [(1, "AH"), (0, "5D")])
def test_it_leads_a_master_for_a_trick_and_low_otherwise(bid, card):
    round_ = laid("2S AH KD 5D", *OTHERS, trump="S")
    assert reply("beginner", after(round_, bid, 0, 0, 0)) == card


@pytest.mark.parametrize(
    ("scoring", "card"), [("trick_points", "AD"), ("exact", "AD"), ("five", "5D")]
)
def test_past_its_bid_it_takes_tricks_unless_they_cost_points(scoring, card):
    round_ = laid("AH AD 5D", "3H 6C 7C", "4H 2D 3D", "9H 3C 4C", trump="S", scoring=scoring)
    assert reply("beginner", after(round_, 0, 0, 0, 0, "AH", "3H", "4H", "9H")) == card


@pytest.mark.parametrize(("hand", "bid"), [("KS AH 3C", 2), ("JS 2H 3C", 0)])
def test_hooked_it_leans_the_way_that_the_hand_does(hand, bid):
    round_ = laid("KH 9C 8D", "QH 8C 9D", "JH 7C TD", hand, trump="S")
    assert reply("beginner", after(round_, 0, 0, 0)) == 1
    assert reply("beginner", after(round_, 1, 1, 0)) == bid


@pytest.mark.parametrize("preset", ["pshaw", "nomination", "romanian"])
@pytest.mark.parametrize("seats", [3, 4, 6])
def test_the_counts_of_a_table_come_near_the_tricks_that_there_are(preset, seats):
    rules = make_rules(preset, seats)
    for number, cards in enumerate(rules.schedule, 1):
        rounds = [Round.dealt(rules, deal(str(seed), rules, number)) for seed in range(8)]
        views = [view_of(round_, seat) for round_ in rounds for seat in range(seats)]
        counted = sum(heuristics.likely_tricks(outlook_of(view)) for view in views)
        assert 0.55 < counted / (len(rounds) * cards * heuristics.TRICK) < 1.45
