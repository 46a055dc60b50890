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
}
TABLES = [
    *[make_rules("river")] * 12,
    make_rules("river", 8, {"bidding": "simultaneous", "hook": False}),
    make_rules("pshaw", 3, {"must_trump": True}),
    make_rules("romanian", 5),
    make_rules("boerenbridge", 6),
]


def digest(player):
    """Of every bid and card, when it has all the seats."""
    moves = []
    for seed, rules in enumerate(TABLES):
        for number in range(1, len(rules.schedule) + 1):
            start = Round.dealt(rules, deal(f"recorded {seed}", rules, number))
            end = played(start, [player] * rules.seats)
            moves += [*map(str, end.bids), *(card for _seat, card in end.plays)]
    return sha256(" ".join(moves).encode()).hexdigest()[:16]


@pytest.mark.parametrize("version", sorted({*RECORDED, *VERSIONS}))
def test_a_version_plays_its_recorded_games(version):
    assert digest(bots.player(version)) == RECORDED.get(version)
