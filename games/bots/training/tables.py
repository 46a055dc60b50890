"""The tables that the network practises at: mostly the river, and otherwise anything."""

import random
from typing import Any

import numpy as np

from games.bots.cardsets import NO_SUIT, Floats
from games.bots.simulator import NAMED, TURNED, Batch, shuffled
from games.bots.stakes import offset, payoffs, swing
from games.engine import PRESETS, Refusal, Rules, make_rules
from games.engine.rules import FEWEST_SEATS, MOST_SEATS, MOST_SHORT_DECK_SEATS
from games.engine.scoring import SCORINGS

RIVER_SHARE = 0.68  # of rounds; they are short, so this is about 60% of the decisions
OTHER_TABLES = 8000
# The encoder makes suits alike, so the first stands for any that a cycle names.
_TRUMPS = {"turn": TURNED, "bidder": NAMED, None: NO_SUIT}


def any_points(rng: random.Random) -> dict[str, dict[str, int]]:
    """Usually a scoring that a family might keep, and now and then any numbers at all."""
    if rng.random() < 0.25:
        terms = ("base", "bid", "taken", "gap")
        return {
            result: {term: rng.randint(-10, 10) for term in rng.sample(terms, rng.randrange(3))}
            for result in ("made", "over", "under")
        }
    step = rng.choice([1, 1, 2, 3, 5, 10])
    misses = [{}, {"gap": -step}, {"taken": 1}, {"bid": -step}, {"base": -rng.choice([5, 10])}]
    over = rng.choice(misses)
    return {
        "made": {"base": rng.choice([0, 1, 5, 10, 10, 20]), "bid": rng.choice([1, step, step])},
        "over": over,
        "under": rng.choice([over, rng.choice(misses)]),
    }


def any_rules(rng: random.Random) -> Rules:
    """A preset at any table, half the time with its options drawn at random."""
    preset = rng.choice([*PRESETS, "pocha"])
    seats = rng.choice([2, 3, 4, 4, 4, 5, *range(FEWEST_SEATS, MOST_SEATS + 1)])
    options: dict[str, Any] = {}
    if rng.random() < 0.5:
        switches = ("forehead", "must_trump", "break_trump", "must_beat", "dealer_shows")
        options = {
            "deck": rng.choice(["full"] * 6 + ["short", "spanish"]),
            "zero": rng.choice(
                [None] * 12 + ["five_plus_cards", 0, 5, 5, 10, 20, rng.randrange(60)]
            ),
            "trump_cycle": rng.choice([(), (), ("turn", "H", None), ("bidder", "bidder", "turn")]),
            "first_lead": rng.choice(["left_of_dealer"] * 3 + ["dealer", "high_bidder"]),
            **rng.choice([{"scoring": rng.choice(list(SCORINGS))}, {"points": any_points(rng)}]),
            **rng.choice([{}, {}, {"hook": False}, {"bidding": "simultaneous"}]),
            **{name: rng.random() < 0.2 for name in switches},
        }
    elif rng.random() < 0.15:
        lead = rng.choice(["left_of_dealer", "high_bidder"])
        options = {"trump_cycle": ("bidder",), "first_lead": lead}
    if seats > MOST_SHORT_DECK_SEATS and preset != "pocha":
        options["deck"] = "full"
    try:
        return make_rules(preset, seats, options)
    except Refusal:
        return any_rules(rng)


class Tables:
    def __init__(self, seed: int, others: int = OTHER_TABLES) -> None:
        self.rng, picker = np.random.default_rng(seed), random.Random(seed)
        river = make_rules("river")
        tables = [(river, cards) for cards in river.schedule]
        self.chances = [RIVER_SHARE / len(tables)] * len(tables)
        self.chances += [(1 - RIVER_SHARE) / others] * others
        for _ in range(others):
            rules = any_rules(picker)
            tables.append((rules, picker.choice(rules.schedule)))
        trumps = [picker.choice(rules.trump_cycle or ["turn"]) for rules, _ in tables]
        self.trumps = np.array([_TRUMPS.get(trump, 0) for trump in trumps])
        self.undealt = Batch.undealt(tables)
        scaled = [(payoffs(*table) - offset(*table)) / swing(*table) for table in tables]
        self.payoffs = np.array(scaled, np.float32).clip(-4, 4)

    def deal(self, rounds: int) -> tuple[Batch, Floats]:
        """Fresh rounds, and each one's points by bid and tricks, in units of its swing."""
        rows = self.rng.choice(len(self.chances), rounds, p=self.chances)
        return shuffled(self.undealt.take(rows), self.rng, self.trumps[rows]), self.payoffs[rows]
