"""The ways to score a round, and how totals become places."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta, Struct

ScoringName: TypeAlias = Literal[
    "exact", "trick_points", "five", "doubles", "triples", "squares", "triangular", "ten_times"
]


MOST_POINTS = 100

Coefficient: TypeAlias = Annotated[int, Meta(ge=-MOST_POINTS, le=MOST_POINTS)]


class Linear(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A base, plus so much for each trick bid (``b``), taken (``t``) and off (``d``)."""

    base: Coefficient = 0
    bid: Coefficient = 0
    taken: Coefficient = 0
    gap: Coefficient = 0

    def points(self, b: int, t: int, d: int) -> int:
        return self.base + self.bid * b + self.taken * t + self.gap * d

    @property
    def written(self) -> str:
        """The sum with places for the letters: "10 + 5 × {b}"."""
        text = str(self.base).replace("-", "−") if self.base else ""
        for factor, letter in ((self.bid, "{b}"), (self.taken, "{t}"), (self.gap, "{d}")):
            if factor:
                plus, minus = (" + ", " − ") if text else ("", "−")
                text += plus if factor > 0 else minus
                text += letter if abs(factor) == 1 else f"{abs(factor)} × {letter}"
        return text or "0"


class Points(Struct, frozen=True, forbid_unknown_fields=True):
    """A family's own scoring: for a made bid, for too many tricks, and for too few."""

    made: Linear = Linear()
    over: Linear = Linear()
    under: Linear = Linear()


class Curve(NamedTuple):
    """A formula that `Linear` cannot say, and the one that comes closest on small numbers."""

    written: str
    points: Callable[[int, int, int], int]
    nearest: Linear


Formula: TypeAlias = Linear | Curve


class Scoring(NamedTuple):
    made: Formula
    over: Formula
    under: Formula
    made_zero: int | None = None
    """What a made zero is worth, where the formula would give nothing for it."""

    @property
    def nearest(self) -> Points:
        """Where a family starts when it changes this scoring into its own."""
        formulas = (self.made, self.over, self.under)
        return Points(*(each.nearest if isinstance(each, Curve) else each for each in formulas))


def _named(made: Formula, missed: Formula, made_zero: int | None = None) -> Scoring:
    return Scoring(made, missed, missed, made_zero)


_TEN_AND_SQUARE = Curve("10 + {b}²", lambda b, t, d: 10 + b * b, Linear(10, bid=2))
_SQUARE = Curve("−{d}²", lambda b, t, d: -d * d, Linear(gap=-2))
_TRIANGLE = Curve("−5 × {d} × ({d} + 1) ÷ 2", lambda b, t, d: -5 * d * (d + 1) // 2, Linear(gap=-7))

SCORINGS: dict[ScoringName, Scoring] = {
    "exact": _named(Linear(10, bid=1), Linear()),
    "trick_points": _named(Linear(10, bid=1), Linear(taken=1)),
    "five": _named(Linear(5, bid=1), Linear(gap=-1)),
    "doubles": _named(Linear(10, bid=2), Linear(gap=-2)),
    "triples": _named(Linear(10, bid=3), Linear(gap=-3)),
    "squares": _named(_TEN_AND_SQUARE, _SQUARE),
    "triangular": _named(_TEN_AND_SQUARE, _TRIANGLE),
    "ten_times": _named(Linear(bid=10), Linear(), made_zero=10),
}


def places(totals: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place, from 1. Equal totals share a place."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)
