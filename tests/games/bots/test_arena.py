import re
from io import StringIO

import numpy as np
import pytest
from django.core.management import CommandError, call_command
from msgspec.structs import replace

from games import bots
from games.bots.arena.match import Margin, duplicate, played
from games.bots.network import WEIGHTS
from games.engine import PRESETS, Round, deal, make_rules, view_of
from tests.games.engine.tables import after

RIVER = make_rules("river")
BEGINNER = bots.player("beginner-1")


def arena(*arguments):
    call_command("arena", *arguments, verbosity=0, stdout=(printed := StringIO()))
    lines = [line.rsplit(": ", 1) for line in printed.getvalue().splitlines()]
    return {match: Margin(*map(float, margin.split(" ±"))) for match, margin in lines}


def test_a_margin_is_the_mean_and_its_95_percent_interval():
    assert str(Margin.of([8, 12, 8, 12])) == "+10.0 ±2.3"


@pytest.mark.parametrize("rules", [RIVER, make_rules("boerenbridge", 7)])
def test_playing_a_deal_from_every_seat_cancels_its_luck(rules):
    assert duplicate(BEGINNER, BEGINNER, rules, "any") == pytest.approx(0)


def test_each_level_beats_those_below_it():
    margins = arena("--games", "60")
    assert list(margins) == [
        "expert against 3 × casual, river, 60 games",
        "expert against 3 × beginner, river, 60 games",
        "casual against 3 × beginner, river, 60 games",
    ]
    assert all(points > error for points, error in margins.values())


def test_all_presets_means_each_at_its_fewest_and_most_seats(monkeypatch):
    def largest_hand_only(challenger, field, rules, seed):
        return duplicate(challenger, field, replace(rules, schedule=(max(rules.schedule),)), seed)

    monkeypatch.setattr("games.management.commands.arena.duplicate", largest_hand_only)
    matches = arena("Beginner", "--preset", "all", "--games", "9")
    assert [re.search(r"(\d) × beginner, (\w+)", match).groups() for match in matches] == [
        (others, name) for name in PRESETS for others in ("15" if name == "romanian" else "17")
    ]


def test_a_checkpoint_plays_as_the_version_made_from_it():
    [margin] = arena(str(WEIGHTS / "expert-1.npz"), "expert-1", "--games", "8").values()
    assert margin == (0, 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["master"], "No CPU is called 'master'"),
        (["missing.npz"], "missing.npz is not a checkpoint"),
        (["expert", "--preset", "bridge"], "no preset called “bridge”"),
        (["expert", "--seats", "9"], "2 to 8 seats"),
        (["expert", "--preset", "all", "--seats", "4"], "Leave out --seats"),
        (["expert", "--games", "4"], "more than 4 games"),
        (["ismcts", "--preset", "pshaw"], "only the river"),
    ],
)
def test_a_match_that_cannot_be_played_says_why(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        arena(*arguments)


@pytest.fixture
def ismcts():
    return pytest.importorskip("games.bots.arena.ismcts", reason="needs open_spiel")


def test_the_search_imagines_every_unseen_card_in_another_hand(ismcts):
    round_ = after(Round.dealt(RIVER, deal("any", RIVER, 6)), 0, 0, 0)
    view = view_of(round_, round_.to_move[0])
    states = ismcts.imagined(view, 200, np.random.default_rng(1))
    assert len({state.information_state_string(view.seat) for state in states}) == 1
    assert len({card for state in states for card in state.history()[2:10]}) == 51


def test_the_search_sees_the_engines_round_and_plays_it_legally(ismcts):
    def searching(view):
        [state] = ismcts.imagined(view, 1, np.random.default_rng(1))
        names = [state.action_to_string(action) for action in state.legal_actions()]
        assert state.current_player() == view.seat
        assert sorted(names) == sorted(str(move)[::-1] for move in view.legal)
        return ismcts.choose(view, simulations=20)

    assert sum(played(Round.dealt(RIVER, deal("any", RIVER, 1)), [searching] * 4).taken) == 7
