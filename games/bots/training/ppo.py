"""Proximal policy optimisation: one pass over each lot of self-play."""

import torch
from torch import nn

from games.bots.training.model import Model
from games.bots.training.muon import Muon
from games.bots.training.selfplay import Examples

CLIP = 0.2
BATCH = 4096
VALUE_WEIGHT = 1.0
TRICKS_WEIGHT = 0.2


class Learner:
    def __init__(self, model: Model) -> None:
        self.model = model
        matrices = [model.get_parameter(f"hidden.{i}.weight") for i in range(len(model.hidden))]
        matrices.append(model.get_parameter("first.weight"))
        rest = [each for each in model.parameters() if all(each is not m for m in matrices)]
        self.muon, self.adam = Muon(matrices), torch.optim.Adam(rest, betas=(0.9, 0.99))

    def learn(self, examples: Examples, rate: float, entropy_bonus: float) -> float:
        """Update the model, and return the entropy of its moves."""
        self.adam.param_groups[0]["lr"] = rate
        count, spread = len(examples.slot), examples.advantage.std()
        for rows in torch.randperm(count).chunk(max(1, round(count / BATCH))):
            self.model.zero_grad()
            # A quarter of a batch at a time stays in the processor's cache.
            for some in rows.chunk(4):
                lot = Examples(*(part.index_select(0, some) for part in examples))
                log_chances, tricks, value = self.model(lot.inputs, lot.roles, lot.allowed)
                ratio = (log_chances.gather(1, lot.slot)[:, 0] - lot.log_chance).exp()
                advantage = lot.advantage / spread
                gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
                entropy = -(log_chances.exp() * log_chances).sum(1).mean()
                loss = (
                    VALUE_WEIGHT * nn.functional.mse_loss(value, lot.value)
                    + TRICKS_WEIGHT * nn.functional.cross_entropy(tricks, lot.further_tricks)
                    - gain.mean()
                    - entropy_bonus * entropy
                )
                loss.backward()
            self.muon.step(rate)
            self.adam.step()
        return float(entropy.detach())
