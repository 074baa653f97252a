"""Beam search in which a layer is a set of arrays, so that no step loops over states. Needs numpy.

A layer's candidates are given as parallel arrays, and a selection returns indices into them.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.intp]
Scores = NDArray[np.float32]

SLOTS_PER_CANDIDATE = 4


def best(scores: Scores, count: int) -> Indices:
    """Return, in increasing order, the indices of the `count` highest scores, or of all of them.

    Of equal scores at the cut, the first are kept. `count` must be positive. Cost: O(n).
    """
    surplus = len(scores) - count
    if surplus <= 0:
        return np.arange(len(scores))
    cut = np.partition(scores, surplus)[surplus]
    kept: Indices = (scores >= cut).nonzero()[0]
    if len(kept) > count:
        ties = (scores.take(kept) == cut).nonzero()[0]
        kept = np.delete(kept, ties[count - len(kept) :])
    return kept


def distinct(scores: NDArray[Any], hashes: NDArray[np.uint64]) -> Indices:
    """Return, in increasing order, the candidates that are not a worse copy of another.

    The best candidate of each hash is always kept. Its copies go unless a better stranger has their
    slot of the table, as about one in eight has. The high bits of a hash must be well mixed.
    Cost: O(n), with no sort; fast from numpy 1.25.
    """
    bits = (len(scores) * SLOTS_PER_CANDIDATE).bit_length() or 1
    slots = (hashes >> np.uint64(64 - bits)).view(np.int64)
    highest = np.empty(1 << bits, scores.dtype)
    highest[slots] = scores
    np.maximum.at(highest, slots, scores)
    leaders = (highest.take(slots) == scores).nonzero()[0]
    owners = np.empty(1 << bits, np.int32)  # Every slot that is read has a leader to write it.
    owners[slots.take(leaders)] = leaders
    owner = owners.take(slots)
    kept: NDArray[np.bool_] = (owner == np.arange(len(scores))) | (hashes.take(owner) != hashes)
    return kept.nonzero()[0]


def crowding(
    scores: Scores, groupings: Sequence[tuple[NDArray[Any], float]], unit: float
) -> Scores:
    """Return what each candidate should pay for its rivals, to keep a beam varied.

    A grouping is a small non-negative integer for each candidate, and a strength. For each, a
    candidate pays strength * unit * log(sum(exp(score / unit))) over its group: a soft maximum of
    their scores, measured from the best of all. With strengths that total 0 the beam is a plain
    one; as they near 1, a weak group keeps as many places as a strong one.
    Cost: O(n + groups) for each grouping.
    """
    weights = np.exp((scores - scores.max()) / np.float32(unit)).astype(np.float64)
    total = np.zeros(len(scores), np.float32)
    for groups, strength in groupings:
        indices = groups.astype(np.intp)
        mass = np.bincount(indices, weights).astype(np.float32) + np.float32(1e-30)
        total += (np.log(mass) * np.float32(strength * unit)).take(indices)
    return total


class History:
    """How each state of each layer arose, so that a state need not carry its own moves."""

    def __init__(self) -> None:
        self._layers: list[tuple[NDArray[np.int32], NDArray[Any]]] = []

    def __len__(self) -> int:
        return len(self._layers)

    def record(self, parents: NDArray[Any], moves: NDArray[Any]) -> None:
        """Add a layer: each state's index in the layer before, and the move that led from it."""
        self._layers.append((parents.astype(np.int32), moves))

    def moves_to(self, state: int) -> list[int]:
        """Return the moves from the root to a state of the last layer. Cost: O(layers)."""
        line = []
        for parents, moves in reversed(self._layers):
            line.append(int(moves[state]))
            state = parents[state]
        return line[::-1]
