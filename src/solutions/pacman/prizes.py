"""What each cell is worth to each pac, by the turn on which it gets there."""

from typing import NamedTuple

import numpy as np

from gridbits import tunable
from solutions.pacman.forecast import Forecast
from solutions.pacman.protocol import LAST_TURN, View
from solutions.pacman.supers import assign_supers, super_survival
from solutions.pacman.tables import Array, Tables

DISCOUNT = tunable(0.915, 0.75, 0.95)  # for each turn
TRUST = tunable(0.9, 0.0, 1.0)  # in the forecast of what the enemy eats first
SPITE = tunable(0.6, -0.3, 1.5)  # extra worth of a pellet that the enemy would have eaten
DEAD_END_WORTH = tunable(0.87, 0.5, 1.3)
DOUBT = tunable(0.95, 0.6, 1.6)  # a pellet's chance is raised to this power
SUPER_WORTH = tunable(18.0, 8.0, 40.0)  # Unlike a small one, it costs the enemy no time to miss.
SUPER_DISCOUNT = tunable(0.977, 0.88, 0.99)


class Prizes(NamedTuple):
    """A turn's view of the board, for the route search. Pacs are in the order of `View.mine`."""

    worth: Array  # (pacs, turns, N): of being the first to enter a cell
    hazard: Array  # (pacs, turns, N): of every entry
    chance: Array  # (N,): of a pellet
    errands: list[tuple[int, int]]  # a pac and the cell of a super pellet that it is to fetch


def price_cells(
    tables: Tables, view: View, chance: Array, forecast: Forecast, where: Array, hazard: Array
) -> Prizes:
    """Discount each pellet by time and by the chance that an enemy gets there first."""
    eaten = forecast.eaten
    turns = np.arange(len(eaten))[:, None]
    eaten_before = eaten.copy()
    eaten_before[1:] += eaten[:-1]
    eaten_before /= 2
    pellet = chance**DOUBT * np.where(tables.depth > 0, DEAD_END_WORTH, 1)
    shared = pellet * DISCOUNT**turns * (1 - TRUST * eaten_before + SPITE * (eaten[-1] - eaten))
    worth = np.repeat(shared[None].astype(np.float32), len(view.mine), 0)

    errands = []
    if view.supers:
        survival = super_survival(tables, view, forecast.enemies, where)
        tours = assign_supers(tables, view, survival)
        prize = SUPER_WORTH * survival[:, : len(turns)]
        worth[:, :, view.supers] = prize * DISCOUNT**turns
        for pac, tour in enumerate(tours):
            for index in tour:
                cell = view.supers[index]
                worth[pac, :, cell] = prize[pac, :, index] * SUPER_DISCOUNT ** turns[:, 0]
                errands.append((pac, cell))
    worth[:, LAST_TURN + 1 - view.turn :] = 0
    return Prizes(worth, hazard.astype(np.float32), chance, errands)
