"""Each sentence that a hint can give, held against the engine's own rules."""

import inspect
import random
import re
from functools import cached_property

from games.analysis import reasons
from games.engine import beats, rank_of, suit_of, winning_play
from tests.games.analysis.positions import TABLES, mover_view, played

ROOM_ABOVE_THE_HAND = 76
FRENCH = r"\b(ace|king|spade|heart|club|diamond)"


class Facts:
    """A position and a move, worked out the slow way."""

    def __init__(self, view, move):
        self.view, self.move, self.hand, self.trump = view, move, view.hand, view.trump
        if view.phase == "naming":
            self.trump = move
        self.name = view.rules.suit_name
        self.seats = len(view.bids)
        self.left = view.cards - len(view.plays) // self.seats
        self.need = (view.bids[view.seat] or 0) - view.taken[view.seat]
        self.kept = [card for card in view.hand if card != move]

    @cached_property
    def unseen(self):
        view = self.view
        turned = None if view.turn_up_held else view.turn_up
        seen = {*view.hand, *view.foreheads, turned, *(card for _seat, card in view.plays)}
        return [card for card in view.rules.cards if card not in seen]

    def suit(self, cards, suit=None):
        return [card for card in cards if suit_of(card) == (suit or suit_of(self.move))]

    def trumps(self, cards):
        return [card for card in cards if suit_of(card) == self.trump]

    def beaters(self, card):
        return [other for other in self.unseen if beats(other, card, self.trump)]

    def ahead(self, card):
        return winning_play([*self.view.trick, (None, card)], self.trump)[1] == card

    def higher_held(self):
        return [card for card in self.suit(self.hand) if rank_of(card) > rank_of(self.move)]

    def sure_tricks(self):
        return sum(not self.beaters(card) for card in self.trumps(self.hand))

    def high(self):
        plain = [card for card in self.hand if suit_of(card) != self.trump]
        return sum(card.startswith(("A", "K")) for card in plain)

    def sure(self):
        last = len(self.view.trick) == self.seats - 1
        return self.ahead(self.move) and (last or not self.beaters(self.move))

    def wins_from_the_forehead(self, card):
        bids = [-1 if bid is None else bid for bid in self.view.bids]
        leader = self.view.rules.first_leader(self.view.dealer, bids)
        order = [(leader + place) % self.seats for place in range(self.seats)]
        trick = [(seat, self.view.foreheads[seat] or card) for seat in order]
        return winning_play(trick, self.trump)[1] == card


def counted(phrase):
    return phrase.values.get("count", {"no": 0, "one": 1}.get(phrase.message.split()[0]))


CHECKS = {
    "The hook rules out": lambda f, bid: f.view.legal.count(bid) == 0 <= bid <= f.view.cards,
    "You hold the highest trump": lambda f: f.sure_tricks() == 1,
    "Your top": lambda f, count: f.sure_tricks() == count,
    "You hold %": lambda f, trumps, high: (
        (counted(trumps), counted(high)) == (len(f.trumps(f.hand)), f.high())
    ),
    "The highest bidder": lambda f: f.view.bidder_names_trump and not f.trump,
    "Your longest suit": lambda f, suit: (
        suit == f.name(f.move)
        and all(len(f.suit(f.hand, s)) < len(f.trumps(f.hand)) for s in "SHCD" if s != f.move)
    ),
    "Naming": lambda f, suit, trumps: (
        (suit, counted(trumps)) == (f.name(f.move), len(f.trumps(f.hand)))
    ),
    "At no trump": lambda f, high: not f.trump and counted(high) == f.high(),
    "Of the %(all)s cards that yours": lambda f, all, count: (
        (all, count) == (len(f.unseen), sum(map(f.wins_from_the_forehead, f.unseen)))
    ),
    "Your card can win only": lambda f: not f.trumps(f.hand),
    "Of the %(all)s unseen cards": lambda f, all, count: (
        (all, count) == (len(f.unseen), len(f.beaters(f.hand[0])))
    ),
    "The bids so far": lambda f, **said: (
        said == {"sum": sum(bid or 0 for bid in f.view.bids), "all": f.view.cards}
    ),
    "It is the only card": lambda f: f.view.legal == (f.move,),
    "It is sure to take this trick,": lambda f: f.sure() and f.higher_held(),
    "It is sure to take this trick.": lambda f: f.sure(),
    "You want no more tricks, and it is": lambda f: (
        f.need == 0 and not f.ahead(f.move) and all(map(f.ahead, f.higher_held()))
    ),
    "You want no more tricks, and it cannot": lambda f: f.need == 0 and not f.ahead(f.move),
    "It gives up": lambda f: not f.ahead(f.move) and f.higher_held(),
    "It cannot take": lambda f: not f.ahead(f.move),
    "Only a trump": lambda f: f.ahead(f.move) and f.beaters(f.move) == f.trumps(f.unseen) != [],
    "Every unseen card": lambda f: f.suit(f.beaters(f.move)) == f.suit(f.unseen) != [],
    "Of the %(all)s unseen %(suit)s": lambda f, all, suit, count: (
        (all, suit, count)
        == (len(f.suit(f.unseen)), f.name(suit_of(f.move)), len(f.suit(f.beaters(f.move))))
    ),
    "Your bid can no longer": lambda f: f.need < 0 or f.need > f.left,
    "You have exactly": lambda f: f.need == 0,
    "You need every": lambda f: f.need == f.left,
    "You need %": lambda f, need, left: (need, left) == (f.need, f.left),
    "It leaves you": lambda f, suit: (
        suit == f.name(suit_of(f.move)) and not f.suit(f.kept) and f.trumps(f.kept)
    ),
}


def test_every_reason_is_true_of_its_position_and_fits_above_the_hand():
    rng, said = random.Random(0), set()
    for seed in range(12):
        for rules in TABLES.values():
            for round_ in played(rules, seed, lambda view: rng.choice(view.legal))[:-1]:
                view = mover_view(round_)
                move = rng.choice(view.legal)
                given = reasons.reasons_for(view, move)
                assert len(given[0].render()) <= ROOM_ABOVE_THE_HAND
                for reason in given:
                    if rules.deck == "spanish":
                        assert not re.search(FRENCH, reason.render())
                    (check,) = (CHECKS[key] for key in CHECKS if reason.message.startswith(key))
                    assert check(Facts(view, move), **reason.values), (reason, move, view)
                    said.add(reason.message)
    assert said == set(re.findall(r'_\(\s*"([A-Z].*?\.)"', inspect.getsource(reasons)))
