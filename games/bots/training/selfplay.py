"""Rounds of the network against itself, turned into examples to learn from."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from games.bots.cardsets import Ints
from games.bots.encoder import encode
from games.bots.simulator import Batch, play_out
from games.bots.training.model import CACHED, Model
from games.bots.training.tables import Tables

# A move is judged mostly by the value of the seat's next position, which hides much of the luck.
ADVANTAGE_LAMBDA = 0.35
VALUE_LAMBDA = 0.8
KEPT = 0.35


class Examples(NamedTuple):
    """One row a decision."""

    inputs: Tensor
    roles: Tensor
    allowed: Tensor
    slot: Tensor
    log_chance: Tensor
    advantage: Tensor
    value: Tensor
    further_tricks: Tensor
    weight: Tensor  # how many decisions it stands for


def self_play(model: Model, tables: Tables, rounds: int) -> Examples:
    """A seat's reward is its points less the others' mean. Advantages have a spread of 1."""
    start, payoffs = tables.deal(rounds)
    steps = []

    def choose(batch: Batch, rows: Ints) -> Ints:
        encoded = encode(batch)
        seen = [torch.from_numpy(np.ascontiguousarray(part)) for part in encoded[:3]]
        outputs = map(model, *(part.split(CACHED) for part in seen))
        log_chances, _, value = map(torch.cat, zip(*outputs, strict=True))
        cumulative = (log_chances.exp() * seen[2]).cumsum(1)
        draw = (1 - torch.rand(len(rows), 1)) * cumulative[:, -1:]
        slot = torch.searchsorted(cumulative, draw)
        here = np.arange(len(rows))
        chosen = (*seen, slot, log_chances.gather(1, slot)[:, 0])
        steps.append((chosen, (rows, batch.turn), value.numpy(), batch.taken[here, batch.turn]))
        moves: Ints = encoded.moves[here, slot[:, 0].numpy()]
        return moves

    with torch.no_grad():
        bids, taken = play_out(start, choose)
    seated = bids >= 0
    points = payoffs[np.arange(rounds)[:, None], bids, taken] * seated
    others = (points.sum(1, keepdims=True) - points) / (start.seats[:, None] - 1)
    for_value = (points - others).astype(np.float32)
    for_advantage = for_value.copy()
    examples = []
    for chosen, seat, value, taken_then in reversed(steps):
        returns, advantage = for_value[seat], for_advantage[seat] - value
        for_value[seat] = value + VALUE_LAMBDA * (returns - value)
        for_advantage[seat] = value + ADVANTAGE_LAMBDA * advantage
        further = (taken[seat] - taken_then).astype(np.int64)
        learnt = (advantage, returns, further, returns - value)
        examples.append((*chosen, *map(torch.from_numpy, learnt)))
    *columns, value_error = map(torch.cat, zip(*examples, strict=True))
    return _thinned(Examples._make([*columns, torch.ones(len(value_error))]), value_error)


def _thinned(examples: Examples, value_error: Tensor) -> Examples:
    """A sample that favours the decisions with most to teach, weighted so that it has no bias.

    Most moves are obvious and turn out as expected, and learning costs three times what play does.
    """
    spread = examples.advantage.std()
    doubt = 1 - examples.log_chance.exp()
    lesson = torch.hypot(examples.advantage * doubt, value_error / 5) / spread + 0.1 * doubt + 0.03
    chance = (KEPT * lesson / lesson.mean()).clamp(max=1)
    rows = torch.nonzero(torch.rand(len(chance)) < chance)[:, 0]
    weighted = examples._replace(advantage=examples.advantage / spread, weight=1 / chance)
    return Examples(*(part.index_select(0, rows) for part in weighted))
