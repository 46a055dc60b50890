"""Deals that agree with all that a seat has seen, each as likely as any other."""

import numpy as np

from games.bots.cardsets import NUMBER, SUITS, Flags, Floats, Ints, card_set, deck_set, members
from games.bots.position import known_hands
from games.engine import SeatView, suit_of


def possible_suits(view: SeatView) -> Flags:
    """By seat and suit: whether the play so far leaves it possible that the seat holds one."""
    rules, trump = view.rules, view.trump
    possible = np.ones((rules.seats, 4), bool)
    locked = rules.break_trump
    for number, (seat, card) in enumerate(view.plays):
        place = number % rules.seats
        suit, led = suit_of(card), suit_of(view.plays[number - place][1])
        if suit != led:
            possible[seat, SUITS.index(led)] = False
            if rules.must_trump and trump and suit != trump:
                possible[seat, SUITS.index(trump)] = False
        if suit == trump:
            if locked and place == 0:
                possible[seat] &= np.arange(4) == NUMBER[card] >> 4
            locked = False
    return possible


def random_deals(view: SeatView, count: int, rng: np.random.Generator) -> Ints:
    """`count` rows of hands as dealt, by seat.

    Each hidden card of a hand is a place to fill. A suit is drawn for each place in turn, weighted
    by the number of ways in which the later places could then be filled. So every deal fits the
    play at the first attempt, however many suits the others have run out of.
    """
    known = known_hands(view)
    unseen = deck_set(view.rules) & ~sum(known) & ~card_set([view.turn_up] if view.turn_up else [])
    suits = [[card for card in members(unseen) if card >> 4 == suit] for suit in range(4)]
    possible = possible_suits(view)
    places = [seat for seat, hand in enumerate(known) for _ in range(view.cards - hand.bit_count())]
    places.sort(key=lambda seat: bool(possible[seat].all()))
    narrowed = sum(not possible[seat].all() for seat in places)
    sizes = [len(cards) for cards in suits]
    ways = _ways(sizes, possible[places[:narrowed]])

    # A pile for each suit, dealt from the top, which is at `left`.
    piles = np.zeros((count, 4, 14), np.int64)
    for suit, cards in enumerate(suits):
        piles[:, suit, 1 : len(cards) + 1] = rng.permuted(np.tile(cards, (count, 1)), axis=1)
    rows, left = np.arange(count), np.tile(sizes, (count, 1))
    hands = np.tile(known, (count, 1))
    for number, seat in enumerate(places):
        odds = left * possible[seat]
        if number < narrowed:
            after = left[:, None] - np.eye(4, dtype=np.int64)
            odds = odds * ways[number][tuple(np.moveaxis(after, 2, 0))]
        bounds = odds.cumsum(1)
        drawn = (bounds <= rng.random((count, 1)) * bounds[:, -1:]).sum(1)
        hands[:, seat] |= 1 << piles[rows, drawn, left[rows, drawn]]
        left[rows, drawn] -= 1
    return hands


def _ways(sizes: list[int], possible: Flags) -> list[Floats]:
    """For each place, by the cards left in each suit: the ways to fill all the places after it."""
    shape = tuple(size + 1 for size in sizes)
    left = np.indices(shape, sparse=True)
    ways: list[Floats] = [np.ones(shape)]
    for suits in possible[:0:-1]:
        ways.append(np.zeros(shape))
        for suit in np.flatnonzero(suits):
            ways[-1] += left[suit] * np.roll(ways[-2], 1, suit)
    return ways[::-1]
