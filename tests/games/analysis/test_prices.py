import numpy as np
import pytest

from games.analysis.findings import Turn
from games.analysis.review import price, review_round
from games.analysis.rollouts import Trial
from games.coach.turns import turns_by_round
from games.engine import make_rules, view_of
from games.room import commands as do
from tests.games.analysis.positions import BEGINNER, EXPERT, TABLES, arranged, mover_view, played
from tests.games.room.evening import Evening

QUICKLY = 300


def turns_of(rounds, seat, player, own=True):
    views = [view_of(round_, seat) for round_ in rounds]
    return [Turn(view, player(view), own) for view in views if view.legal]


def test_throwing_away_a_sure_bid_is_a_blunder_that_costs_its_points():
    decision = price(mover_view(arranged("AH", "3S", "4S")), 0, QUICKLY)
    assert (decision.verdict, decision.best, decision.cost) == ("blunder", 1, 11)


def test_a_cost_is_counted_in_the_scoring_in_force():
    view = mover_view(arranged("AH", "3S", "4S", scoring="triples"))
    assert price(view, 0, QUICKLY).cost == 13 + 3


def test_a_sound_bid_that_the_hidden_cards_beat_costs_nothing():
    view = mover_view(arranged("KH", "AH", "4S"))
    review = review_round([Turn(view, 1, own=True)], score=0)
    assert [(each.verdict, each.cost) for each in review.priced] == [("best", 0)]
    assert review.deal > 0 > review.rest


def test_a_foolish_bid_that_the_hidden_cards_save_is_still_a_blunder():
    turns = [Turn(mover_view(arranged("KH", "AH", "4S")), 0, own=True)]
    saved, punished = review_round(turns, score=10), review_round(turns, score=0)
    assert saved.priced == punished.priced
    assert saved.priced[0].verdict == "blunder"
    assert saved.rest - punished.rest == pytest.approx(10)


def test_once_a_bid_is_lost_a_card_matters_only_if_misses_score_differently():
    def cost_of_ducking(scoring):
        moves = (0, 1, 1, "AS", "3S", "4S", "5C", "6C", "2C", "7C")
        hands = ("AS 5C 9C 3C", "3S 6C 7C 4D", "4S 2C 8C 5D")
        round_ = arranged(*hands, moves=(*moves, "8C"), scoring=scoring)
        return price(mover_view(round_), "3C", QUICKLY * 4).cost

    assert cost_of_ducking("exact") == 0 < cost_of_ducking("trick_points")


def test_moves_that_are_as_good_as_each_other_are_hardly_ever_called_mistakes():
    # Hearts are trump, so nothing tells clubs from diamonds.
    verdicts = [
        price(
            mover_view(arranged(f"{r}C {r}D {other}S", "AH KH QH", "JH TH 9H", moves=(1, 1, 0))),
            card,
            150,
        )
        for r in "23456789TJQK"
        for other in "2A"
        for card in (f"{r}C", f"{r}D")
    ]
    twins = [each for each in verdicts if each.best[0] == each.played[0]]
    assert len(twins) >= 20
    # Chance alone passes two standard errors one time in forty.
    assert sum(each.cost > 0 for each in twins) <= len(twins) / 10
    assert all(each.cost > 2 * each.error - 0.02 for each in verdicts if each.cost)


def test_a_few_worlds_that_agree_are_not_proof():
    def error(worlds):
        ones = np.ones(worlds)
        made, missed = (Trial(ones, n * ones, 11 * n * ones, 0 * ones, ones > 0) for n in (1, 0))
        return made.error_against(missed, 11)

    assert error(2) > 5
    assert error(400) < 0.1


@pytest.mark.parametrize("table", ["forehead", "one card", "eight at once"])
def test_a_round_s_score_is_the_sum_of_its_parts(table):
    *rounds, end = played(TABLES[table], 3)
    review = review_round(turns_of(rounds, 1, BEGINNER), end.scores[1])
    parts = (review.average, review.deal, review.decisions, review.rest)
    assert sum(parts) == pytest.approx(end.scores[1], abs=0.03)
    assert review.decisions == pytest.approx(-sum(each.cost for each in review.priced))


def test_beginner_gives_away_far_more_than_expert():
    rules = make_rules("river", 4, {"schedule": [3]})
    views = [mover_view(each) for seed in range(4) for each in played(rules, seed, EXPERT)[:-1]]
    disputed = [view for view in views if view.legal and BEGINNER(view) != EXPERT(view)]
    beginner, expert = (
        sum(price(view, player(view), QUICKLY).cost for view in disputed)
        for player in (BEGINNER, EXPERT)
    )
    assert beginner > 3 * expert


def test_moves_that_were_not_the_player_s_own_are_not_priced():
    rounds = played(TABLES["one card"], 0)
    review = review_round(turns_of(rounds, 0, lambda view: view.legal[-1], own=False), 0)
    assert (review.priced, review.decisions) == ([], 0)


def own_by_round(evening, seat):
    rounds = turns_by_round(evening.log, evening.room.rules, seat)
    return [{turn.own for turn in turns} for turns in rounds]


def test_a_move_made_by_the_timer_is_not_the_player_s_own():
    evening = Evening("ann", rules=make_rules("river", 3, {"schedule": [2, 2]}), timer=10)
    evening.wait(10)
    evening.play_out()
    assert own_by_round(evening, 0) == [{False, True}, {True}]


def test_a_seat_s_earlier_occupant_s_moves_are_not_its_last_occupant_s():
    evening = Evening("ann", "bob", rules=make_rules("river", 3, {"schedule": [2, 2]}))
    evening.play_until(lambda: evening.round_number == 2)
    evening.do("bob", do.Leave())
    evening.play_out()
    first, second = own_by_round(evening, 1)
    assert (first, True in second) == ({False}, True)
    assert own_by_round(evening, 2) == [{True}, {True}]
