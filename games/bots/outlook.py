"""One seat's view as card sets: what every level works from when it makes a single move."""

from typing import NamedTuple

from games.bots import guards
from games.bots.cardsets import CARD, NO_SUIT, NUMBER, SUIT_CARDS, SUITS, card_set, deck_set
from games.engine import Card, SeatView

_SUIT_CARDS: list[int] = SUIT_CARDS.tolist()


class Outlook(NamedTuple):
    view: SeatView
    bidding: bool
    place: int  # in the order of the bidding or of the trick, from 0
    left: int  # tricks, the open one included
    need: int  # tricks still wanted: negative before bidding, and once the bid is lost
    trump: int
    led: int
    hand: int
    unseen: int
    beating: int  # every card that would take the trick as it stands
    sure_tricks: int
    sensible: int  # the legal moves that pass the guards

    def move(self, number: int) -> int | Card:
        """The engine's move for one of the simulator's numbers."""
        return number if self.bidding else CARD[number]


def outlook_of(view: SeatView) -> Outlook:
    seats, bidding = view.rules.seats, view.bidding
    place = (view.seat - view.dealer - 1) % seats if bidding else len(view.plays) % seats
    left = view.cards - len(view.plays) // seats
    bid = view.bids[view.seat]
    need = -1 if bid is None else bid - view.taken[view.seat]

    # The others' forehead cards are visible and must be played, so they count as on the table.
    first = view.foreheads[(view.dealer + 1) % seats]
    on_table = [card for _seat, card in view.trick] or [c for c in (first, *view.foreheads) if c]
    led = NUMBER[on_table[0]] >> 4 if place and on_table else NO_SUIT
    trump = SUITS.index(view.trump) if view.trump else NO_SUIT
    hand, table = card_set(view.hand), card_set(set(on_table))
    gone = card_set([card for _seat, card in view.plays] + ([view.turn_up] if view.turn_up else []))
    unseen = deck_set(view.rules) & ~(hand | table | gone)

    beating = guards.winners(table, _SUIT_CARDS[led], _SUIT_CARDS[trump])
    sure = guards.top_trumps(hand, unseen, _SUIT_CARDS[trump]).bit_count()
    legal = sum([1 << (move if isinstance(move, int) else NUMBER[move]) for move in view.legal])
    if bidding:
        sensible = guards.sensible_bids(legal, sure)
    else:
        sensible = guards.sensible_cards(legal, beating, need, left, place == 0, place == seats - 1)
    return Outlook(
        view, bidding, place, left, need, trump, led, hand, unseen, beating, sure, sensible
    )
