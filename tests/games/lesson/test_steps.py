"""Every line of every step is played against the real CPU, and held to what its words claim."""

import re
from typing import NamedTuple

import pytest

from games import bots
from games.engine import Refusal, Round, view_of
from games.engine.tricks import why_won
from games.lesson.step import CPU_VERSION, LEARNER, OTTER, WREN
from games.lesson.steps import STEPS

BY_IDEA = {step.teaches: step for step in STEPS}
each_step = pytest.mark.parametrize("step", STEPS, ids=BY_IDEA)


class Line(NamedTuple):
    moves: tuple[str, ...]
    round: Round

    @property
    def passed(self):
        return self.round.bids[LEARNER] == self.round.taken[LEARNER]

    @property
    def first_trick(self):
        return self.round.plays[:3]

    @property
    def first_winner(self):
        return self.round.plays[3][0]


def arrival(step):
    round_ = Round.dealt(step.choice.resolve()[1], step.deal)
    for seat, move in step.opening:
        round_ = round_.after(seat, move)
    return round_


def lines(step, round_=None, moves=()):
    round_ = round_ or arrival(step)
    if round_.phase == "over":
        return [Line(moves, round_)]
    (seat,) = round_.to_move
    view = view_of(round_, seat)
    if seat != LEARNER:
        return lines(step, round_.after(seat, bots.player(CPU_VERSION)(view)), moves)
    return [
        line
        for move in view.legal
        for line in lines(step, round_.after(seat, move), (*moves, str(move)))
    ]


def beginning(idea, first_move):
    found = [line for line in lines(BY_IDEA[idea]) if line.moves[0] == first_move]
    assert found
    return found


@each_step
def test_the_first_move_decides_a_step_and_only_one_is_right(step):
    cards = [*" ".join(step.hands).split(), step.turn_up]
    assert len(set(cards)) == len(cards)
    assert arrival(step).to_move == (LEARNER,)
    right = {line.moves[0] for line in lines(step) if line.passed}
    wrong = {line.moves[0] for line in lines(step) if not line.passed}
    assert len(right) == 1
    assert wrong
    assert right.isdisjoint(wrong)
    assert set(step.wrong) - {""} <= wrong
    assert "" in step.wrong or set(step.wrong) == wrong


@each_step
def test_every_choice_on_the_right_path_has_words_and_so_has_every_mistake(step):
    """A last card needs none: the table says instead why the trick before it was won."""

    def turns(line):
        worded = max(2, len(line.moves) - 1) if line.passed else 2
        return [" ".join(line.moves[:count]) for count in range(worded)]

    needed = {turn for line in lines(step) for turn in turns(line)}
    assert set(step.says) == needed


def test_no_word_is_used_before_the_step_that_shows_it():
    terms = {"trump": "trump", "bid": "bid|scor|point", "suit": "follow", "hook": "hook|deal|round"}
    for number, step in enumerate(STEPS):
        phrases = [*step.says.values(), step.right, *step.wrong.values()]
        said = " ".join(phrase.render() for phrase in phrases).lower()
        for later in STEPS[number + 1 :]:
            assert not re.search(terms.get(later.teaches, "$^"), said)
        # The titles are all listed before the first step.
        assert not re.search("|".join(["trick", *terms.values()]), step.title.render().lower())


def test_the_highest_card_wins_a_trick():
    (king,), (four,) = beginning("trick", "KH"), beginning("trick", "4H")
    assert {card[1] for _seat, card in king.round.plays} == {"H"}
    assert king.round.taken == (2, 0, 0)
    assert four.first_winner == OTTER


def test_suit_must_be_followed_and_a_higher_card_of_another_suit_loses():
    with pytest.raises(Refusal, match="follow suit"):
        arrival(BY_IDEA["suit"]).after(LEARNER, "AS")
    for line in beginning("suit", "QD"):
        assert why_won(line.first_trick, None, "full") == ("off_suit", "KC")
        assert (line.round.trump, line.round.taken) == (None, (3, 0, 0))
    assert {line.first_winner for line in beginning("suit", "5D")} == {OTTER}


def test_a_low_trump_beats_an_ace():
    (trumped,), (discarded,) = beginning("trump", "3S"), beginning("trump", "KD")
    assert why_won(trumped.first_trick, trumped.round.trump, "full") == ("trump", "AH")
    assert trumped.round.taken == (2, 0, 0)
    assert discarded.first_winner == OTTER


def test_only_the_exact_bid_scores():
    for line in lines(BY_IDEA["bid"]):
        assert line.moves[1] == "2C"
        assert line.first_winner != LEARNER
        assert line.round.taken[LEARNER] == 2
        assert line.round.scores[LEARNER] == (12 if line.moves[0] == "2" else 0)
        assert line.round.scores[WREN] == 0


def test_a_high_card_that_is_kept_wins_an_unwanted_trick():
    (shed,), (kept,) = beginning("losing", "JC"), beginning("losing", "3C")
    assert shed.first_winner == kept.first_winner == OTTER
    assert shed.round.scores[LEARNER] == 10
    assert (kept.round.leader, kept.round.scores[LEARNER]) == (LEARNER, 0)


def test_the_hook_locks_the_dealers_natural_bid():
    with pytest.raises(Refusal, match="hook"):
        arrival(BY_IDEA["hook"]).after(LEARNER, 1)
    (line,) = beginning("hook", "2")
    assert (sum(line.round.bids), line.round.cards) == (3, 2)
    assert line.round.scores == (12, 0, 10)
