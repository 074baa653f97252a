"""Adam on standardised features, from a ring of recent samples."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from gridbits.beam import Indices
from solutions.ahc063.inputs import OF_STATES
from solutions.ahc063.network import Network
from solutions.ahc063.tables import Bytes, Floats
from training.ahc063.selfplay import LARGEST_ERROR, OPTIMISM

REMEMBERED = 2_000_000  # Samples.
# An episode's samples are much alike, so the ring takes one in this many, and holds more episodes.
THINNING = 3
REUSE = 5  # How often a remembered sample is trained on, on average.
BATCH = 512


@dataclass
class Learner:
    """Its fields are its whole state, and all can go into a checkpoint."""

    random: np.random.Generator
    mean: Floats  # The first layer sees (features - mean) * scale.
    scale: Floats
    weights: list[Floats]
    slopes: list[Floats]  # Adam's running means of the gradients,
    squares: list[Floats]  # and of their squares.
    features: Bytes
    targets: Floats
    samples: int = 0
    steps: int = 0

    @classmethod
    def create(
        cls,
        features: Bytes,
        start: Network | None,
        hidden: Sequence[int],
        random: np.random.Generator,
    ) -> "Learner":
        """Standardise like `features`, and start from a network or else from random weights.

        `hidden` gives the units of the two layers, at least as many as `start` has. The added
        units have no say at first.
        """
        mean = features[::7].mean(axis=0).astype(np.float32)
        scale = (1 / (features[::7].std(axis=0) + 0.2)).astype(np.float32)
        mean[0], scale[0] = 0, 1  # The constant.
        shapes = [*((out, into) for into, out in pairwise((len(mean), *hidden))), (hidden[1],)]
        weights = [random.standard_normal(s, np.float32) / math.sqrt(s[-1]) for s in shapes]
        if start:
            first = np.hstack([start.from_state, start.from_move])
            first[:, 0] += first @ mean
            seconds, firsts = start.from_first.shape
            weights[1][:seconds] = weights[2][:] = 0
            weights[0][:firsts] = first / scale
            weights[1][:seconds, :firsts] = start.from_first
            weights[2][:seconds] = start.from_second
        slopes, squares = ([np.zeros_like(weight) for weight in weights] for _ in range(2))
        ring = np.zeros((REMEMBERED, len(mean)), np.uint8), np.zeros(REMEMBERED, np.float32)
        return cls(random, mean, scale, weights, slopes, squares, *ring)

    def learn(self, features: Bytes, targets: Floats, rate: float) -> None:
        kept = np.flatnonzero(self.random.random(len(targets)) < 1 / THINNING)
        slots = (self.samples + np.arange(len(kept))) % len(self.targets)
        self.features[slots], self.targets[slots] = features[kept], targets[kept]
        self.samples += len(kept)
        for _ in range(math.ceil(len(kept) * REUSE / BATCH)):
            batch = self.random.integers(0, min(self.samples, len(self.targets)), BATCH)
            self._descend(self._gradients(batch), rate)

    def network(self) -> Network:
        """Return the current weights, with the standardisation folded into the first layer."""
        first = self.weights[0] * self.scale
        first[:, 0] -= first @ self.mean
        from_state, from_move = (part.copy() for part in np.hsplit(first, [len(OF_STATES)]))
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
        for weight, mean, square, slope in zip(
            self.weights, self.slopes, self.squares, gradients, strict=True
        ):
            slope += 1e-12  # An idle unit's moments would sink to denormal numbers, which are slow.
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            weight -= rate * mean / (np.sqrt(square) + 1e-8)
