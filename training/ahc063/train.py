"""Train AHC063's network by self-play, and write src/solutions/ahc063/weights.py.

    OPENBLAS_NUM_THREADS=1 python -m training.ahc063.train

An episode is one narrow beam search of a fresh case. Afterwards its tree is backed up: a move that
was played is worth the best that followed from it, and one that was not keeps the network's
estimate. Only differences between rivals matter, so each layer's errors are centred.
"""

import argparse
import math
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gridbits.beam import Indices
from onesrc.games.ahc063.generator import generate
from solutions.ahc063 import network as network_module
from solutions.ahc063.features import describe
from solutions.ahc063.layer import Layer, root
from solutions.ahc063.network import Network
from solutions.ahc063.problem import read_problem
from solutions.ahc063.search import Search
from solutions.ahc063.snake import Snake
from solutions.ahc063.tables import Bytes, Floats, Tables

FIRST_SEED = 1_000_000  # Far from every seed that is reported.
HIDDEN = (48, 16)
DISCOUNT = 0.99
# A beam lives on its luckiest states, so the network learns OPTIMISM * log(mean(exp(y / OPTIMISM)))
# of its targets y, which counts a gamble for more than its mean.
OPTIMISM = 1.2
LARGEST_ERROR = 2.5  # In foods; larger errors are clipped.
RANDOM_SHARE = 8  # One move in this many is played by chance, or bad moves would get no targets.
LONGEST_EPISODE = 6  # In moves for each food.
REMEMBERED = 3_000_000  # Samples.
REUSE = 2  # How often a sample is trained on, on average.
BATCH = 512
RATES = (3e-3, 1e-4)  # The learning rate falls geometrically from one to the other.
WARM_UP = 4  # Episodes played by `starter`, which also fix the scale of each feature.
# What `starter` gives for each unit of a move's features, by their index in `describe`: a correct
# meal, a bite, being dirty, a trail laid, followed and given up, and the distances to the tail
# when dirty and to the next meal when clean.
STARTER_WEIGHTS = {5: 1.0, 8: -0.3, 9: -0.8, 10: -0.3, 11: -0.7, 12: -0.7, 22: -0.15, 23: -0.12}
STARTER_BIAS = 100  # Keeps its one unit on the straight part of the rectifier.


class Played(NamedTuple):
    scores: Floats  # Of all the layer's moves; minus infinity where not allowed.
    moves: Indices
    progress: Floats  # Of each move's parent.
    features: Bytes  # (moves, state features + move features)


def start(seed: int) -> Layer:
    problem = read_problem(generate(seed))
    return root(Tables(problem), Snake(problem))


def starter(state_features: int, move_features: int) -> Network:
    """Return a linear judge that plays just well enough to learn from."""
    from_state = np.zeros((1, state_features), np.float32)
    from_move = np.zeros((1, move_features), np.float32)
    from_state[0, 0] = STARTER_BIAS
    from_move[0, list(STARTER_WEIGHTS)] = list(STARTER_WEIGHTS.values())
    return Network(from_state, from_move, np.ones((1, 1), np.float32), np.ones(1, np.float32))


