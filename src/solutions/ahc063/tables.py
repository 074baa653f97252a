"""What the batched search looks up about one problem."""

import numpy as np
from numpy.typing import NDArray

from gridbits.hashing import zobrist_keys
from solutions.ahc063.problem import STEPS, Problem

Bytes = NDArray[np.uint8]
Floats = NDArray[np.float32]
Words = NDArray[np.uint64]

MOST_COLOURS = 7
NO_COLOUR = 8  # Pads the target. No cell ever holds it: foods are lower, and stamps higher.
PADDING = 32

# A layout is the sum, over some foods, of a word of four 16-bit fields, from the lowest: the row,
# the column, the squared distance from the middle cell, and the walls touched (7 bits) below random
# bits. One addition keeps every sum up to date, and the whole word serves as a hash of the foods.
HASH_SHIFT = 55
WALLS_MASK = 127

# Steps wrap: 255 is -1, so a row or column off either side of the board is at least its size.
DOWN_STEPS, RIGHT_STEPS = np.array(STEPS).T.astype(np.uint8)


class Tables:
    def __init__(self, problem: Problem) -> None:
        self.size = size = problem.size
        self.cells = size * size
        self.colours = problem.colours
        self.gate = problem.gate
        self.length = len(problem.target)
        self.target = np.array(problem.target + [NO_COLOUR] * PADDING, np.uint8)
        # supply[k]: how many foods of the colour target[k] a snake that fits k has yet to eat.
        self.supply = np.array(
            [problem.target[k:].count(colour) for k, colour in enumerate(self.target.tolist())],
            np.uint8,
        )

        row, column = np.divmod(np.arange(self.cells), size)
        inward = np.minimum(row, size - 1 - row), np.minimum(column, size - 1 - column)
        walls = (inward[0] == 0).astype(int) + (inward[1] == 0)
        square = (row - size // 2) ** 2 + (column - size // 2) ** 2
        fields = row | column << 16 | square << 32 | walls << 48
        keys = zobrist_keys((MOST_COLOURS + 1) * 256).reshape(-1, 256) << np.uint64(HASH_SHIFT)
        keys[:, : self.cells] |= fields.astype(np.uint64)
        keys[0] = 0
        self.layout_words: Words = keys.ravel()  # By colour * 256 + cell.

        # by_nearness[a] lists all cells from the farthest from a to the nearest, after a itself.
        # Of equally near cells the outermost comes last, since it is the one worth eating first.
        # nearness[a] is its inverse.
        distance = abs(row[:, None] - row) + abs(column[:, None] - column)
        remoteness = np.where(distance > 0, distance * size + inward[0] + inward[1], 4 * self.cells)
        order = (-remoteness).astype(np.int16).argsort(kind="stable").astype(np.uint8)
        self.by_nearness: Bytes = order
        self.nearness: Bytes = order.argsort(kind="stable").astype(np.uint8)


def unpack(layouts: Words) -> Floats:
    """Return the four sums of each layout, as (4, layouts)."""
    sums = layouts.astype("<u8", copy=False).view("<u2").reshape(-1, 4).T.copy()
    sums[3] &= WALLS_MASK
    return sums.astype(np.float32)
