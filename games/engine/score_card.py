"""A game played with real cards, of which only the bids and the tricks are known."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

from games.engine.rules import Rules, TrumpRule, forbidden_bid
from games.engine.wording import Refusal, _

ForetoldTrump: TypeAlias = TrumpRule | Literal["shown"]
"""A rule, or "shown" where no card is left to turn and the dealer shows one instead."""


class Line(Struct, frozen=True):
    """What is written down for one round, by seat."""

    bids: tuple[int | None, ...]
    taken: tuple[int, ...] | None = None


class Reckoning(Struct, frozen=True):
    scores: dict[int, tuple[int, ...]]
    """By round number, for each round that counts."""
    totals: tuple[int, ...]
    finished: bool


class ScoreCard(Struct, frozen=True):
    """Lines may be written in any order, and one beyond the game's end is kept without counting.

    So the same lines give the same game however they arrive, and a correction loses nothing.
    """

    rules: Rules
    first_dealer: int
    lines: Mapping[int, Line]
    """By round number, from 1."""
    ended_after: int | None = None
    """The last round, if the players stopped early."""

    def dealer(self, number: int) -> int:
        return (self.first_dealer + number - 1) % self.rules.seats

    def bidding_order(self, number: int) -> list[int]:
        seats = self.rules.seats
        return [(self.dealer(number) + 1 + place) % seats for place in range(seats)]

    def trump(self, number: int) -> ForetoldTrump:
        """What can be said of a round's trump before it is dealt."""
        rules, rule = self.rules, self.rules.trump_rule(number)
        if rule != "turn" or rules.schedule[number - 1] * rules.seats < len(rules.cards):
            return rule
        return "shown" if rules.dealer_shows else None

    def reckon(self) -> Reckoning:
        scores: dict[int, tuple[int, ...]] = {}
        totals = (0,) * self.rules.seats
        for number, cards in enumerate(self.rules.schedule[: self.ended_after], 1):
            line = self.lines.get(number)
            if line is None or line.taken is None:
                continue
            played = zip(line.bids, line.taken, strict=True)
            scores[number] = tuple(self.rules.score(cards, bid or 0, won) for bid, won in played)
            totals = tuple(map(sum, zip(totals, scores[number], strict=True)))
            last = number == self.ended_after or self.rules.ends_after(number, totals)
            if last and len(scores) == number:
                return Reckoning(scores, totals, finished=True)
        return Reckoning(scores, totals, finished=False)

    def check(self, number: int, line: Line, *, partial: bool, anyway: bool) -> None:
        """Raises `Refusal` if a line cannot be right.

        `partial` allows bids that are not made yet, and `anyway` one that the hook forbids.
        """
        cards, seats = self.rules.schedule[number - 1], self.rules.seats
        made = [bid for bid in line.bids if bid is not None]
        may_lack_bids = partial and line.taken is None
        if len(line.bids) != seats or (len(made) < seats and not may_lack_bids):
            reason = _("Give one bid for each of the %(players)s players.", players=seats)
            raise Refusal("illegal_bid", reason)
        if not all(0 <= bid <= cards for bid in made):
            raise Refusal("illegal_bid", _("Bid from 0 to %(cards)s.", cards=cards))
        if line.taken is not None:
            _check_tricks(line.taken, cards, seats)
        if len(made) == seats and self.rules.is_hooked(cards) and not anyway:
            dealers = made.pop(self.dealer(number))
            if dealers == forbidden_bid(cards, made):
                reason = _(
                    "The hook: the dealer may not bid %(bid)s, "
                    "because the bids would add up to %(cards)s.",
                    bid=dealers,
                    cards=cards,
                )
                raise Refusal("hook", reason)


def _check_tricks(taken: tuple[int, ...], cards: int, seats: int) -> None:
    if len(taken) != seats or not all(0 <= won <= cards for won in taken):
        reason = _(
            "Give the tricks of each of the %(players)s players, from 0 to %(cards)s.",
            players=seats,
            cards=cards,
        )
        raise Refusal("bad_tricks", reason)
    if sum(taken) != cards:
        reason = _(
            "The tricks add up to %(sum)s, but must add up to %(cards)s.",
            sum=sum(taken),
            cards=cards,
        )
        raise Refusal("bad_tricks", reason)