def play(search: Search, width: int, random: np.random.Generator) -> tuple[list[Played], Floats]:
    """Run a search to its end. Return its layers, and the scores of the moves after the last."""
    layers: list[Played] = []
    while True:
        options = search.weigh()
        seen = options.description
        scores = np.where(seen.allowed.ravel(), options.scores, np.float32(-np.inf))
        moves = search.choose(options, width)
        too_long = len(layers) > LONGEST_EPISODE * search.layer.tables.length
        if too_long or len(moves) == 0 or search.finish(options):
            return layers, scores
        chance = random.integers(0, len(scores), len(moves) // RANDOM_SHARE)
        moves = np.union1d(moves, chance[seen.allowed.take(chance) > 0])
        parents = moves % len(seen.progress)
        of_moves = seen.of_moves.reshape(len(seen.of_moves), -1)
        features = np.vstack([seen.of_states.take(parents, axis=1), of_moves.take(moves, axis=1)])
        layers.append(Played(scores, moves, seen.progress[parents], features.T))
        search.play(options, moves)


def back_up(layers: list[Played], scores: Floats) -> Floats:
    """Return a target for every move played, given the `scores` that follow the last layer."""
    targets = []
    for layer in reversed(layers):
        estimate = layer.scores[layer.moves] - layer.progress
        error = DISCOUNT * (scores.reshape(3, -1).max(axis=0) - layer.progress) - estimate
        middle = np.median(error[np.isfinite(error)])
        error = np.clip(error - middle, -LARGEST_ERROR, LARGEST_ERROR)
        error -= OPTIMISM * np.log(np.exp(error / OPTIMISM).mean())
        targets.append(estimate + error)
        scores = layer.scores
        scores[layer.moves] += error
    return np.concatenate(targets[::-1])


class Learner:
    """Adam on standardised features, from a ring of recent samples."""

    def __init__(self, features: Bytes, state_features: int, random: np.random.Generator) -> None:
        self.random, self.state_features = random, state_features
        self.mean = features[::7].mean(axis=0).astype(np.float32)
        self.scale = (1 / (features[::7].std(axis=0) + 0.2)).astype(np.float32)
        self.mean[0], self.scale[0] = 0, 1  # The constant.
        shapes = (HIDDEN[0], features.shape[1]), HIDDEN[::-1], HIDDEN[1:]
        self.weights = [random.standard_normal(s, np.float32) / math.sqrt(s[-1]) for s in shapes]
        self.moments = [(np.zeros_like(w), np.zeros_like(w)) for w in self.weights]
        self.features = np.zeros((REMEMBERED, features.shape[1]), np.uint8)
        self.targets = np.zeros(REMEMBERED, np.float32)
        self.samples = self.steps = 0

    def learn(self, features: Bytes, targets: Floats, rate: float) -> None:
        slots = (self.samples + np.arange(len(targets))) % REMEMBERED
        self.features[slots], self.targets[slots] = features, targets
        self.samples += len(targets)
        for _ in range(int(len(targets) * REUSE / BATCH)):
            batch = self.random.integers(0, min(self.samples, REMEMBERED), BATCH)
            self._descend(self._gradients(batch), rate)

    def network(self) -> Network:
        """Return the current weights, with the standardisation folded into the first layer."""
        first = self.weights[0] * self.scale
        first[:, 0] -= first @ self.mean
        from_state, from_move = (part.copy() for part in np.hsplit(first, [self.state_features]))
        return Network(from_state, from_move, self.weights[1].copy(), self.weights[2].copy())

    def _gradients(self, batch: Indices) -> list[Floats]:
        inputs = self.features.take(batch, axis=0).astype(np.float32)
        inputs -= self.mean
        inputs *= self.scale
        first = inputs @ self.weights[0].T
        first *= (first_on := (first > 0).astype(np.float32))
        second = first @ self.weights[1].T
        second *= (second_on := (second > 0).astype(np.float32))
        error = self.targets.take(batch) - second @ self.weights[2]
        slope = (1 - np.exp(np.minimum(error, LARGEST_ERROR) / OPTIMISM)) / BATCH
        at_second = slope[:, None] * self.weights[2] * second_on
        at_first = at_second @ self.weights[1] * first_on
        return [at_first.T @ inputs, at_second.T @ first, slope @ second]

    def _descend(self, gradients: list[Floats], rate: float) -> None:
        self.steps += 1
        rate *= math.sqrt(1 - 0.999**self.steps) / (1 - 0.9**self.steps)
        for weight, (mean, square), slope in zip(
            self.weights, self.moments, gradients, strict=True
        ):
            slope += 1e-12  # An idle unit's moments would sink to denormal numbers, which are slow.
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            weight -= rate * mean / (np.sqrt(square) + 1e-8)


def train(episodes: int, width: int, output: Path) -> None:
    random = np.random.default_rng(0)
    shape = describe(start(FIRST_SEED))
    seeds = iter(range(FIRST_SEED, FIRST_SEED + WARM_UP + episodes))

    def episode(network: Network) -> tuple[Bytes, Floats, float]:
        search = Search(start(next(seeds)), network)
        layers, scores = play(search, width, random)
        features = np.concatenate([layer.features for layer in layers])
        return features, back_up(layers, scores), len(layers) / search.longest_prefix

    network = starter(len(shape.of_states), len(shape.of_moves))
    opening = [episode(network) for _ in range(WARM_UP)]
    features = np.concatenate([features for features, _, _ in opening])
    learner = Learner(features, len(shape.of_states), random)
    learner.learn(features, np.concatenate([y for _, y, _ in opening]) - STARTER_BIAS, RATES[0])

    paces = []
    for done in range(1, episodes + 1):
        features, targets, pace = episode(learner.network())
        learner.learn(features, targets, RATES[0] * (RATES[1] / RATES[0]) ** (done / episodes))
        paces.append(pace)
        if done % 50 == 0 or done == episodes:
            print(f"{done} episodes: {np.mean(paces[-50:]):.2f} moves a food", file=sys.stderr)
            output.write_text(weights_module(learner.network(), done, width))


def weights_module(network: Network, episodes: int, width: int) -> str:
    lines = [
        '"""The weights of `network.Network`, a row of a matrix to a paragraph.',
        "",
        f"Written by training/ahc063/train.py after {episodes} episodes at width {width}.",
        '"""',
    ]
    for name, matrix in network._asdict().items():
        rows = [[f"{weight:.5f}" for weight in row] for row in np.atleast_2d(matrix)]
        paragraphs = [
            "\n".join(" ".join(row[at : at + 10]) for at in range(0, len(row), 10)) for row in rows
        ]
        lines += ["", f'{name.upper()} = """', "\n\n".join(paragraphs), '"""']
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--episodes", type=int, default=450)
    parser.add_argument("--width", type=int, default=400)
    default_output = Path(network_module.__file__).with_name("weights.py")
    parser.add_argument("--output", type=Path, default=default_output)
    arguments = parser.parse_args()
    train(arguments.episodes, arguments.width, arguments.output)


if __name__ == "__main__":
    main()
