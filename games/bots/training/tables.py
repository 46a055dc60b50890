"""The tables that the network practises at: mostly the river, and otherwise anything."""

import random
from typing import Any

import numpy as np

from games.bots.cardsets import NO_SUIT, Floats
from games.bots.simulator import Batch, shuffled
from games.bots.stakes import payoffs, swing
from games.engine import PRESETS, Rules, make_rules
from games.engine.rules import FEWEST_SEATS, MOST_SEATS, MOST_SHORT_DECK_SEATS
from games.engine.scoring import SCORINGS

RIVER_SHARE = 0.7  # of rounds; they are short, so this is about 60% of the decisions
OTHER_TABLES = 6000
TURNED_UP = -1


def any_rules(rng: random.Random) -> Rules:
    """A preset at any table, half the time with its options drawn at random."""
    preset = rng.choice(list(PRESETS))
    seats = rng.choice([3, 4, 4, 5, *range(FEWEST_SEATS, MOST_SEATS + 1)])
    options: dict[str, Any] = {}
    if rng.random() < 0.5:
        options = {
            "deck": rng.choice(["full"] * 4 + ["short"]),
            "scoring": rng.choice(list(SCORINGS)),
            "zero": rng.choice(
                [None] * 8 + ["five_plus_cards", 0, 5, 5, 10, 20, rng.randrange(60)]
            ),
            "trump_cycle": rng.choice([(), (), ("S", "H", None)]),
            **rng.choice([{}, {}, {"hook": False}, {"bidding": "simultaneous"}]),
            **{name: rng.random() < 0.3 for name in ("forehead", "must_trump", "break_trump")},
        }
    if seats > MOST_SHORT_DECK_SEATS:
        options["deck"] = "full"
    return make_rules(preset, seats, options)


class Tables:
    def __init__(self, seed: int) -> None:
        self.rng, picker = np.random.default_rng(seed), random.Random(seed)
        river = make_rules("river")
        tables = [(river, cards) for cards in river.schedule]
        self.chances = [RIVER_SHARE / len(tables)] * len(tables)
        self.chances += [(1 - RIVER_SHARE) / OTHER_TABLES] * OTHER_TABLES
        for _ in range(OTHER_TABLES):
            rules = any_rules(picker)
            tables.append((rules, picker.choice(rules.schedule)))
        # The encoder makes suits alike, so the first stands for any that a cycle names.
        cycles = [[0 if suit else NO_SUIT for suit in rules.trump_cycle] for rules, _ in tables]
        self.trumps = np.array([picker.choice(cycle or [TURNED_UP]) for cycle in cycles])
        self.undealt = Batch.undealt(tables)
        scaled = np.array([payoffs(*table) / swing(*table) for table in tables], np.float32)
        self.payoffs = scaled.clip(-4, 4)

    def deal(self, rounds: int) -> tuple[Batch, Floats]:
        """Fresh rounds, and each one's points by bid and tricks, in units of its swing."""
        rows = self.rng.choice(len(self.chances), rounds, p=self.chances)
        return shuffled(self.undealt.take(rows), self.rng, self.trumps[rows]), self.payoffs[rows]
