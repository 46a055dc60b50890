"""Deals that follow from a seed, so that anyone can check them once the seed is shown."""

from hashlib import sha256

from msgspec import Struct

from games.engine.cards import Card, Suit, in_order, suit_of
from games.engine.rules import Rules


class Deal(Struct, frozen=True):
    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    turn_up: Card | None
    trump: Suit | None


def seed_hash(seed: str) -> str:
    """What a table shows before the first deal, binding it to its seed."""
    return _digest(seed)


def deal(seed: str, rules: Rules, number: int) -> Deal:
    """Round `number`, from 1. The deck is sorted by the SHA-256 of "seed:number:card"."""
    seats, cards = rules.seats, rules.schedule[number - 1]
    dealer = (int(_digest(f"{seed}:dealer"), 16) + number - 1) % seats
    deck = sorted(rules.cards, key=lambda card: _digest(f"{seed}:{number}:{card}"))
    hands = tuple(in_order(deck[seat * cards : (seat + 1) * cards]) for seat in range(seats))
    if rules.trump_cycle:
        return Deal(dealer, hands, None, rules.trump_cycle[(number - 1) % len(rules.trump_cycle)])
    if seats * cards == len(deck):
        return Deal(dealer, hands, None, None)
    turn_up = deck[seats * cards]
    return Deal(dealer, hands, turn_up, suit_of(turn_up))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
