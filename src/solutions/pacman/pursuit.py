"""One pac hunting another, solved exactly for every pair of cells."""

import numpy as np

from solutions.pacman.protocol import BOOST_TURNS, COOLDOWN_TURNS
from solutions.pacman.tables import Array, Tables

ESCAPES = COOLDOWN_TURNS + 1  # No chase that lasts so long matters: the prey can SWITCH by then.


def solve_pursuit(tables: Tables) -> Array:
    """Return the turns in which a hunter can force a kill, or ESCAPES.

    The shape is (hunter's boost, prey's boost, hunter's cell, prey's cell). Neither uses an
    ability, and in each step the hunter sees the prey's move before making its own.
    Cost: 45 turns of two steps, each a few gathers of N by N bytes.
    """
    ways = np.column_stack([tables.neighbours, tables.cells]).T

    def step_earlier(turns: Array, hunter_moves: bool, prey_moves: bool) -> Array:
        if hunter_moves:
            turns = turns[ways].min(0)
        if prey_moves:
            turns = turns.T.copy()[ways].max(0).T.copy()
        np.fill_diagonal(turns, 0)
        return turns

    def turn_earlier(later: Array, hunter_boosted: bool, prey_boosted: bool) -> Array:
        halfway = step_earlier(later.copy(), hunter_boosted, prey_boosted)
        turns: Array = np.minimum(step_earlier(halfway, True, True) + 1, ESCAPES)
        np.fill_diagonal(turns, 0)
        return turns

    boosts = range(BOOST_TURNS + 1)
    table = np.full((len(boosts), len(boosts), tables.size, tables.size), ESCAPES, np.uint8)
    for _ in range(COOLDOWN_TURNS):
        table[0, 0] = turn_earlier(table[0, 0], False, False)
    for hunter in boosts:
        for prey in boosts:
            if hunter or prey:
                later = table[max(hunter - 1, 0), max(prey - 1, 0)]
                table[hunter, prey] = turn_earlier(later, hunter > 0, prey > 0)
    return table
