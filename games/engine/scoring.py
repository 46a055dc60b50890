"""The ways to score a round, and how totals become places."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

ScoringName: TypeAlias = Literal[
    "exact", "trick_points", "five", "doubles", "triples", "squares", "triangular", "ten_times"
]


class Formula(NamedTuple):
    """Points from the bid ``b``, the tricks taken ``t`` and the difference ``d``."""

    written: str
    points: Callable[[int, int, int], int]


class Scoring(NamedTuple):
    made: Formula
    missed: Formula
    made_zero: int | None = None
    """What a made zero is worth, where the formula would give nothing for it."""


_NOTHING = Formula("0", lambda b, t, d: 0)
_TEN_AND_BID = Formula("10 + {b}", lambda b, t, d: 10 + b)
_TEN_AND_SQUARE = Formula("10 + {b}²", lambda b, t, d: 10 + b * b)

SCORINGS: dict[ScoringName, Scoring] = {
    "exact": Scoring(_TEN_AND_BID, _NOTHING),
    "trick_points": Scoring(_TEN_AND_BID, Formula("{t}", lambda b, t, d: t)),
    "five": Scoring(Formula("5 + {b}", lambda b, t, d: 5 + b), Formula("−{d}", lambda b, t, d: -d)),
    "doubles": Scoring(
        Formula("10 + 2 × {b}", lambda b, t, d: 10 + 2 * b),
        Formula("−2 × {d}", lambda b, t, d: -2 * d),
    ),
    "triples": Scoring(
        Formula("10 + 3 × {b}", lambda b, t, d: 10 + 3 * b),
        Formula("−3 × {d}", lambda b, t, d: -3 * d),
    ),
    "squares": Scoring(_TEN_AND_SQUARE, Formula("−{d}²", lambda b, t, d: -d * d)),
    "triangular": Scoring(
        _TEN_AND_SQUARE,
        Formula("−5 × {d} × ({d} + 1) ÷ 2", lambda b, t, d: -5 * d * (d + 1) // 2),
    ),
    "ten_times": Scoring(Formula("10 × {b}", lambda b, t, d: 10 * b), _NOTHING, made_zero=10),
}


def places(totals: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place, from 1. Equal totals share a place."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)
