import numpy as np
import pytest
from hypothesis import given, settings

from games.bots import encoder_single
from games.bots.cardsets import members
from games.bots.encoder import encode
from games.bots.network import EXACT, MOST_ACTIVATION, MOST_INPUT, WEIGHTS, Network, shipped
from games.bots.outlook import outlook_of
from games.bots.position import current, known_hands
from tests.games.bots.positions import chances, decisions, simulated
from tests.games.engine.tables import any_rules

NETWORKS = [path.stem for path in WEIGHTS.glob("*.npz")]


@settings(max_examples=100)
@given(any_rules(), chances)
def test_a_view_alone_gives_what_the_simulator_makes_of_the_whole_deal(rules, chance):
    network = shipped("expert-2")
    for round_, view in decisions(rules, chance, 5):
        outlook, batch = outlook_of(view), simulated(round_, view)
        order, encoded = encoder_single.suit_order(outlook), encode(batch)
        inputs = encoder_single.inputs(outlook, order, encoder_single.card_slots(outlook, order))
        assert inputs.tolist() == encoded.inputs[0].tolist()
        assert members(outlook.sensible) == sorted(encoded.moves[encoded.allowed])
        assert network.choose(outlook) == network.judge(batch).best[0]


@settings(max_examples=25)
@given(any_rules(), chances)
def test_the_simulators_hidden_cards_do_not_reach_the_network(rules, chance):
    for round_, view in decisions(rules, chance, 3):
        blind = current(view, np.array([known_hands(view)]))
        for part, same in zip(encode(blind), encode(simulated(round_, view)), strict=True):
            assert np.array_equal(part, same)


@pytest.mark.parametrize("name", NETWORKS)
def test_no_input_can_make_a_sum_too_large_to_be_exact(name):
    first, *later = (layer.weight.astype(np.float64) for layer in shipped(name).layers)
    assert np.abs(first).sum(0).max() * MOST_INPUT <= EXACT
    for weight in later:
        one_way = max(weight.clip(min=0).sum(0).max(), -weight.clip(max=0).sum(0).min())
        assert one_way * MOST_ACTIVATION <= EXACT


@pytest.mark.parametrize("name", NETWORKS)
def test_the_order_of_addition_makes_no_difference(name):
    network, rng = shipped(name), np.random.default_rng(1)
    first, *later = network.layers
    inputs = rng.integers(-8, 17, (50, len(first.weight)), np.int8)
    backwards = Network((first._replace(weight=first.weight[::-1].copy()), *later))
    one_by_one = [backwards.outputs(row[::-1]) for row in inputs]
    assert np.array_equal(network.outputs(inputs), one_by_one)


def test_a_network_is_read_as_it_was_written(tmp_path):
    network = shipped("expert-1")
    network.write(tmp_path / "copy.npz")
    for layer, copy in zip(network.layers, Network.read(tmp_path / "copy.npz").layers, strict=True):
        assert all(map(np.array_equal, layer, copy))


def test_the_weights_take_at_most_two_megabytes():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) <= 2_000_000
