"""Measure the coach on one core: python -m bench.coach calibration | reviews | speed"""

import argparse
import os
import random
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean, median, stdev

from games import bots
from games.bots.advice.findings import RoundReview, Turn
from games.coach import worker
from games.engine import PRESETS, Round, Rules, SeatView, deal, make_rules, view_of

RIVER = make_rules("river")
TABLES = {
    "The river": RIVER,
    "3 seats, 17 cards": make_rules("pshaw", 3, {"schedule": [17]}),
    "4 seats, 13 cards, must trump": make_rules("pshaw", 4, {"schedule": [13], "must_trump": True}),
    "8 seats, simultaneous bids": make_rules("river", 8, {"bidding": "simultaneous"}),
    "8 seats, forehead": make_rules("boerenbridge", 8, {"schedule": [1]}),
}
LONGEST = make_rules("pshaw", 3, {"schedule": [17] * 60})
BANDS = (0.05, 0.2, 0.35, 0.5, 0.65, 0.75, 0.85, 0.95, 1.01)


def level(name: bots.Level) -> bots.Player:
    return bots.player(bots.CURRENT[name])


def positions(round_: Round, first: bots.Player, others: bots.Player) -> Iterator[Round]:
    """The round at each turn until its end, with one player in seat 0 and another elsewhere."""
    yield round_
    while round_.to_move:
        view = view_of(round_, seat := round_.to_move[0])
        player = others if seat else first
        round_ = round_.after(seat, player(view) if view.legal else round_.hands[seat][0])
        yield round_


def dealt(seed: str, rules: Rules, number: int) -> Round:
    return Round.dealt(rules, deal(seed, rules, number))


def calibration(count: int, against: bots.Level) -> None:
    """One hint a round. Each of its choices is then played out, with Expert in the hinted seat."""
    rng, expert, others = random.Random(against), level("expert"), level(against)
    results: dict[tuple[float, bool], list[tuple[float, bool]]] = defaultdict(list)
    for trial in range(count):
        rules = RIVER if trial % 3 else make_rules(rng.choice(list(PRESETS)), rng.randint(3, 6))
        start = dealt(f"{against} {trial}", rules, rng.randint(1, len(rules.schedule)))
        turns = [each for each in positions(start, expert, others) if view_of(each, 0).legal]
        # Stopping at the first choice after a drawn turn does not depend on how the round goes on.
        later = turns[rng.randrange(max(len(turns) - 1, 1)) :]
        round_ = next((each for each in later if len(view_of(each, 0).legal) > 1), later[-1])
        hint = worker.hint(view_of(round_, 0))
        for choice in hint.choices:
            *_, end = positions(round_.after(0, choice.move), expert, others)
            band = next(top for top in BANDS if choice.chance < top)
            outcome = (choice.chance, end.bids[0] == end.taken[0])
            results[band, choice.move == hint.best].append(outcome)
    print(f"Against {against}: said, came true ± 95% (count), for the best and the other choices")
    for bottom, top in zip((0, *BANDS), BANDS, strict=False):
        cells = (agreement(results[top, best]) for best in (True, False))
        print(f"| {bottom:.0%} to {min(top, 1):.0%} |", " | ".join(cells), "|")


def agreement(outcomes: Sequence[tuple[float, bool]]) -> str:
    if not outcomes:
        return ""
    said, true = (fmean(column) for column in zip(*outcomes, strict=True))
    margin = 196 * (said * (1 - said) / len(outcomes)) ** 0.5
    return f"{said:.0%}, {true:.0%} ±{margin:.0f} ({len(outcomes)})"


def review(seed: str, rules: Rules, player: bots.Player) -> tuple[list[RoundReview], float]:
    """Seat 0's review of a game against Experts, and the seconds of processor that it took."""
    games = []
    for number in range(1, len(rules.schedule) + 1):
        played = list(positions(dealt(seed, rules, number), player, level("expert")))
        views = (view_of(each, 0) for each in played)
        turns = [Turn(view, player(view), own=True) for view in views if view.legal]
        games.append((turns, played[-1].scores[0]))
    began = time.process_time()
    return [worker.review_round(*each) for each in games], time.process_time() - began


def careless(view: SeatView) -> int | str:
    """Plays at random, so that nearly every decision needs a second look."""
    return random.Random(repr(view)).choice(view.legal)


def reviews(count: int) -> None:
    players: dict[str, bots.Player] = {name: level(name) for name in bots.LEVELS}
    for name, player in (players | {"random": careless}).items():
        games = [review(f"game {number}", RIVER, player) for number in range(count)]
        lost = [-sum(each.decisions for each in rounds) for rounds, _ in games]
        verdicts = Counter(
            decision.verdict for rounds, _ in games for each in rounds for decision in each.priced
        )
        errors = verdicts.total() - verdicts["best"] - verdicts["close"]
        seconds = [seconds for _, seconds in games]
        print(
            f"{name}: {fmean(lost):.1f} ±{1.96 * stdev(lost) / count**0.5:.1f} points lost a game,",
            f"in {errors / count:.1f} of {verdicts.total() / count:.0f} decisions;",
            f"median {median(seconds):.1f} s, slowest {max(seconds):.1f} s",
        )


def speed(count: int) -> None:
    expert = level("expert")
    for name, rules in TABLES.items():
        seconds: list[float] = []
        for number in range(count):
            start = dealt(f"{name} {number}", rules, number % len(rules.schedule) + 1)
            views = [view_of(each, 0) for each in positions(start, expert, expert)]
            for view in (view for view in views if view.legal):
                began = time.process_time()
                worker.hint(view)
                seconds.append(time.process_time() - began)
            if len(seconds) >= count:
                break
        print(f"{name}: median {median(seconds) * 1000:.0f} ms, slowest {max(seconds) * 1000:.0f}")
    print(f"Review of 60 rounds of 17 cards: {review('long', LONGEST, level('beginner'))[1]:.0f} s")


if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["calibration", "reviews", "speed"])
    parser.add_argument("count", type=int, help="hints, games a player, or hints a table")
    parser.add_argument("--against", choices=bots.LEVELS, default="expert")
    asked = parser.parse_args()
    if asked.measure == "calibration":
        calibration(asked.count, asked.against)
    else:
        (reviews if asked.measure == "reviews" else speed)(asked.count)
