"""The trainer: its gradient, its labels and the weights that it writes."""

import numpy as np
import pytest
from tron_positions import drawn, random_game

from solutions.tron.arrays.engine import NETWORKS
from solutions.tron.arrays.features import describe
from solutions.tron.arrays.network import Network, decode
from solutions.tron.arrays.positions import pack
from training.tron import train
from training.tron.selfplay import play_on


def test_the_gradient_matches_finite_differences():
    random = np.random.default_rng(0)
    features = describe(pack(random_game(0, 4)[:12]), 4)
    data = features.solo, features.pairs, random.dirichlet(np.ones(4), 12).T
    network = Network(*(matrix.astype(float) for matrix in NETWORKS.melee))
    loss, slopes = train.gradient(network, *data)
    for name, matrix in network._asdict().items():
        nudge = 1e-7 * random.normal(size=matrix.shape)
        nudged, _ = train.gradient(network._replace(**{name: matrix + nudge}), *data)
        assert nudged - loss == pytest.approx((getattr(slopes, name) * nudge).sum(), rel=1e-2)


def test_self_play_labels_a_sealed_duel_with_its_winner():
    games = pack([drawn("A..........#B.. ...........####")] * 20)
    _, examples, ended = play_on(NETWORKS, games, 1, 2, [1, 0, 0], np.random.default_rng(0))
    assert ended == 20
    assert len(examples.chances) > 0
    assert (examples.chances[:, 0] > 0.9).all()


def test_exported_weights_decode_to_within_a_step():
    network = train.untrained(4, np.random.default_rng(0))
    network = network._replace(out=network.keep[:1])
    module = {}
    exec(train.export(NETWORKS._replace(melee=network)), module)
    for matrix, decoded in zip(network, decode(module["MELEE"]), strict=True):
        assert abs(matrix - decoded).max() <= abs(matrix).max() / 120
