"""Give each result of a river game its loss, in the background.

The queue is the results that have not been examined, so it outlives a restart. Two processes may
take up the same one, and then both store the same answer.
"""

import logging

import msgspec

from games.coach import pool, worker
from games.engine import Refusal, Rules, make_rules
from games.models import Result
from games.room.kinds import IN_STATISTICS
from games.store import log

logger = logging.getLogger(__name__)

RESULTS_AT_ONCE = 25
FEWEST_SEATS = 3
"""The network that judges the moves never learnt the game for two."""


def rate_latest() -> None:
    """The newest go first, so that a backlog of old games delays nobody who has just played."""
    if not (waiting := Result.objects.filter(examined=False)).exists():
        return
    results = list(waiting.select_related("game__room").order_by("-pk")[:RESULTS_AT_ONCE])
    rules = {result.pk: _rules_if_rated(result) for result in results}
    Result.objects.filter(pk__in=[pk for pk in rules if not rules[pk]]).update(examined=True)
    for result in results:
        if (river := rules[result.pk]) and result.game.room_id:
            events, loss = log.read(result.game.room_id), None
            try:
                loss = pool.REVIEWS.run(worker.loss_of, events, river, result.seat)
            except Refusal:
                return
            except Exception:
                logger.exception("Result %s could not be rated.", result.pk)
            Result.objects.filter(pk=result.pk).update(
                examined=True, loss=msgspec.to_builtins(loss)
            )


def _rules_if_rated(result: Result) -> Rules | None:
    """Only the river as it comes is rated, since any house rule changes what a point is worth."""
    game = result.game
    if not game.room or game.assisted or game.kind not in IN_STATISTICS or result.place is None:
        return None
    rules = msgspec.convert(game.room.rules, Rules)
    rated = rules.seats >= FEWEST_SEATS and rules == make_rules("river", rules.seats)
    return rules if rated else None
