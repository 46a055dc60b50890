"""What every level does."""

import os
import subprocess
import sys

import pytest
from hypothesis import given, settings

from games import bots
from games.engine import PRESETS, Round, deal, make_rules, view_of
from games.engine.scoring import SCORINGS
from tests.games.bots.positions import chances, decisions, reply
from tests.games.engine.tables import after, any_rules, laid
from tests.games.engine.test_properties import with_other_secrets

PLAYERS = [bots.player(version) for version in bots.CURRENT.values()]
every_level = pytest.mark.parametrize("level", bots.LEVELS)


@settings(max_examples=80)
@given(any_rules(), chances)
def test_moves_are_legal_and_the_same_whatever_is_hidden(rules, chance):
    for round_, view in decisions(rules, chance, 12):
        swapped = view_of(with_other_secrets(round_, view.seat, chance), view.seat)
        for player in PLAYERS:
            assert player(view) in view.legal
            assert player(swapped) == player(view)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("zero", [None, 100])
def test_the_trump_ace_never_bids_zero_while_another_bid_is_legal(preset, zero):
    rules, seen = make_rules(preset, 5, {"zero": zero}), 0
    for seed in range(4):
        for number in range(1, len(rules.schedule) + 1):
            round_ = Round.dealt(rules, deal(str(seed), rules, number))
            while round_.phase == "bidding":
                view = view_of(round_, round_.to_move[0])
                if f"A{view.trump}" in view.hand and view.legal != (0,):
                    seen += 1
                    assert all(player(view) for player in PLAYERS)
                round_ = round_.after(view.seat, PLAYERS[0](view))
    assert seen > 10


@every_level
def test_a_dealer_with_the_trump_ace_who_may_not_bid_one_bids_two(level):
    round_ = laid("KH 9C 8D", "QH 8C 9D", "JH 7C TD", "AS 2H 3C", trump="S")
    assert reply(level, after(round_, 1, 1, 0)) == 2


@every_level
def test_a_dealer_whose_sure_tricks_are_hooked_takes_the_nearest_bid(level):
    round_ = laid("2H 9C", "3H 8C", "4H 7C", "AS KS", trump="S")
    assert reply(level, after(round_, 0, 0, 0)) == 1


@every_level
def test_needing_every_trick_it_leads_the_top_trump(level):
    round_ = laid("AS 3S", "KS 8C", "JH 7C", "2H 3C", trump="S")
    assert reply(level, after(round_, 2, 1, 0, 0)) == "AS"


@every_level
def test_needing_every_trick_it_takes_the_one_on_the_table(level):
    round_ = laid("9H 3C", "KH 2H", "JD 7C", "2D 4C", trump="S")
    assert reply(level, after(round_, 1, 2, 0, 0, "9H")) == "KH"


@every_level
def test_with_its_bid_made_the_last_seat_leaves_the_trick(level):
    round_ = laid("9H 3C", "3H 8C", "4H 7C", "KH 2H", trump="S")
    assert reply(level, after(round_, 1, 0, 0, 0, "9H", "3H", "4H")) == "2H"


@every_level
def test_it_bids_zero_when_the_trump_ace_is_on_another_forehead(level):
    assert reply(level, laid("KS", "AS", "4H", "2C", trump="S", forehead=True)) == 0


@every_level
def test_it_bids_one_on_the_lead_when_the_foreheads_are_low(level):
    assert reply(level, laid("2S", "2H", "3D", "2C", trump="S", forehead=True)) == 1


@every_level
@pytest.mark.parametrize("scoring", SCORINGS)
def test_a_strong_hand_bids_high_and_a_weak_one_low(level, scoring):
    strong, weak, rest = "KS QS JS 9S AH", "2H 4H 3C 2D 5D", ("3H 5H 6H 7H 8H", "4C 5C 6C 7C 8C")
    assert reply(level, laid(strong, weak, *rest, trump="S", scoring=scoring)) >= 3
    assert reply(level, laid(weak, strong, *rest, trump="S", scoring=scoring)) == 0


@every_level
def test_it_bids_for_the_scoring_in_force(level):
    hands = "7S 4H 3C", "QH 8C 9D", "JH 7C TD", "AS 2H 5C"
    assert reply(level, laid(*hands, trump="S", zero=30)) == 0
    assert reply(level, laid(*hands, trump="S", zero=0)) == 1


def test_an_unknown_version_is_refused_with_those_that_exist():
    with pytest.raises(LookupError, match=r"'master'.*beginner-1, casual-1, expert-1"):
        bots.player("master")


def test_a_server_plays_with_numpy_alone_and_starts_no_threads_for_it():
    script = """
import sys, threading, psutil, ohhell_site.asgi
from tests.games.bots.positions import bots, reply
from tests.games.engine.tables import dealt
reply("expert", dealt(7))
native = psutil.Process().num_threads() - threading.active_count()
print(native, "torch" in sys.modules, "pyspiel" in sys.modules)
"""
    plain = {name: value for name, value in os.environ.items() if "THREADS" not in name}
    printed = subprocess.check_output([sys.executable, "-c", script], env=plain, text=True)
    assert printed.split() == ["0", "False", "False"]
