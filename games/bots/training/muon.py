"""The Muon optimiser in float32. PyTorch's own works in bfloat16, which most CPUs emulate."""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.9
WEIGHT_DECAY = 0.1


def _orthogonal(matrix: Tensor) -> Tensor:
    """A wide matrix with its singular values brought near 1, by Newton-Schulz steps."""
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(4):
        gram = matrix @ matrix.T
        polynomial = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, polynomial, matrix, beta=3.4445)
    return matrix


class Muon:
    def __init__(self, matrices: Iterable[Tensor]) -> None:
        self.momenta = [(matrix, torch.zeros_like(matrix)) for matrix in matrices]

    def step(self, rate: float) -> None:
        """Move each matrix about as far as Adam would at this learning rate."""
        with torch.no_grad():
            for matrix, momentum in self.momenta:
                assert matrix.grad is not None
                momentum.mul_(MOMENTUM).add_(matrix.grad)
                update = _orthogonal(matrix.grad.add(momentum, alpha=MOMENTUM))
                matrix.mul_(1 - rate * WEIGHT_DECAY)
                matrix.sub_(update, alpha=rate * 0.2 * max(matrix.shape) ** 0.5)
