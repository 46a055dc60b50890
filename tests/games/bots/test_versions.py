"""A released version's replies never change. Add a line for a new one, and edit none."""

from hashlib import sha256

import pytest

from games import bots
from games.bots.arena.match import played
from games.bots.versions import VERSIONS
from games.engine import Round, deal, make_rules

RECORDED = {
    "beginner-1": "751b2c2ab63fb008",
    "casual-1": "dd08fd596e4632b8",
    "expert-1": "f1318752c5567fae",
    "beginner-2": "ed4185095946d632",
    "casual-2": "06283d80606a8756",
    "expert-2": "19eb7e8798450b28",
}
TABLES = [
    *[make_rules("river")] * 12,
    make_rules("river", 8, {"bidding": "simultaneous", "hook": False}),
    make_rules("pshaw", 3, {"must_trump": True}),
    make_rules("romanian", 5),
    make_rules("boerenbridge", 6),
]
# The first versions were not made for these.
LATER_TABLES = [
    make_rules("classic", 2),
    make_rules("pocha", 5),
    make_rules("river", 4, {"trump_cycle": ["bidder"], "first_lead": "high_bidder"}),
    make_rules("river", 3, {"points": {"made": {}, "over": {"gap": 2}, "under": {"bid": -1}}}),
]


def digest(player, tables):
    """Of every bid and card, when it has all the seats."""
    moves = []
    for seed, rules in enumerate(tables):
        for number in range(1, len(rules.schedule) + 1):
            start = Round.dealt(rules, deal(f"recorded {seed}", rules, number))
            end = played(start, [player] * rules.seats)
            moves += [*map(str, end.bids), *filter(None, [end.named_trump])]
            moves += [card for _seat, card in end.plays]
    return sha256(" ".join(moves).encode()).hexdigest()[:16]


@pytest.mark.parametrize("version", sorted({*RECORDED, *VERSIONS}))
def test_a_version_plays_its_recorded_games(version):
    tables = TABLES if version.endswith("-1") else TABLES[8:] + LATER_TABLES
    assert digest(bots.player(version), tables) == RECORDED.get(version)
