"""Measure the coach on one core: python -m bench.coach {calibration,reviews,speed} COUNT"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

from games import bots
from games.analysis.findings import Decision, Turn
from games.analysis.hint import hint
from games.analysis.review import review_round
from games.bots.arena.match import Margin, played
from games.engine import PRESETS, Round, Rules, SeatView, deal, make_rules, view_of
from games.engine.phases import Move

PLAYERS = {level: bots.player(version) for level, version in bots.CURRENT.items()}
EXPERT = PLAYERS["expert"]
RIVER = make_rules("river")
TABLES = {
    "The river": RIVER,
    "3 seats, 17 cards": make_rules("pshaw", 3, {"schedule": [17]}),
    "4 seats, 13 cards, must trump": make_rules("pshaw", 4, {"schedule": [13], "must_trump": True}),
    "8 seats, simultaneous bids": make_rules("river", 8, {"bidding": "simultaneous"}),
    "8 seats, forehead": make_rules("boerenbridge", 8, {"schedule": [1]}),
    "5 seats, Pocha, 8 cards": make_rules("pocha", 5, {"schedule": [8]}),
    "2 seats, named trump": make_rules("river", 2, {"schedule": [13], "trump_cycle": ["bidder"]}),
}
LONGEST = make_rules("pshaw", 3, {"schedule": [17] * 60})
BANDS = (0, 0.05, 0.25, 0.45, 0.65, 0.75, 0.85, 0.95, 1)


def dealt(seed: str, rules: Rules, number: int) -> Round:
    return Round.dealt(rules, deal(seed, rules, number))


def turns(round_: Round, player: bots.Bot, others: bots.Bot) -> Iterator[Round]:
    """The round at each turn of seat 0, which `player` takes."""
    while round_.to_move:
        view = view_of(round_, seat := round_.to_move[0])
        if seat == 0 and view.legal:
            yield round_
        mover = others if seat else player
        round_ = round_.after(seat, mover(view) if view.legal else round_.hands[seat][0])


def outcome(round_: Round, move: Move, others: bots.Bot) -> Round:
    """The real deal played out by Expert from seat 0, after this move."""
    return played(round_.after(0, move), [EXPERT, *[others] * (round_.rules.seats - 1)])


def calibration(count: int, against: bots.Level) -> None:
    """One hint a round, two thirds of them on the river. Each of its choices is played out."""
    rng, others = random.Random(against), PLAYERS[against]
    results: dict[tuple[float, bool], list[tuple[float, bool]]] = defaultdict(list)
    gains = []
    for trial in range(count):
        rules = RIVER if trial % 3 else make_rules(rng.choice(list(PRESETS)), rng.randint(2, 6))
        start = dealt(f"{against} {trial}", rules, rng.randint(1, len(rules.schedule)))
        # The first choice from a drawn turn on: how the round ends has no say in which is taken.
        later = list(turns(start, EXPERT, others))[rng.randrange(start.cards) :]
        round_ = next((each for each in later if len(view_of(each, 0).legal) > 1), None)
        if round_ is None:
            continue
        found = hint(view := view_of(round_, 0))
        ends = {move: outcome(round_, move, others) for move in view.legal}
        gains.append(ends[found.best].scores[0] - ends[EXPERT(view)].scores[0])
        for choice in found.choices:
            band, end = max(low for low in BANDS[:-1] if choice.chance >= low), ends[choice.move]
            made = end.bids[0] == end.taken[0]
            results[band, choice.move == found.best].append((choice.chance, made))
    print(f"{len(gains)} hints against {against}: {Margin.of(gains)} a hint over Expert's move")
    print("Said, then came true ± its 95% interval (count), for the best choice and the others:")
    for low, high in pairwise(BANDS):
        cells = (agreement(results[low, best]) for best in (True, False))
        print(f"| {low:.0%} to {high:.0%} |", " | ".join(cells), "|")


def agreement(outcomes: Sequence[tuple[float, bool]]) -> str:
    if not outcomes:
        return ""
    said, true = (fmean(column) for column in zip(*outcomes, strict=True))
    margin = 196 * (said * (1 - said) / len(outcomes)) ** 0.5
    return f"{said:.0%} → {true:.0%} ±{margin:.0f} ({len(outcomes)})"


class Reviewed(NamedTuple):
    decisions: list[Decision]
    regained: int
    """What the better moves score over those played, when the real deals are played out."""
    seconds: float


def review(seed: str, rules: Rules, player: bots.Bot) -> Reviewed:
    """Seat 0's review of a game against Experts."""
    decisions, regained, seconds = [], 0, 0.0
    for number in range(1, len(rules.schedule) + 1):
        faced = list(turns(dealt(seed, rules, number), player, EXPERT))
        views = [view_of(each, 0) for each in faced]
        began = time.process_time()
        found = review_round([Turn(view, player(view), own=True) for view in views], score=0)
        seconds += time.process_time() - began
        decisions += found.priced
        for each in (each for each in found.priced if each.cost):
            round_ = faced[each.step // rules.seats]
            better, made = (outcome(round_, move, EXPERT) for move in (each.best, each.played))
            regained += better.scores[0] - made.scores[0]
    return Reviewed(decisions, regained, seconds)


def careless(view: SeatView) -> Move:
    """Plays at random, so that the most decisions need a second look."""
    return view.legal[random.Random(repr(view)).randrange(len(view.legal))]


def reviews(count: int) -> None:
    for name, player in [*PLAYERS.items(), ("random", careless)]:
        games = [review(f"game {number}", RIVER, player) for number in range(count)]
        lost = Margin.of([-sum(each.cost for each in game.decisions) for game in games])
        faults = fmean(sum(each.cost > 0 for each in game.decisions) for game in games)
        seconds = [game.seconds for game in games]
        print(
            f"{name}: {lost} points a game, in {faults:.1f} decisions;",
            f"{Margin.of([game.regained for game in games])} regained in the real deals;",
            f"median {median(seconds):.1f} s, slowest {max(seconds):.1f} s",
        )


def speed(count: int) -> None:
    for name, rules in TABLES.items():
        starts = (dealt(f"{name} {n}", rules, n % len(rules.schedule) + 1) for n in range(count))
        faced = (round_ for start in starts for round_ in turns(start, EXPERT, EXPERT))
        times = []
        for _ in range(count):
            view, began = view_of(next(faced), 0), time.process_time()
            hint(view)
            times.append((time.process_time() - began) * 1000)
        print(f"{name}: a hint's median is {median(times):.0f} ms, the slowest {max(times):.0f}")
    longest = review("long", LONGEST, PLAYERS["beginner"])
    print(f"A review of 60 rounds of 17 cards takes {longest.seconds:.0f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["calibration", "reviews", "speed"])
    parser.add_argument("count", type=int, help="rounds, games a player, or hints a table")
    parser.add_argument("--against", choices=bots.LEVELS, default="expert")
    asked = parser.parse_args()
    if asked.measure == "calibration":
        calibration(asked.count, asked.against)
    else:
        (reviews if asked.measure == "reviews" else speed)(asked.count)
