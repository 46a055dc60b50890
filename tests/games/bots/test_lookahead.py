"""No level throws away a bid that it can make for certain."""

import random
from contextlib import suppress
from itertools import combinations

import pytest

from games import bots
from games.analysis.hint import hint
from games.bots.cardsets import CARD, members
from games.bots.lookahead import certain_cards
from games.bots.outlook import outlook_of
from games.engine import Refusal, make_rules
from games.engine.cards import in_order
from tests.games.analysis.positions import mover_view, played, points, redealt
from tests.games.bots.positions import reply
from tests.games.engine.tables import after, laid

every_level = pytest.mark.parametrize("level", bots.LEVELS)


def ace_or_loser(**options):
    """The last seat needs one of two tricks, is void in the suit led, and holds the trump ace."""
    round_ = laid("9H 3C", "3H 8C", "4H 7C", "AS KD", trump="S", **options)
    return after(round_, 1, 1, 1, 1, "9H", "3H", "4H")


@every_level
def test_needing_one_of_two_it_keeps_the_trump_ace_for_the_last_trick(level):
    assert reply(level, ace_or_loser()) == "KD"


def test_a_hint_keeps_the_trump_ace_too():
    assert hint(mover_view(ace_or_loser()), 300).best == "KD"


@every_level
def test_it_sees_a_certain_bid_four_tricks_ahead(level):
    round_ = laid("9H 5C 6C AC", "3H 8C 9C TC", "4H 7C JC QC", "2C 3C 4C 3D", trump="S")
    assert reply(level, after(round_, 1, 1, 1, 0, "9H", "3H", "4H")) == "3D"


def test_a_certain_bid_is_given_up_when_a_miss_pays_more():
    round_ = ace_or_loser(points=points(made={"base": 1}, over={"base": 50}))
    assert reply("beginner", round_) == "AS"


def hands_from(hidden, sizes):
    if not sizes:
        yield ()
        return
    for hand in combinations(hidden, sizes[0]):
        rest = [card for card in hidden if card not in hand]
        yield from ((hand, *others) for others in hands_from(rest, sizes[1:]))


def worlds(round_):
    """The round with the unseen cards lying in every way that the engine would have allowed."""
    view = mover_view(round_)
    known = [{card for seat, card in view.plays if seat == each} for each in range(len(view.bids))]
    known[view.seat] |= set(view.hand)
    known[view.dealer] |= {view.turn_up} if view.turn_up_held else set()
    hidden = sorted(set(view.rules.cards).difference(*known, [view.turn_up]))
    for hands in hands_from(hidden, [view.cards - len(cards) for cards in known]):
        dealt = tuple(in_order({*a, *b}) for a, b in zip(known, hands, strict=True))
        with suppress(Refusal):
            yield redealt(round_, dealt)


def is_certain(rounds, seat):
    """Whether the seat can make its bid in all these rounds, without knowing which it is in."""
    if rounds[0].phase == "over":
        return rounds[0].bids[seat] == rounds[0].taken[seat]
    (mover,), following = rounds[0].to_move, {}
    for round_ in rounds:
        for card in round_.legal_cards(mover):
            following.setdefault(card, []).append(round_.after(mover, card))
    return (any if mover == seat else all)(is_certain(each, seat) for each in following.values())


@pytest.mark.parametrize(
    ("preset", "seats", "options", "tricks"),
    [
        ("romanian", 2, {"schedule": [6], "must_trump": False, "break_trump": True}, 3),
        ("romanian", 3, {"schedule": [7]}, 2),
        ("pocha", 3, {"schedule": [13]}, 3),
        ("pocha", 4, {"deck": "short", "schedule": [8]}, 2),
    ],
)
def test_it_agrees_with_trying_every_deal_in_the_engine(preset, seats, options, tricks):
    rules, rng, found = make_rules(preset, seats, options), random.Random(1), 0
    expert = bots.player(bots.CURRENT["expert"])
    for seed in range(12):
        rounds = played(rules, seed, lambda v: expert(v) if v.bidding else rng.choice(v.legal))
        for round_ in rounds[-seats * tricks - 1 : -1]:
            outlook = outlook_of(view := mover_view(round_))
            if len(view.legal) == 1 or not 0 <= outlook.need <= outlook.left:
                continue
            rounds = list(worlds(round_))
            truly = {
                card
                for card in view.legal
                if is_certain([each.after(view.seat, card) for each in rounds], view.seat)
            }
            claimed = {CARD[card] for card in members(certain_cards(outlook))}
            assert claimed <= truly
            assert claimed or not truly or outlook.left > 2
            found += bool(claimed)
    assert found >= 3
