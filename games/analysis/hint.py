"""Advice on the decision that a seat faces."""

from games.analysis.findings import Hint
from games.analysis.reasons import explain
from games.analysis.survey import survey
from games.engine import SeatView

EFFORT = 6_000
# The standard errors by which the search must prefer a move before it overrules Expert.
MARGIN = 1.0


def hint(view: SeatView, effort: int = EFFORT) -> Hint:
    """The same view always gets the same hint. It must have a legal move."""
    found = survey(view, effort)
    best = found.best(MARGIN)
    move, choices = found.outlook.move(best), found.prospects(best)
    return Hint(move, choices, explain(view, move, choices))
