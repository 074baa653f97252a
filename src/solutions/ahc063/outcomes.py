"""What each move of a layer would do, before any is played."""

from typing import NamedTuple

import numpy as np

from solutions.ahc063.layer import WALL, Layer
from solutions.ahc063.tables import Bytes, byte, ones

MOST_WRONG = byte(21)  # Wrong foods that a snake may hold.


class Movers(NamedTuple):
    """Arrays that broadcast to (3, states), for the moves left, straight and right."""

    fits: Bytes
    wrong_foods: Bytes
    is_dirty: Bytes
    wanted_colour: Bytes


class Outcomes(NamedTuple):
    """(3, states). The first three are as in `Steps`."""

    kept: Bytes
    right: Bytes
    wanted: Bytes
    wrong: Bytes
    allowed: Bytes


def outcomes(
    layer: Layer, movers: Movers, cell: Bytes, content: Bytes, food: Bytes, bite: Bytes
) -> Outcomes:
    """Return what each move does, and whether the search may play it."""
    tables, fits = layer.tables, movers.fits
    wanted = ones(food == movers.wanted_colour)
    right = wanted & ~movers.is_dirty
    wrong = np.sign(food) - right
    kept = (byte(layer.stamp + 2) - content) * bite
    allowed = (content != WALL) & (kept <= fits) & (movers.wrong_foods + wrong <= MOST_WRONG)
    if tables.gate is not None:
        allowed &= (cell != byte(tables.gate)) | (fits == byte(tables.length - 1))
    return Outcomes(kept, right, wanted, wrong, ones(allowed))
