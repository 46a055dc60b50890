"""Time each level's moves, from a seat's view to its reply: python -m bench.cpu_move"""

from statistics import fmean, quantiles
from time import perf_counter

from games import bots
from games.bots.arena.match import played
from games.engine import Card, Round, Rules, SeatView, deal, make_rules

MOVES = 20_000
TABLES = {
    "the river": make_rules("river"),
    "3 seats, 17 cards": make_rules("pshaw", 3, {"schedule": [17]}),
    "8 seats": make_rules("river", 8),
    "2 seats, 13 cards": make_rules("river", 2, {"schedule": [13]}),
    "Pocha": make_rules("pocha"),
}


def milliseconds(player: bots.Bot, rules: Rules) -> list[float]:
    """The time of each move in whole games, leaving out those with one legal choice."""
    times: list[float] = []

    def timed(view: SeatView) -> int | Card:
        began = perf_counter()
        move = player(view)
        if len(view.legal) > 1:
            times.append(1000 * (perf_counter() - began))
        return move

    while len(times) < MOVES:
        seed = str(len(times))
        for number in range(1, len(rules.schedule) + 1):
            played(Round.dealt(rules, deal(seed, rules, number)), [timed] * rules.seats)
    return times


if __name__ == "__main__":
    for level in bots.LEVELS:
        for name, rules in TABLES.items():
            times = milliseconds(bots.player(bots.CURRENT[level]), rules)
            slow = quantiles(times, n=100)[-1]
            print(f"{level}, {name}: mean {fmean(times):.3f} ms, 99th percentile {slow:.3f} ms")
