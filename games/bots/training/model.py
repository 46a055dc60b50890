"""The network as PyTorch trains it. `games.bots.network` runs the same one in integers."""

import torch
from torch import Tensor, nn

from games.bots.encoder import BID_SLOTS, ROLES, SLOTS

WIDTH = 256
RESIDUAL_LAYERS = 4
CACHED = 1024  # positions whose activations fit in the processor's cache together
OUTPUTS = (SLOTS, ROLES * 4, BID_SLOTS, 1)


class Model(nn.Module):  # type: ignore[misc]
    """Gives a logit for each move, a logit for each number of further tricks, and a value."""

    mean: Tensor
    scale: Tensor

    def __init__(self, sample: Tensor) -> None:
        """`sample` holds typical inputs, which set how each is centred and scaled."""
        super().__init__()
        self.register_buffer("mean", sample.mean(0))
        self.register_buffer("scale", 1 / sample.std(0).clamp(min=0.4))
        self.first = nn.Linear(sample.shape[1], WIDTH)
        self.hidden = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in range(RESIDUAL_LAYERS))
        self.last = nn.Linear(WIDTH, sum(OUTPUTS))
        nn.init.zeros_(self.last.weight)
        nn.init.zeros_(self.last.bias)

    def first_layer(self) -> tuple[Tensor, Tensor]:
        """The first weights and biases, with the inputs' centring and scaling folded in."""
        weight = self.first.weight * self.scale
        return weight, self.first.bias - weight @ self.mean

    def trunk(self, inputs: Tensor) -> Tensor:
        state = nn.functional.linear(inputs.float(), *self.first_layer()).relu_()
        for layer in self.hidden:
            state = state + layer(state).relu_()
        return state

    def forward(self, inputs: Tensor, roles: Tensor, allowed: Tensor) -> tuple[Tensor, ...]:
        slots, liking, tricks, value = self.last(self.trunk(inputs)).split(OUTPUTS, 1)
        # A card gains its suit's liking for each role that it has, whatever its slot.
        by_role = (liking.reshape(-1, ROLES, 4, 1) * roles.float()).sum(1).flatten(1)
        logits = slots + nn.functional.pad(by_role, (0, BID_SLOTS))
        return torch.where(allowed, logits, -50.0).log_softmax(1), tricks, value[:, 0]
