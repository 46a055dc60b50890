"""Proximal policy optimisation: one pass over each lot of self-play."""

from typing import Any

import torch
from torch.nn.functional import cross_entropy

from games.bots.training.model import CACHED, Model
from games.bots.training.muon import Muon
from games.bots.training.selfplay import Examples

CLIP = 0.2
BATCH = 5120
VALUE_WEIGHT = 1.5
TRICKS_WEIGHT = 0.2


class Learner:
    def __init__(self, model: Model) -> None:
        self.model = model
        matrices = [model.get_parameter(f"hidden.{i}.weight") for i in range(len(model.hidden))]
        matrices.append(model.get_parameter("first.weight"))
        rest = [each for each in model.parameters() if all(each is not m for m in matrices)]
        self.muon, self.adam = Muon(matrices), torch.optim.Adam(rest, betas=(0.9, 0.99))

    def state(self) -> dict[str, Any]:
        momenta = [momentum for _matrix, momentum in self.muon.momenta]
        return {"model": self.model.state_dict(), "adam": self.adam.state_dict(), "muon": momenta}

    def restore(self, state: dict[str, Any]) -> None:
        self.model.load_state_dict(state["model"])
        self.adam.load_state_dict(state["adam"])
        for (_matrix, momentum), saved in zip(self.muon.momenta, state["muon"], strict=True):
            momentum.copy_(saved)

    def learn(self, examples: Examples, rate: float, entropy_bonus: float) -> float:
        """Update the model, and return the entropy of its moves."""
        self.adam.param_groups[0]["lr"] = rate
        count, typical_weight = len(examples.slot), examples.weight.mean()
        for rows in torch.randperm(count).chunk(max(1, round(count / BATCH))):
            self.model.zero_grad()
            for some in rows.split(CACHED):
                lot = Examples(*(part.index_select(0, some) for part in examples))
                log_chances, tricks, value = self.model(lot.inputs, lot.roles, lot.allowed)
                ratio = (log_chances.gather(1, lot.slot)[:, 0] - lot.log_chance).exp()
                advantage, share = lot.advantage, lot.weight / typical_weight
                gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
                entropy = -(log_chances.exp() * log_chances).sum(1)
                loss = (
                    VALUE_WEIGHT * (value - lot.value).square()
                    + TRICKS_WEIGHT * cross_entropy(tricks, lot.further_tricks, reduction="none")
                    - gain
                    - entropy_bonus * entropy
                )
                (loss @ share / len(rows)).backward()
            self.muon.step(rate)
            self.adam.step()
        return float(entropy.detach() @ share / share.sum())
