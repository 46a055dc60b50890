"""From a trained model to the whole-number network that is served, and back."""

import numpy as np
import torch
from torch import Tensor

from games.bots.network import EXACT, MOST_ACTIVATION, MOST_INPUT, OUTPUT_UNIT, Layer, Network
from games.bots.training.model import Model


def exported(model: Model, sample: Tensor) -> Network:
    """`sample` holds typical inputs, whose largest activation sets the scale of them all."""
    with torch.no_grad():
        unit = MOST_ACTIVATION / float(model.trunk(sample).max())
        weight, bias = model.first_layer()
        layers = [_rounded(weight * unit, bias * unit, 2 * MOST_INPUT)]
        layers += [
            _rounded(each.weight, each.bias * unit, MOST_ACTIVATION) for each in model.hidden
        ]
        weight, bias = model.last.weight * OUTPUT_UNIT / unit, model.last.bias * OUTPUT_UNIT
        return Network((*layers, _rounded(weight, bias, MOST_ACTIVATION)))


def start_from(network: Network, model: Model) -> None:
    """Make a fresh model play like the network. Inputs and layers that it adds begin idle."""
    first, *hidden, last = [
        (torch.from_numpy(layer.weight * layer.scale).T, torch.from_numpy(layer.bias))
        for layer in network.layers
    ]
    with torch.no_grad():
        weight = torch.nn.functional.pad(first[0], (0, len(model.mean) - first[0].shape[1]))
        # Muon moves every matrix equally far, so the first is scaled to the size of the next.
        unit = (weight / model.scale).std() / hidden[0][0].std()
        model.first.weight.copy_(weight / model.scale / unit)
        model.first.bias.copy_((first[1] + weight @ model.mean) / unit)
        for layer in model.hidden[len(hidden) :]:
            # A layer of zeros would get no gradient through its ReLU.
            layer.weight.mul_(0.01)
            layer.bias.zero_()
        for layer, (weight, bias) in zip(model.hidden, hidden, strict=False):
            layer.weight.copy_(weight)
            layer.bias.copy_(bias / unit)
        model.last.weight.copy_(last[0] * unit / OUTPUT_UNIT)
        model.last.bias.copy_(last[1] / OUTPUT_UNIT)


def _rounded(weight: Tensor, bias: Tensor, span: int) -> Layer:
    """Each neuron's weights as finely as keeps its sum exact, for inputs within `span`."""
    room = EXACT // span - weight.shape[1]
    one_way = torch.maximum(weight.relu().sum(1), (-weight).relu().sum(1))
    scale = torch.maximum(one_way / room, weight.abs().amax(1) / np.iinfo(np.int16).max)
    scale = scale.clamp(min=1e-12)
    return Layer((weight / scale[:, None]).round().T.numpy(), scale.numpy(), bias.numpy())
