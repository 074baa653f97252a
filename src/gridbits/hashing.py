"""Hashes for whole arrays of states. Needs numpy."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

GOLDEN = np.uint64(0x9E3779B97F4A7C15)  # 2**64 over the golden ratio, and odd.


def scramble(values: NDArray[Any]) -> NDArray[np.uint64]:
    """Map integers one to one onto 64-bit words whose high bits depend on all of their bits.

    Cost: one multiplication each.
    """
    return values.astype(np.uint64) * GOLDEN


def zobrist_keys(count: int) -> NDArray[np.uint64]:
    """Return `count` distinct random-looking words, the same on every machine.

    Hash a set as the sum or the xor of its members' keys. This is SplitMix64's output function,
    which spares a solution the import of `numpy.random`.
    """
    words = scramble(np.arange(1, count + 1))
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        words = (words ^ words >> np.uint64(shift)) * np.uint64(factor)
    return words ^ words >> np.uint64(31)
