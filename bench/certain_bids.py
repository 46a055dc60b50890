"""Count the certain bids thrown away in self-play: python -m bench.certain_bids"""

import argparse
from collections import Counter

from games import bots
from games.bots.arena.match import played
from games.bots.inference import possible_cards
from games.bots.last_two import certain_of_two
from games.bots.lookahead import AgainstAnything
from games.bots.outlook import number_of, outlook_of
from games.bots.versions import VERSIONS
from games.engine import Round, Rules, SeatView, deal, make_rules
from games.engine.phases import Move

# The judge may search far longer than a player, and to the end of any hand.
PLAYS = 5_000


def certain_cards(view: SeatView) -> int:
    outlook = outlook_of(view)
    if not outlook.playing or len(view.legal) == 1 or not 0 <= outlook.need <= outlook.left:
        return 0
    possible = possible_cards(outlook)
    certain = AgainstAnything(outlook, possible).certain_cards()
    if outlook.left == 2 and certain != outlook.legal:
        certain |= certain_of_two(outlook, possible, PLAYS)
    return certain if certain != outlook.legal else 0


def count(version: str, rules: Rules, games: int) -> str:
    """Of the turns at which some cards are certain and some are not, how many get the latter."""
    player, thrown = bots.player(version), Counter[bool]()

    def watched(view: SeatView) -> Move:
        move = player(view)
        if certain := certain_cards(view):
            thrown[not certain >> number_of(move) & 1] += 1
        return move

    for game in range(games):
        for number in range(1, len(rules.schedule) + 1):
            played(Round.dealt(rules, deal(str(game), rules, number)), [watched] * rules.seats)
    return f"{version}: {thrown[True]:,} of {thrown.total():,}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", default="river")
    parser.add_argument("--games", type=int, default=200)
    asked = parser.parse_args()
    for name in VERSIONS:
        print(count(name, make_rules(asked.preset), asked.games))
