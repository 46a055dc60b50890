"""What the play so far proves about the hidden hands."""

from typing import Any

from games.bots import guards
from games.bots.cardsets import NUMBER, SUIT_SETS
from games.bots.outlook import Outlook


def lacking(card: Any, led: Any, trumps: Any, beating: Any, must_trump: Any, must_beat: Any) -> Any:
    """The cards that a seat cannot hold, given that it was allowed to play this one.

    All but the two rules are card sets, for one position as integers or for many as arrays.
    `beating` is what would have taken the lead in the trick.
    """
    void = card & led == 0
    could_play = led | trumps * void
    return (
        led * void
        | trumps * (must_trump & void & (card & trumps == 0))
        | (beating & could_play) * (must_beat & (card & beating == 0))
    )


def lacks_by_seat(outlook: Outlook) -> list[int]:
    """The cards that each seat has shown it does not hold, by how it followed to tricks."""
    rules, trumps = outlook.view.rules, SUIT_SETS[outlook.trump]
    seats, must_trump, must_beat = rules.seats, rules.must_trump, rules.must_beat
    lacks = [0] * seats
    for index, (seat, name) in enumerate(outlook.view.plays):
        card = 1 << NUMBER[name]
        if index % seats == 0:
            led, table = SUIT_SETS[NUMBER[name] >> 4], 0
        elif must_beat or not card & led:
            beating = guards.winners(table, led, trumps) if must_beat else 0
            lacks[seat] |= lacking(card, led, trumps, beating, must_trump, must_beat)
        table |= card
    return lacks


def possible_cards(outlook: Outlook) -> list[int]:
    """For each other seat, the unseen cards that it may hold."""
    view = outlook.view
    possible = [outlook.unseen & ~lacks for lacks in lacks_by_seat(outlook)]
    if view.rules.break_trump:
        trumps = (n for n, (_seat, card) in enumerate(view.plays) if card[1] == view.trump)
        # A seat may lead the round's first trump only if it holds nothing else.
        if (first := next(trumps, None)) is not None and first % view.rules.seats == 0:
            possible[view.plays[first][0]] &= SUIT_SETS[outlook.trump]
    for seat in range(view.rules.seats):
        if seat != view.dealer:
            possible[seat] &= ~outlook.exposed
    return possible
