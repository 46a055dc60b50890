"""A whole game: its rounds in order, and the totals."""

from typing import Self

from msgspec import Struct

from games.engine.phases import Move
from games.engine.round import Round
from games.engine.rules import Rules
from games.engine.shuffle import Deal
from games.engine.wording import Refusal, _


class Game(Struct, frozen=True):
    rounds: tuple[Round, ...]
    """Every round dealt so far. The last is the one on the table."""
    totals: tuple[int, ...]

    @classmethod
    def begun(cls, rules: Rules, deal: Deal) -> Self:
        return cls((Round.dealt(rules, deal),), (0,) * rules.seats)

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def rules(self) -> Rules:
        return self.rounds[-1].rules

    @property
    def scored_rounds(self) -> tuple[Round, ...]:
        return self.rounds if self.round.phase == "over" else self.rounds[:-1]

    @property
    def finished(self) -> bool:
        round_ = self.rounds[-1]
        return round_.phase == "over" and round_.rules.ends_after(len(self.rounds), self.totals)

    def after(self, seat: int, move: Move) -> Self:
        """The game once a seat has made a move. Raises `Refusal` if it is illegal."""
        round_, totals = self.rounds[-1].after(seat, move), self.totals
        if round_.phase == "over":
            totals = tuple(map(sum, zip(totals, round_.scores, strict=True)))
        return type(self)((*self.rounds[:-1], round_), totals)

    def after_deal(self, deal: Deal) -> Self:
        if self.round.phase != "over" or self.finished:
            raise Refusal("out_of_turn", _("It is not time to deal."))
        return type(self)((*self.rounds, Round.dealt(self.rules, deal)), self.totals)
