"""A state's progress, in foods: its prefix and trail, less a cost for food that lies badly."""

import numpy as np

from gridbits import tunable
from gridbits.beam import Indices
from solutions.ahc063.layer import States
from solutions.ahc063.tables import Bytes, Floats, Tables, byte, unpack

# A food that is still to be retraced is worth less than one, since that takes a move.
TRAIL_WORTH = tunable(0.7, 0.4, 1.0)
# What an uneaten food takes from progress: by its squared distance from the board's centre and from
# the foods' centroid, each over 12 times the side, and for each wall that it touches. These count
# for less on a full board and for a long target, where they would pay the snake to cart food about.
OFF_CENTRE_COST = tunable(1.7, 0.0, 4.0)
SCATTER_COST = tunable(0.55, 0.0, 3.0)
WALL_COST = tunable(0.33, 0.0, 1.0)
FADING = tunable(2.0, 0.0, 8.0)
LENGTH_DISCOUNT = tunable(0.5, 0.0, 1.0)  # The power of the length, beyond `USUAL_LENGTH`.
USUAL_LENGTH = 65

SPREAD_SCALE = 8

_TRAIL_WORTH = np.array(TRAIL_WORTH, np.float32)


class Progress:
    def __init__(self, tables: Tables) -> None:
        size = tables.size
        self._size = byte(size)
        # All that is wanted is linear in these terms: means over the foods, and two squares.
        row, column, square, walls, row_squared, column_squared, one = np.eye(7)

        def away_from(middle: float) -> Floats:
            sums = row_squared + column_squared - 2 * middle * (row + column)
            return np.asarray(sums + 2 * middle**2 * one)

        scatter, drift = square - away_from(size // 2), away_from((size - 1) / 2)
        cost = ((OFF_CENTRE_COST + SCATTER_COST) * scatter + OFF_CENTRE_COST * drift) / (12 * size)
        wanted = [row + one / 2, column + one / 2, scatter * SPREAD_SCALE**2]
        matrix = np.array([*wanted, cost + WALL_COST * walls], np.float32)
        self._from_terms, self._constants = matrix[:, :-1].copy(), matrix[:, -1:].copy()

        foods = np.maximum(tables.length - np.arange(256), 0)
        discount = min(1, USUAL_LENGTH / tables.length) ** LENGTH_DISCOUNT
        self._charged = (discount * foods / (1 + FADING / size**2 * foods)).astype(np.float32)
        self._shares = (1 / np.maximum(foods, 1)).astype(np.float32)

    def measure(self, states: States, goal: Indices) -> tuple[Floats, Bytes, Bytes]:
        """Return progress, the food's standard deviation times `SPREAD_SCALE`, and its centroid.

        `goal` is fits + trail. Wrong food in the snake costs as much as the board's average food.
        """
        means = unpack(states.settled)
        means *= self._shares.take(states.length + states.trail)
        results = self._from_terms @ np.concatenate([means, np.square(means[:2])])
        results += self._constants
        variance = results[2]
        np.sqrt(abs(variance), out=variance)
        row, column, spread = results[:3].astype(np.uint8)
        progress = states.trail * _TRAIL_WORTH
        progress += states.fits
        progress -= results[3] * self._charged.take(goal)
        return progress, spread, row * self._size + column
