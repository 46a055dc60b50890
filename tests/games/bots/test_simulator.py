from collections import Counter

import numpy as np
from hypothesis import given, settings

from games.bots.cardsets import DECK, NO_SUIT, members
from games.bots.outlook import number_of
from games.bots.position import opening
from games.bots.simulator import Batch, play_out, shuffled
from games.engine import Round, deal, make_rules, view_of
from tests.games.bots.positions import chances, dealt_hands
from tests.games.engine.tables import any_rules, legal_moves


def joined(batches):
    fields = vars(batches[0])
    return Batch(**{name: np.concatenate([vars(b)[name] for b in batches]) for name in fields})


def openings(tables, chance):
    rounds = [
        Round.dealt(rules, deal(str(chance.random()), rules, number + 1))
        for rules in tables
        for number in range(len(rules.schedule))
    ]
    return rounds, joined([opening(view_of(each, 0), dealt_hands(each)) for each in rounds])


@settings(max_examples=60)
@given(any_rules(), any_rules(), chances)
def test_rounds_under_different_rules_each_follow_the_engine(rules, other_rules, chance):
    rounds, batch = openings([rules, other_rules], chance)
    while rounds:
        moves = []
        for row, (seat, legal) in enumerate(zip(batch.turn.tolist(), batch.legal(), strict=True)):
            choices = legal_moves(rounds[row], seat)
            assert members(int(legal)) == sorted(map(number_of, choices))
            moves.append(chance.choice(choices))
            rounds[row] = rounds[row].after(seat, moves[-1])
        batch.step(np.array([number_of(move) for move in moves]))
        for round_, taken, over in zip(rounds, batch.taken, batch.over, strict=True):
            assert tuple(taken[: round_.rules.seats]) == round_.taken
            assert over == (round_.phase == "over")
        rounds = [round_ for round_ in rounds if round_.phase != "over"]
        batch = batch.take(np.flatnonzero(~batch.over))


@settings(max_examples=20)
@given(any_rules(), any_rules(), chances)
def test_playing_out_ends_each_round_as_the_engine_would(rules, other_rules, chance):
    rounds, batch = openings([rules, other_rules], chance)

    def lowest_move(choosing, _rows):
        return np.array([members(int(legal))[0] for legal in choosing.legal()])

    for round_, bids, taken in zip(rounds, *play_out(batch, lowest_move), strict=True):
        seats = round_.rules.seats
        while waiting := round_.to_move:
            round_ = round_.after(waiting[0], min(legal_moves(round_, waiting[0]), key=number_of))
        assert (tuple(bids[:seats]), tuple(taken[:seats])) == (round_.bids, round_.taken)


@settings(max_examples=40)
@given(any_rules(), chances)
def test_a_shuffle_deals_whole_hands_and_turns_up_a_spare_card(rules, chance):
    batch = Batch.undealt([(rules, cards) for cards in rules.schedule])
    deck = int(batch.live[0])
    shuffled(batch, np.random.default_rng(chance.getrandbits(32)), np.full(len(batch), -1))
    for row, cards in enumerate(rules.schedule):
        hands, live = batch.hands[row].tolist(), int(batch.live[row])
        assert [hand.bit_count() for hand in hands if hand] == [cards] * rules.seats
        assert (sum(hands) & live).bit_count() == cards * rules.seats
        turned, shown = deck & ~live, int(batch.exposed[row])
        assert turned.bit_count() == (cards * rules.seats < len(rules.cards))
        assert (shown & hands[rules.seats - 1]).bit_count() == (rules.dealer_shows and not turned)
        assert [batch.trump[row]] == ([card >> 4 for card in members(turned | shown)] or [NO_SUIT])


def test_a_shuffle_favours_no_card():
    batch = Batch.undealt([(make_rules("river"), 1)]).take(np.zeros(10_400, np.int64))
    shuffled(batch, np.random.default_rng(1), np.full(len(batch), -1))
    dealt = Counter(batch.hands[:, 0].tolist())
    assert sum(dealt) == DECK
    assert min(dealt.values()) > 140 and max(dealt.values()) < 260
