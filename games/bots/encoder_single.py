"""`encoder.encode` for a single view, in plain integers: numpy's overhead would be most of a move.

A property test holds the two to the same result.
"""

from functools import cache

import numpy as np

from games.bots.cardsets import NO_SUIT, NUMBER, Ints, at_or_below, highest, lowest, members
from games.bots.encoder import ONE_HOT, PROGRESS, STEPS
from games.bots.outlook import Outlook
from games.bots.simulator import NO_BID
from games.bots.stakes import stakes
from games.engine import winning_play

_STEPS, _ONE_HOT = [row.tobytes() for row in STEPS], [row.tobytes() for row in ONE_HOT]


def suit_order(outlook: Outlook) -> list[int]:
    def priority(suit: int) -> tuple[bool, bool, int, int]:
        holding = outlook.hand >> 16 * suit & 0x1FFF
        return suit == outlook.trump, suit == outlook.led, holding.bit_count(), holding

    return sorted(range(4), key=priority, reverse=True)


def card_slots(outlook: Outlook, order: list[int]) -> dict[int, int]:
    """The slot of each card in the hand."""
    live = outlook.hand | outlook.unseen
    return {
        card: 13 * order.index(card >> 4) + (live >> card + 1 & 0xFFF >> (card & 15)).bit_count()
        for card in members(outlook.hand)
    }


def roles(outlook: Outlook) -> tuple[int, ...]:
    hand, winning = outlook.hand, outlook.hand & outlook.beating
    return winning, highest(hand), lowest(hand), lowest(winning), highest(hand & ~winning)


def inputs(outlook: Outlook, order: list[int], slots: dict[int, int]) -> Ints:
    view, bidding, place, left, _, trump, led, hand, unseen, beating, sure, _ = outlook
    rules, seats = view.rules, view.rules.seats
    simultaneous, behind = rules.bidding == "simultaneous", seats - 1 - place
    chairs = [*range(view.seat, seats), *range(view.seat)]
    bids = [NO_BID if (bid := view.bids[seat]) is None else bid for seat in chairs]
    taken = [view.taken[seat] for seat in chairs]
    needs = [bid - tricks for bid, tricks in zip(bids, taken, strict=True)]
    surplus = sum([need for need in needs if need > 0]) - left

    planes = bytearray(104)
    for card, slot in slots.items():
        planes[slot], planes[52 + slot] = 1, beating >> card & 1
    threats = unseen & beating
    counted = hand, unseen, threats, unseen & ~at_or_below(hand), unseen & at_or_below(lowest(hand))
    counts = [(cards >> 16 * suit & 0x1FFF).bit_count() for suit in order for cards in counted]
    paid, trumps_out = stakes(rules, view.cards), any(c[1] == view.trump for _, c in view.plays)
    facts = [
        *paid[:10],
        *(bidding, trump != NO_SUIT, bidding and rules.is_hooked(view.cards), simultaneous),
        *(rules.is_forehead(view.cards), rules.must_trump, rules.break_trump and not trumps_out),
        *(place == 0, hand & beating != 0, view.cards, left, surplus),
        *(sum(bids) + bids.count(NO_BID) - view.cards, sure, threats.bit_count(), threats == 0),
        *(sum([need > 0 for need in needs[1 : behind + 1]]), needs[1 : behind + 1].count(0)),
        16 * left * (seats - 1) // unseen.bit_count(),
        0 if bidding else paid[4 + bids[0]],
    ]
    parts: list[bytes | bytearray] = [
        planes,
        bytes(counts),
        *[_STEPS[length][:4] for length in counts[:: len(counted)]],
        bytes([suit == led for suit in order]),
        *[_progress(bid, tricks, left) for bid, tricks in zip(bids, taken, strict=True)],
        _progress(NO_BID, 0, left) * (8 - seats),
        _STEPS[behind][:7],
        _others(outlook, order),
        _STEPS[left - 1],
        _STEPS[seats - 3][:5],
        _ONE_HOT[behind],
        _ONE_HOT[min(max(surplus + 4, 0), 7)],
        bytes([fact & 0xFF for fact in facts]),
    ]
    return np.frombuffer(b"".join(parts), np.int8)


@cache
def _progress(bid: int, taken: int, left: int) -> bytes:
    row: bytes = PROGRESS[bid, taken, left].tobytes()
    return row


def _others(outlook: Outlook, order: list[int]) -> bytearray:
    """Who is winning the trick, then the other seats' voids, then their last cards."""
    view, trump = outlook.view, outlook.trump
    seats, must_trump = view.rules.seats, view.rules.must_trump and trump != NO_SUIT
    column = [order.index(suit) for suit in range(4)]
    winner, voids, shown = bytearray(8), bytearray(32), bytearray(32)
    for index, (seat, card) in enumerate(view.plays):
        number, row = NUMBER[card], (seat - view.seat) % seats * 4
        suit = number >> 4
        shown[row + column[suit]] = (number & 15) + 1
        if index % seats == 0:
            led = suit
        elif suit != led:
            voids[row + column[led]] = 1
            if must_trump and suit != trump:
                voids[row + column[trump]] = 1
    for seat, forehead in enumerate(view.foreheads):
        if forehead:
            number = NUMBER[forehead]
            shown[(seat - view.seat) % seats * 4 + column[number >> 4]] = (number & 15) + 1
    if trick := view.trick:
        winner[(winning_play(trick, view.trump)[0] - view.seat) % seats] = 1
    return winner[1:] + voids[4:] + shown[4:]
