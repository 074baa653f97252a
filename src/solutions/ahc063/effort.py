"""How many moves a case will take. The constants are fitted to the solver's answers."""

from typing import NamedTuple

from gridbits import tunable
from solutions.ahc063.problem import START_LENGTH

# A pass plans for this many times the moves that it expects to need, and for some more that grow
# with the snake, since a long one can take dozens of moves to reach its last food.
CAUTION = tunable(1.05, 1.0, 2.0)
SPARE_MOVES, SPARE_GROWTH = 8, 0.0045
ROOMY = 0.45  # The share of the board that a snake can fill before it slows itself down.
CROWDING = tunable(0.8, 0.0, 3.0)


class Shape(NamedTuple):
    size: int
    colours: int
    length: int


def planned_moves(shape: Shape, fits: int = START_LENGTH) -> float:
    """Return how many more moves to allow a snake whose prefix is `fits` long."""
    foods = shape.length - START_LENGTH
    moves_per_food = 0.65 + 0.12 * shape.size + 0.25 * shape.colours
    moves_per_food *= 1 + CROWDING * max(0, shape.length / shape.size**2 - ROOMY)
    # A long snake is in its own way: the longest spend half their moves on the last fifth.
    eaten, late_share = max(0, fits - START_LENGTH) / foods, shape.length / 300
    done = (1 - late_share) * eaten + late_share * eaten**6
    spare = SPARE_MOVES + SPARE_GROWTH * shape.length**2
    return CAUTION * foods * moves_per_food * (1 - done) + spare
