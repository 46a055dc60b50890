"""A trained network, run in numpy so that it gives the same reply on every machine.

Weights and activations are whole numbers held as float32, and small enough that no partial sum
passes 2**24. So a matrix product is exact, whatever order the processor adds in. Every other
step is one correctly rounded operation on one element.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from games.bots import encoder_single
from games.bots.cardsets import Floats, Ints, members
from games.bots.encoder import BID_SLOTS, CARD_SLOTS, ROLES, SLOTS, SUIT_SLOTS, encode
from games.bots.outlook import Outlook
from games.bots.simulator import Batch

EXACT = 2**24
MOST_INPUT = 128
MOST_ACTIVATION = 2047
OUTPUT_UNIT = 1024  # an output of this size is a logit of 1
WEIGHTS = Path(__file__).parent / "weights"

_TRICKS = SLOTS + 4 * ROLES
_ZERO, _MOST = np.zeros(1, np.float32), np.full(1, MOST_ACTIVATION, np.float32)


class Layer(NamedTuple):
    weight: Floats
    scale: Floats
    bias: Floats

    def __call__(self, state: Floats) -> Floats:
        out: Floats = state @ self.weight
        out *= self.scale
        out += self.bias
        return np.rint(out, out=out)


class Judgement(NamedTuple):
    """What a network makes of each position in a batch, for the seat to move."""

    logits: Floats  # by move number; minus infinity where a move is illegal or absurd
    further_tricks: Floats  # logits, by how many more tricks the seat will take
    value: Floats  # the points expected less the others' mean, in units of `stakes.swing`

    @property
    def best(self) -> Ints:
        moves: Ints = self.logits.argmax(1)
        return moves

    @property
    def chances(self) -> Floats:
        """How likely the network is to make each move, by move number."""
        odds: Floats = np.exp(self.logits - self.logits.max(1, keepdims=True))
        odds /= odds.sum(1, keepdims=True)
        return odds


class Network(NamedTuple):
    layers: tuple[Layer, ...]

    @classmethod
    def read(cls, path: Path) -> Self:
        with np.load(path) as stored:
            arrays = [array.astype(np.float32, order="C") for array in stored.values()]
        return cls(tuple(map(Layer, arrays[::3], arrays[1::3], arrays[2::3])))

    def write(self, path: Path) -> None:
        layers = [(weight.astype(np.int16), scale, bias) for weight, scale, bias in self.layers]
        np.savez_compressed(path, *(array for layer in layers for array in layer))

    def outputs(self, inputs: Ints) -> Floats:
        first, *hidden, last = self.layers
        known = inputs[..., : len(first.weight)].astype(np.float32)
        state = np.minimum(np.maximum(first(known), _ZERO), _MOST)
        for layer in hidden:
            state += np.maximum(layer(state), _ZERO)
            np.minimum(state, _MOST, out=state)
        return last(state)

    def judge(self, batch: Batch) -> Judgement:
        """Looks only at what the seat to move may know. No round of the batch may be over."""
        encoded = encode(batch)
        out = self.outputs(encoded.inputs) / OUTPUT_UNIT
        liking = out[:, SLOTS:_TRICKS].reshape(-1, ROLES, 4, 1)
        out[:, :CARD_SLOTS] += (liking * encoded.roles).sum(1).reshape(-1, CARD_SLOTS)
        logits = np.full((len(batch), 64), -np.inf, np.float32)
        rows, slots = np.nonzero(encoded.allowed)
        logits[rows, encoded.moves[rows, slots]] = out[rows, slots]
        return Judgement(logits, out[:, _TRICKS : _TRICKS + BID_SLOTS], out[:, -1])

    def choose(self, outlook: Outlook) -> int:
        """The move that `judge` would call best, several times faster for one position."""
        logits, _further_tricks = self.weigh(outlook)
        return max(logits, key=logits.__getitem__)

    def weigh(self, outlook: Outlook) -> tuple[dict[int, float], list[float]]:
        """One position's logits: of each sensible move, and of each number of further tricks."""
        order = encoder_single.suit_order(outlook)
        slots = encoder_single.card_slots(outlook, order)
        outputs = self.outputs(encoder_single.inputs(outlook, order, slots))
        out: list[float] = (outputs / OUTPUT_UNIT).tolist()
        tricks = out[_TRICKS : _TRICKS + BID_SLOTS]
        if outlook.bidding:
            return {bid: out[CARD_SLOTS + bid] for bid in members(outlook.sensible)}, tricks
        if not outlook.playing:
            return {suit: out[SUIT_SLOTS][order.index(suit)] for suit in range(4)}, tricks
        roles = encoder_single.roles(outlook)

        def logit(card: int) -> float:
            liking = out[SLOTS + slots[card] // 13 : _TRICKS : 4]
            return out[slots[card]] + sum([liking[i] for i in range(ROLES) if roles[i] >> card & 1])

        return {card: logit(card) for card in members(outlook.sensible)}, tricks


@cache
def shipped(name: str) -> Network:
    """The network of that name in the package, read on first use."""
    return Network.read(WEIGHTS / f"{name}.npz")
