"""Compute each review once, in the background, whichever server process is asked for it."""

import logging
import threading
from contextlib import ExitStack, closing

import msgspec
from django.db import Error, connection

from games import models
from games.analysis.findings import Turn
from games.coach import pool, worker
from games.coach.report import Progress
from games.coach.turns import turns_by_round
from games.engine import Game, Refusal
from games.store import clock, log
from games.web import limits

logger = logging.getLogger(__name__)

LEASE = 15_000
"""Milliseconds without progress after which a review counts as abandoned, and may be resumed."""

# This process's reviews. One may queue for longer than a lease, and must not then start twice.
_running_here: set[int] = set()


def review_progress(room: models.Room, seat: int) -> Progress | None:
    """How far a review has got, if some process is working on it now."""
    live = room.reviews.filter(seat=seat, renewed__gt=clock.now() - LEASE)
    done = live.values_list("done", flat=True).first()
    if done is None:
        return None
    total = _rounds_played(room)
    return Progress(seat, done, total) if done < total else None


def _rounds_played(room: models.Room) -> int:
    """The page polls for progress, so only a game that may have ended early is replayed."""
    game = log.load(room.pk).game if room.rules.get("target") else None
    return len(game.rounds if game else room.rules["schedule"])


def request_review(room: models.Room, game: Game, seat: int, asker: str) -> models.Review:
    """A review as it stands. If it is unfinished and its lease has run out, it goes on here."""
    review = room.reviews.filter(seat=seat).first()
    if review and (review.done == len(game.rounds) or review.pk in _running_here):
        return review
    with ExitStack() as cleanup:
        cleanup.enter_context(pool.REVIEWS.slot())
        limits.REVIEWS.spend(asker)
        review, _created = room.reviews.get_or_create(seat=seat, defaults={"renewed": 0})
        unclaimed = room.reviews.filter(seat=seat, renewed__lte=clock.now() - LEASE)
        if unclaimed.update(renewed=clock.now()):
            _running_here.add(review.pk)
            cleanup.callback(_running_here.discard, review.pk)
            turns = turns_by_round(log.read(room.pk), game.rules, seat)
            work = (cleanup.pop_all(), review, game, turns)
            threading.Thread(target=_complete, args=work, name="review", daemon=True).start()
    return review


def _complete(slot: ExitStack, review: models.Review, game: Game, turns: list[list[Turn]]) -> None:
    rounds = list(review.rounds)
    with slot, closing(connection):
        try:
            for done in range(len(rounds), len(turns)):
                score = game.rounds[done].scores[review.seat]
                found = pool.REVIEWS.run(worker.review_round, turns[done], score)
                rounds.append(msgspec.to_builtins(found))
                # Of two processes working on the same review, the first to store a round goes on.
                unchanged = models.Review.objects.filter(pk=review.pk, done=done)
                if not unchanged.update(rounds=rounds, done=done + 1, renewed=clock.now()):
                    return
        except (Refusal, Error) as reason:
            logger.warning("A review stopped, and will resume when next asked for: %s", reason)
