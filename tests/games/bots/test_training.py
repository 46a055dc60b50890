"""A few steps of training. This file is collected only where PyTorch is installed."""

import numpy as np
import torch

from games.bots.network import OUTPUT_UNIT
from games.bots.training import tables
from games.bots.training.__main__ import typical_inputs
from games.bots.training.export import exported
from games.bots.training.model import Model
from games.bots.training.ppo import Learner
from games.bots.training.selfplay import self_play


def test_a_few_steps_improve_the_values_and_export_the_same_network(monkeypatch):
    monkeypatch.setattr(tables, "OTHER_TABLES", 20)
    torch.set_num_threads(1)
    torch.manual_seed(1)
    practice = tables.Tables(1)
    sample = typical_inputs(practice)[::20]
    model = Model(sample)
    learner, (examples, _made) = Learner(model), self_play(model, practice, 40, rivalry=1)

    def value_error():
        return (model(*examples[:3])[2] - examples.value).square().mean().item()

    before = value_error()
    for _ in range(4):
        learner.learn(examples, rate=5e-4, entropy_bonus=0.05)
    assert value_error() < before
    served = exported(model, sample).outputs(sample.numpy()) / OUTPUT_UNIT
    assert np.allclose(served, model.last(model.trunk(sample)).detach().numpy(), atol=0.02)
