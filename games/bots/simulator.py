"""Many rounds played at once in numpy, each under its own rules.

A move is a number below 64: the bid, or the card's `cardsets.NUMBER`. A set of moves is an
integer with those bits set. Seats are numbered as in the engine.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from games.bots.cardsets import NO_SUIT, NUMBER, SUIT_CARDS, Flags, Ints, deck_set, preferring
from games.bots.stakes import stakes
from games.engine import Rules

# One chair more than the largest table: it stays empty, and stands in for absent seats.
CHAIRS = 9
NO_BID = -1


@dataclass
class Batch:
    """Rounds in progress. Every field has one row a round."""

    seats: Ints
    cards: Ints
    trump: Ints
    hooked: Flags
    simultaneous: Flags
    forehead: Flags
    must_trump: Flags
    trump_locked: Flags
    stakes: Ints
    hands: Ints  # by chair
    live: Ints  # cards neither played nor turned up
    trick: Ints  # cards in the open trick
    led: Ints
    winner: Ints  # of the open trick so far, or -1
    strength: Ints  # of the winner's card
    turn: Ints
    made: Ints  # how many moves so far, bids included
    bids: Ints  # by chair
    taken: Ints  # by chair
    voids: Ints  # by chair and suit: 1 once the play has shown that it holds none
    shown: Ints  # by chair and suit: 1 + the rank of the last card seen there, or 0

    @classmethod
    def undealt(cls, tables: Sequence[tuple[Rules, int]]) -> Self:
        """An empty-handed round without trumps for each pair of rules and hand size."""
        rows = len(tables)
        return cls(
            seats=np.array([rules.seats for rules, _ in tables]),
            cards=np.array([cards for _, cards in tables]),
            trump=np.full(rows, NO_SUIT),
            hooked=np.array([rules.is_hooked(cards) for rules, cards in tables]),
            simultaneous=np.array([rules.bidding == "simultaneous" for rules, _ in tables]),
            forehead=np.array([rules.is_forehead(cards) for rules, cards in tables]),
            must_trump=np.array([rules.must_trump for rules, _ in tables]),
            trump_locked=np.array([rules.break_trump for rules, _ in tables]),
            stakes=np.array([stakes(rules, cards) for rules, cards in tables], np.int8),
            hands=np.zeros((rows, CHAIRS), np.int64),
            live=np.array([deck_set(rules) for rules, _ in tables]),
            trick=np.zeros(rows, np.int64),
            led=np.full(rows, NO_SUIT),
            winner=np.full(rows, -1),
            strength=np.full(rows, -1),
            turn=np.zeros(rows, np.int64),
            made=np.zeros(rows, np.int64),
            bids=np.full((rows, CHAIRS), NO_BID, np.int8),
            taken=np.zeros((rows, CHAIRS), np.int8),
            voids=np.zeros((rows, CHAIRS, 4), np.int8),
            shown=np.zeros((rows, CHAIRS, 4), np.int8),
        )

    def __len__(self) -> int:
        return len(self.turn)

    def take(self, rows: Ints) -> Self:
        """A copy of these rows, which may repeat."""
        return type(self)(**{name: field.take(rows, 0) for name, field in vars(self).items()})

    def give(self, hands: Ints) -> None:
        """Hand out the cards, a row of card sets a round, before any is played."""
        self.hands[:, : hands.shape[1]] = hands
        rows, seats = np.nonzero(self.hands * self.forehead[:, None])
        card = np.bitwise_count(self.hands[rows, seats] - 1)
        self.shown[rows, seats, card >> 4] = (card & 15) + 1

    @property
    def bidding(self) -> Flags:
        return self.made < self.seats

    @property
    def over(self) -> Flags:
        return self.made >= self.seats * (self.cards + 1)

    def legal(self) -> Ints:
        """The set of moves open to the seat whose turn it is."""
        hand = self.hands[np.arange(len(self)), self.turn]
        trumps, leading = SUIT_CARDS[self.trump], self.led == NO_SUIT
        follow = hand & SUIT_CARDS[self.led]
        otherwise = np.where(leading, ~(trumps * self.trump_locked), trumps * self.must_trump)
        cards = np.where(follow, follow, preferring(hand, otherwise))
        remainder = self.cards - np.maximum(self.bids, 0).sum(1)
        denied = self.hooked & (self.made == self.seats - 1) & (remainder >= 0)
        bids = (2 << self.cards) - 1 - (denied << np.maximum(remainder, 0))
        moves: Ints = np.where(self.bidding, bids, cards)
        return moves

    def step(self, moves: Ints) -> None:
        """Make one move in every round."""
        moves, bidding = moves.astype(np.int64), self.bidding
        bidders, players = np.flatnonzero(bidding), np.flatnonzero(~bidding)
        self.bids[bidders, self.turn[bidders]] = moves[bidders]
        self._play(players, moves[players])
        self.made += 1
        self.turn = (self.turn + 1) % self.seats
        self._gather(np.flatnonzero(~bidding & (self.made % self.seats == 0)))

    def _play(self, rows: Ints, card: Ints) -> None:
        seat, trump, led = self.turn[rows], self.trump[rows], self.led[rows]
        suit, rank, bit = card >> 4, card & 15, 1 << card
        self.led[rows] = led = np.where(led == NO_SUIT, suit, led)
        self.hands[rows, seat] &= ~bit
        self.live[rows] &= ~bit
        self.trick[rows] |= bit
        self.shown[rows, seat, suit] = rank + 1
        self.trump_locked[rows] &= suit != trump
        void = suit != led
        self.voids[rows[void], seat[void], led[void]] = 1
        void &= self.must_trump[rows] & (suit != trump) & (trump != NO_SUIT)
        self.voids[rows[void], seat[void], trump[void]] = 1
        strength = rank + 16 * (suit == led) + 32 * (suit == trump)
        wins = strength > self.strength[rows]
        self.winner[rows[wins]] = seat[wins]
        self.strength[rows[wins]] = strength[wins]

    def _gather(self, rows: Ints) -> None:
        self.turn[rows] = winner = self.winner[rows]
        self.taken[rows, winner] += 1
        self.trick[rows], self.led[rows] = 0, NO_SUIT
        self.winner[rows] = self.strength[rows] = -1


def shuffled(batch: Batch, rng: np.random.Generator, trump: Ints) -> Batch:
    """Deal undealt rounds at random. Where `trump` is negative, the next card is turned up."""
    deck = np.array(list(NUMBER.values()))
    missing = batch.live[:, None] >> deck & 1 == 0
    order = deck[(rng.random(missing.shape) + missing).argsort(1)]
    dealt = batch.seats * batch.cards
    so_far = np.pad((1 << order).cumsum(1), ((0, 0), (1, 0)))
    cuts = np.minimum(np.arange(CHAIRS) * batch.cards[:, None], dealt[:, None])
    batch.give(np.diff(np.take_along_axis(so_far, cuts, 1)))
    next_card = order[np.arange(len(batch)), np.minimum(dealt, len(deck) - 1)]
    turned = (trump < 0) & (dealt < np.bitwise_count(batch.live))
    batch.live &= ~(turned << next_card)
    batch.trump = np.where(turned, next_card >> 4, np.where(trump < 0, NO_SUIT, trump))
    return batch


# Given positions with a choice to make, and their rows in the first batch: a move for each.
Chooser = Callable[[Batch, Ints], Ints]


def play_out(batch: Batch, choose: Chooser) -> tuple[Ints, Ints]:
    """Finish a copy of every round, and return the bids and the tricks taken, by chair."""
    bids, taken = batch.bids.copy(), batch.taken.copy()
    rows = np.flatnonzero(~batch.over)
    batch = batch.take(rows)
    while len(rows):
        legal = batch.legal()
        moves = np.bitwise_count(legal - 1).astype(np.int64)
        free = np.flatnonzero(legal & legal - 1)
        if len(free):
            moves[free] = choose(batch.take(free), rows[free])
        batch.step(moves)
        if (over := batch.over).any():
            bids[rows[over]], taken[rows[over]] = batch.bids[over], batch.taken[over]
            batch, rows = batch.take(np.flatnonzero(~over)), rows[~over]
    return bids, taken
