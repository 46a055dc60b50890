"""From a trained model to the whole-number network that is served."""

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


def _rounded(weight: Tensor, bias: Tensor, span: int) -> Layer:
    """Each neuron's weights as finely as keeps its sum exact, for inputs within `span`."""
    room = EXACT // span - weight.shape[1]
    one_way = torch.maximum(weight.relu().sum(1), (-weight).relu().sum(1))
    scale = torch.maximum(one_way / room, weight.abs().amax(1) / np.iinfo(np.int16).max)
    scale = scale.clamp(min=1e-12)
    return Layer((weight / scale[:, None]).round().T.numpy(), scale.numpy(), bias.numpy())
