"""The shipped weights against a golden evaluation, which any mix-up of the inputs changes."""

from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from tron_positions import random_game, roomiest_moves

from solutions.tron.arrays.engine import NETWORKS, WEIGHTS
from solutions.tron.arrays.features import describe
from solutions.tron.arrays.inputs import TABLES
from solutions.tron.arrays.network import logits
from solutions.tron.arrays.positions import pack

# `evaluate` of the shipped weights. New weights need new figures, which the failing test prints.
GOLDEN = {
    2: [3.37136, -3.67644, 3.51711, -4.74242],
    3: [-1.84733, -2.41351, -0.22925, -8.97347],
    4: [17.40372, 6.43678, 29.75927, 1.98204],
}
TOLERANCE = 1e-3


@cache
def all_positions():
    return [each for seed in range(6) for each in random_game(seed, 4, roomiest_moves)]


@cache
def sample(players):
    positions = [each for each in all_positions() if len(each.living()) == players]
    return describe(pack(positions[:: len(positions) // 64][:64]), players)


def evaluate(features):
    """Return each quarter of the positions' logits, summed with weights that tell them apart."""
    parts = np.array_split(logits(NETWORKS, features).astype(float), 4, axis=-1)
    return [round(float((part.ravel() * np.cos(range(part.size))).sum()), 5) for part in parts]


def test_the_shipped_networks_give_the_golden_evaluation():
    values = {players: evaluate(sample(players)) for players in GOLDEN}
    for players, golden in GOLDEN.items():
        assert values[players] == pytest.approx(golden, abs=TOLERANCE), values


@pytest.mark.parametrize("table", TABLES)
def test_swapping_any_two_inputs_fails_the_golden_evaluation(table):
    network, field = table.split()
    players = 2 if network == "duel" else 4
    features, names = sample(players), [feature.name for feature in TABLES[table]]
    inputs = getattr(features, field)
    assert len(names) == len(set(names)) == len(inputs)
    for first, second in combinations(range(len(names)), 2):
        swapped = inputs.copy()
        swapped[[first, second]] = inputs[[second, first]]
        values = evaluate(features._replace(**{field: swapped}))
        assert values != pytest.approx(GOLDEN[players], abs=TOLERANCE), (
            names[first],
            names[second],
        )


def test_the_page_gives_the_commands_that_made_the_weights():
    page = (Path(__file__).parents[2] / "docs/solutions/tron.md").read_text(encoding="utf-8")
    assert WEIGHTS.command.startswith("python -m training.tron.train ")
    assert WEIGHTS.command + "\n" in page
