"""Measure the skill figure on one core: python -m bench.skill"""

import argparse
import random
import time
from collections.abc import Sequence
from itertools import chain, product
from statistics import correlation, fmean, median, stdev
from typing import NamedTuple

from bench.coach import EXPERT, PLAYERS, careless, dealt, outcome, turns

# isort: split
# `games.bots` has limited numpy to one thread by now.
import numpy as np

from games.analysis import skill
from games.analysis.expert import softmax
from games.analysis.findings import Loss, Turn
from games.analysis.review import price
from games.bots import Bot
from games.bots.arena.match import Margin
from games.bots.cardsets import Ints, members
from games.bots.network import shipped
from games.bots.outlook import outlook_of
from games.bots.simulator import TURNED, Batch, play_out, shuffled
from games.bots.stakes import payoffs
from games.engine import Round, Rules, make_rules, view_of

DRAWS, MOST_GAMES = 5_000, 200


class Played(NamedTuple):
    """Seat 0's game against Experts."""

    faced: list[tuple[Round, Turn]]
    score: int
    loss: Loss
    seconds: float


def play(seed: str, rules: Rules, player: Bot) -> Played:
    faced, score = [], 0
    for number in range(1, len(rules.schedule) + 1):
        for round_ in turns(dealt(seed, rules, number), player, EXPERT):
            faced.append((round_, Turn(view := view_of(round_, 0), player(view), own=True)))
        score += outcome(round_, faced[-1][1].played, EXPERT).scores[0]
    began = time.process_time()
    loss = skill.loss_of([turn for _round, turn in faced])
    assert loss
    return Played(faced, score, loss, time.process_time() - began)


def regained(game: Played) -> int:
    """What the better moves score over those made, when the real deals are played out."""
    total = 0
    for round_, turn in game.faced:
        if slip := skill.slip_in(turn):
            moves = outlook_of(turn.view).move(slip.better), turn.played
            better, made = (outcome(round_, move, EXPERT).scores[0] for move in moves)
            total += better - made
    return total


def in_order(samples: Sequence[Sequence[float]]) -> dict[int, float]:
    """For each number of games, how often so many drawn from each sample have rising totals."""
    rng = np.random.default_rng(0)
    totals = [rng.choice(sample, (DRAWS, MOST_GAMES)).cumsum(1) for sample in samples]
    return dict(enumerate((np.diff(totals, axis=0) > 0).all(0).mean(0), 1))


def measure(games: int, reviews: int, rules: Rules) -> None:
    shipped(skill.VERSION)
    played = {}
    for name, player in [*PLAYERS.items(), ("random", careless)]:
        seeds = [f"skill {name} {n}" for n in range(games if name in PLAYERS else games // 4)]
        played[name] = own = [play(seed, rules, player) for seed in seeds]
        print(
            f"{name}: loss {Margin.of([game.loss.total for game in own])},",
            f"bidding {fmean(game.loss.bidding for game in own):.1f},",
            f"play {fmean(game.loss.play for game in own):.1f};",
            f"regained {Margin.of([regained(game) for game in own])};",
            f"score {Margin.of([game.score for game in own])}",
        )
    times = [game.seconds * 1000 for game in chain(*played.values())]
    print(f"A game takes {median(times):.0f} ms at the median, and {max(times):.0f} ms at most")

    levels = [played[level] for level in reversed(PLAYERS)]
    by_loss = in_order([[game.loss.total for game in own] for own in levels])
    by_score = in_order([[-game.score for game in own] for own in levels])
    for name, right in ("loss", by_loss), ("score", by_score):
        needed = next((n for n in right if right[n] >= 0.9), f"over {MOST_GAMES}")
        print(f"By {name}, five games are in order {right[5]:.1%} of the time; 90% takes {needed}")
    if reviews:
        compare([game for own in levels for game in own[:reviews]])


def compare(games: Sequence[Played]) -> None:
    costs = []
    for game in games:
        decisions = [turn for _round, turn in game.faced if len(turn.view.legal) > 1]
        costs.append(sum(price(turn.view, turn.played).cost for turn in decisions))
    losses = [game.loss.total for game in games]
    gaps = [loss - cost for loss, cost in zip(losses, costs, strict=True)]
    print(
        f"Against {len(games)} reviews: correlation {correlation(losses, costs):.2f};",
        f"means {fmean(losses):.1f} and {fmean(costs):.1f}; the gap's deviation {stdev(gaps):.1f}",
    )


def fit(games: int, rules: Rules) -> None:
    """Try a random other move at each decision of the network's own games, and play both out."""
    network, rng, chooser = shipped(skill.VERSION), np.random.default_rng(0), random.Random(0)
    rounds = Batch.undealt([(rules, cards) for cards in rules.schedule * games])
    table, found = payoffs(rules, max(rules.schedule)), []

    def points_after(batch: Batch, moves: Ints) -> Ints:
        rows = np.arange(len(batch))
        (after := batch.take(rows)).step(moves)
        bids, taken = play_out(after, lambda later, _rows: network.judge(later).best)
        points: Ints = table[bids, taken][rows, batch.turn]
        return points

    def choose(batch: Batch, _rows: Ints) -> Ints:
        rows, judged = np.arange(len(batch)), network.judge(batch)
        others = batch.legal() & ~(1 << judged.best)
        other = np.array([chooser.choice(members(int(moves))) for moves in others])
        bid = np.where(batch.bidding, judged.best, batch.bids[rows, batch.turn])
        need = bid - batch.taken[rows, batch.turn]
        stake = softmax(judged.further_tricks)[rows, need] * (need >= 0) * table[bid, bid]
        shortfall = judged.logits.max(1) - judged.logits[rows, other]
        lost = points_after(batch, judged.best) - points_after(batch, other)
        leads = ~batch.bidding & (batch.trick == 0)
        found.append(np.stack([batch.bidding, leads, shortfall, stake, lost]))
        return judged.best

    play_out(shuffled(rounds, rng, np.full(len(rounds), TURNED)), choose)
    bidding, leads, shortfall, stake, lost = np.concatenate(found, 1)
    for name, kind in ("Bids", bidding == 1), ("Cards", bidding == 0):
        rows = kind & np.isfinite(shortfall)
        errors = {
            curve: np.mean((stake * skill.share_lost(shortfall, *curve) - lost)[rows] ** 2)
            for curve in product(range(10, 30), (1.25, 1.5, 1.75, 2))
        }
        print(f"{name}, {rows.sum()}: scale and steepness {min(errors, key=errors.__getitem__)}")
    low = (leads == 1) & np.isinf(shortfall)
    print(f"Low leads, {low.sum()}: share {lost[low].sum() / stake[low].sum():.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each level")
    parser.add_argument("--reviews", type=int, default=15, help="games reviewed for each level")
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--fit", action="store_true", help="fit the estimate's constants instead")
    asked = parser.parse_args()
    river = make_rules("river", asked.seats)
    if asked.fit:
        fit(asked.games, river)
    else:
        measure(asked.games, asked.reviews, river)
