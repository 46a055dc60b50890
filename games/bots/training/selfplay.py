"""Rounds of the network against itself, turned into examples to learn from."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from games.bots.cardsets import Ints
from games.bots.encoder import encode
from games.bots.simulator import Batch, play_out
from games.bots.training.model import Model
from games.bots.training.tables import Tables

LAMBDA = 0.8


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


def self_play(model: Model, tables: Tables, rounds: int, rivalry: float) -> tuple[Examples, float]:
    """Play rounds for examples, and the share of bids made.

    A seat's reward is its points less `rivalry` times the others' mean.
    """
    start, payoffs = tables.deal(rounds)
    steps = []

    def choose(batch: Batch, rows: Ints) -> Ints:
        encoded = encode(batch)
        seen = [torch.from_numpy(np.ascontiguousarray(part)) for part in encoded[:3]]
        log_chances, _, value = model(*seen)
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
    target = (points - rivalry * others).astype(np.float32)
    examples = []
    for chosen, seat, value, taken_then in reversed(steps):
        returns = target[seat]
        target[seat] = LAMBDA * returns + (1 - LAMBDA) * value
        learnt = (returns - value, returns, (taken[seat] - taken_then).astype(np.int64))
        examples.append((*chosen, *map(torch.from_numpy, learnt)))
    made = float((bids == taken)[seated].mean())
    return Examples(*map(torch.cat, zip(*examples, strict=True))), made
