"""The network whose play the coach imagines at every seat."""

import numpy as np

from games import bots
from games.bots.cardsets import Floats
from games.bots.network import Judgement, shipped
from games.bots.simulator import Batch

# More positions at once than this no longer fit the processor's cache.
_AT_ONCE = 512


def judge(batch: Batch) -> Judgement:
    network = shipped(bots.CURRENT["expert"])
    if len(batch) <= _AT_ONCE:
        return network.judge(batch)
    lots = np.array_split(np.arange(len(batch)), -(-len(batch) // _AT_ONCE))
    judged = [network.judge(batch.take(rows)) for rows in lots]
    return Judgement(*map(np.concatenate, zip(*judged, strict=True)))


def softmax(logits: Floats) -> Floats:
    odds: Floats = np.exp(logits - logits.max(1, keepdims=True))
    odds /= odds.sum(1, keepdims=True)
    return odds
