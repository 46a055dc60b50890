"""Train a network by self-play on one core: python -m games.bots.training --seed 1 --minutes 90"""

import argparse
import time
from pathlib import Path

import numpy as np
import torch

from games.bots.cardsets import Ints
from games.bots.encoder import encode
from games.bots.simulator import Batch, play_out
from games.bots.training.export import exported
from games.bots.training.model import Model
from games.bots.training.ppo import Learner
from games.bots.training.selfplay import self_play
from games.bots.training.tables import Tables

ROUNDS = 2048
RATE = 2e-3
ENTROPY_BONUS = (0.09, 0.006)
RIVALRY = (0.5, 1.0)


def typical_inputs(tables: Tables) -> torch.Tensor:
    """The inputs met in random play."""
    met = []

    def choose(batch: Batch, _rows: Ints) -> Ints:
        encoded = encode(batch)
        met.append(encoded.inputs)
        # Low bids are the likelier, as at a real table.
        draw = tables.rng.random(encoded.allowed.shape) + 0.3 / (1 + encoded.moves % 16)
        moves: Ints = encoded.moves[np.arange(len(batch)), (draw * encoded.allowed).argmax(1)]
        return moves

    play_out(tables.deal(ROUNDS)[0], choose)
    return torch.from_numpy(np.concatenate(met)).float()


def train(seed: int, minutes: float, out: Path) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    tables = Tables(seed)
    sample = typical_inputs(tables)
    model = Model(sample)
    learner = Learner(model)
    out.mkdir(parents=True, exist_ok=True)
    began, decisions, saved = time.monotonic(), 0, 0
    while (done := (time.monotonic() - began) / 60 / minutes) < 1:
        examples, made = self_play(model, tables, ROUNDS, float(np.interp(done, (0, 0.5), RIVALRY)))
        bonus = float(np.interp(done, (0, 1), ENTROPY_BONUS))
        entropy = learner.learn(examples, RATE * (1 - done), bonus)
        decisions += len(examples.slot)
        if (minute := int(done * minutes)) > saved:
            saved = minute
            exported(model, sample).write(out / f"minute-{minute}.npz")
            print(f"{minute} min: {decisions:,} decisions, {made:.1%} made, entropy {entropy:.2f}")
    exported(model, sample).write(out / "final.npz")
    print(f"Finished after {decisions:,} decisions.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--minutes", type=float, default=90)
    parser.add_argument("--out", type=Path, default=Path("checkpoints"))
    train(**vars(parser.parse_args()))
