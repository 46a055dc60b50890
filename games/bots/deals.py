"""Deals that agree with all that a seat has seen, each as likely as any other."""

from collections import defaultdict

import numpy as np

from games.bots.cardsets import Flags, Floats, Ints, members
from games.bots.inference import possible_cards
from games.bots.outlook import outlook_of
from games.bots.position import known_hands
from games.engine import SeatView


def random_deals(view: SeatView, count: int, rng: np.random.Generator) -> Ints:
    """`count` rows of hands as dealt, by seat.

    Each hidden card of a hand is a place to fill. A pile is drawn for each place in turn, weighted
    by the number of ways in which the later places could then be filled. So every deal fits the
    play at the first attempt, however much it has shown about the hands.
    """
    known = known_hands(view)
    places = [seat for seat, hand in enumerate(known) for _ in range(view.cards - hand.bit_count())]
    hands = np.tile(known, (count, 1))
    if not places:
        return hands
    piles, possible = _piles(view, set(places))
    places.sort(key=lambda seat: bool(possible[seat].all()))
    narrowed = sum(not possible[seat].all() for seat in places)
    sizes = [len(cards) for cards in piles]
    ways = _ways(sizes, possible[places[:narrowed]])

    # Each pile is shuffled, and dealt from the top, which is at `left`.
    shuffled = np.zeros((count, len(piles), max(sizes) + 1), np.int64)
    for pile, cards in enumerate(piles):
        shuffled[:, pile, 1 : len(cards) + 1] = rng.permuted(np.tile(cards, (count, 1)), axis=1)
    rows, left = np.arange(count), np.tile(sizes, (count, 1))
    for number, seat in enumerate(places):
        odds = left * possible[seat]
        if number < narrowed:
            after = left[:, None] - np.eye(len(piles), dtype=np.int64)
            odds = odds * ways[number][tuple(np.moveaxis(after, 2, 0))]
        bounds = odds.cumsum(1)
        drawn = (bounds <= rng.random((count, 1)) * bounds[:, -1:]).sum(1)
        hands[:, seat] |= 1 << shuffled[rows, drawn, left[rows, drawn]]
        left[rows, drawn] -= 1
    return hands


def _piles(view: SeatView, seats: set[int]) -> tuple[list[list[int]], Flags]:
    """The hidden cards, grouped by which of these seats may hold them.

    The flags say, by seat and pile, whether the seat may hold the pile's cards.
    """
    outlook = outlook_of(view)
    possible = possible_cards(outlook)
    piles = defaultdict(list)
    for card in members(outlook.unseen & ~outlook.exposed):
        holders = (seat in seats and cards >> card & 1 for seat, cards in enumerate(possible))
        piles[tuple(holders)].append(card)
    return list(piles.values()), np.array(list(piles), bool).T


def _ways(sizes: list[int], possible: Flags) -> list[Floats]:
    """For each place, by the cards left in each pile: the ways to fill all the places after it."""
    shape = tuple(size + 1 for size in sizes)
    left = np.indices(shape, sparse=True)
    ways: list[Floats] = [np.ones(shape)]
    for piles in possible[:0:-1]:
        ways.append(np.zeros(shape))
        for pile in np.flatnonzero(piles):
            ways[-1] += left[pile] * np.roll(ways[-2], 1, pile)
    return ways[::-1]
