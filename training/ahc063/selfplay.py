"""One episode: a narrow beam search of a fresh case, and the training targets that it yields.

The search's tree is backed up: a move that was played is worth the best that followed from it, and
one that was not keeps the network's estimate. Only differences between rivals matter, so each
layer's errors are centred.
"""

from random import Random
from typing import NamedTuple

import numpy as np

from gridbits.beam import Indices
from solutions.ahc063.layer import root
from solutions.ahc063.network import Network
from solutions.ahc063.search import Search
from solutions.ahc063.snake import Snake
from solutions.ahc063.tables import Bytes, Floats, Tables
from training.ahc063.problems import draw_problem

DISCOUNT = 0.99
# A beam lives on its luckiest states, so the network learns OPTIMISM * log(mean(exp(y / OPTIMISM)))
# of its targets y, which counts a gamble for more than its mean.
OPTIMISM = 1.2
LARGEST_ERROR = 2.5  # In foods; larger errors are clipped.
RANDOM_SHARE = 8  # One move in this many is played by chance, or bad moves would get no targets.
LONGEST_EPISODE = 6  # In moves for each food.
LONGEST_SNAKE = 135  # An episode ends here, since the solver parks to avoid longer snakes.


class Played(NamedTuple):
    scores: Floats  # Of all the layer's moves; minus infinity where not allowed.
    moves: Indices
    progress: Floats  # Of each move's parent.
    features: Bytes  # (moves, state features + move features)


class Episode(NamedTuple):
    features: Bytes  # (samples, state features + move features)
    targets: Floats
    moves_per_food: float


def episode(seed: int, network: Network, width: int, random: np.random.Generator) -> Episode:
    problem = draw_problem(range(seed, seed + 1), Random(seed))
    search = Search(root(Tables(problem), Snake(problem)), network)
    layers, scores = _play(search, width, random)
    features = np.concatenate([layer.features for layer in layers])
    return Episode(features, back_up(layers, scores), len(layers) / search.longest_prefix)


def _play(search: Search, width: int, random: np.random.Generator) -> tuple[list[Played], Floats]:
    """Run a search to its end. Return its layers, and the scores of the moves after the last."""
    layers: list[Played] = []
    while True:
        options = search.weigh()
        seen = options.description
        scores = np.where(seen.allowed.ravel(), options.scores, np.float32(-np.inf))
        moves = search.choose(options, width)
        too_long = len(layers) > LONGEST_EPISODE * search.layer.tables.length
        too_long |= search.longest_prefix >= LONGEST_SNAKE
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
        finite = error[np.isfinite(error)]
        middle = np.median(finite) if len(finite) else 0
        error = np.clip(error - middle, -LARGEST_ERROR, LARGEST_ERROR)
        error -= OPTIMISM * np.log(np.exp(error / OPTIMISM).mean())
        targets.append(estimate + error)
        scores = layer.scores
        scores[layer.moves] += error
    return np.concatenate(targets[::-1])
