"""Choose a layer's moves without the network, in a quarter of the numpy calls.

A move *stands* as well as the scored move that it follows from, less a *doubt* for each move since.
So a good state keeps all its likely moves, and a poor one only its likeliest.
"""

import numpy as np

from gridbits import beam, tunable
from gridbits.beam import Indices
from solutions.ahc063.layer import Layer, States, Steps, food_in, food_words, starts
from solutions.ahc063.outcomes import Movers, Outcomes, outcomes
from solutions.ahc063.tables import ONE, Bytes, Floats, byte, ones

MOST_GLANCES = 3  # In a row: the prospects are of paths of four moves.

# Doubts, in foods.
MISSED_MEAL = tunable(0.32, 0.0, 1.5)  # For a clean snake that passes the next colour by.
MEAL = tunable(0.22, 0.0, 0.8)  # Taken off, for eating it.
WRONG_FOOD = tunable(0.7, 0.0, 1.5)  # For a clean snake.
CLEAN_BITE = tunable(-0.2, -1.0, 0.5)
DIRTY_BITE = tunable(-0.5, -1.0, 0.5)
TRAIL_LAID = tunable(0.2, 0.0, 0.5)  # For each segment,
TRAIL_LEFT = tunable(0.2, 0.0, 1.0)  # and for each that a move gives up.
LOST_PROSPECT = tunable(0.4, 0.0, 1.2)  # For each meal that a move puts beyond the six moves,
NO_PROSPECT = tunable(0.15, 0.0, 1.2)  # and more if it ends every run.


def _doubts_by_kind() -> Floats:
    """A move's kind is five bits, as `Glances._doubts` packs them."""
    wanted, wrong, bite, could_eat, dirty = np.arange(32) >> np.arange(5)[:, None] & 1
    if_clean = MISSED_MEAL * (could_eat - wanted) - MEAL * wanted + WRONG_FOOD * wrong
    return np.array(np.where(dirty, DIRTY_BITE * bite, if_clean + CLEAN_BITE * bite), np.float32)


_DOUBTS = _doubts_by_kind()
_WORTHS = np.arange(256, dtype=np.float32)
# What a move's prospect adds to its standing, by the prospect's worth.
_HOPES = LOST_PROSPECT * np.log2(np.maximum(_WORTHS, 1)) - np.float32(NO_PROSPECT) * (_WORTHS == 0)
_TRAIL_LAID, _TRAIL_LEFT = np.array(TRAIL_LAID, np.float32), np.array(TRAIL_LEFT, np.float32)


class Glances:
    """The unscored layers that follow a scored one.

    A state's *path* is its moves since then. The paths of one length are numbered as the rows of
    `prospects` are, times the scored layer's states, plus the state that they start from.
    """

    def __init__(self, prospects: Bytes, moves: Indices, scores: Floats) -> None:
        """`moves` are those that were played from the scored layer, with these `scores`."""
        self._prospects, self._paths = prospects, moves
        self._path_count = 3 * prospects.shape[1]
        self._standings = scores - self._hopes(moves)  # Kept without hopes, which each move renews.

    def steps(self, layer: Layer, width: int) -> Steps | None:
        """Return the `width` best moves, or None if there is no move or one ends the game."""
        tables, states = layer.tables, layer.states
        cells = tables.next_cells.take(states.pose, axis=1)
        content = states.boards.take(cells + starts(states.boards))
        cell, food = cells.astype(np.uint8), food_in(content)
        bite = ones(content >= byte(layer.stamp + 3) - states.length)
        wrong_foods = states.length - states.fits
        dirty = np.sign(wrong_foods)
        colour = tables.target.take(states.fits + states.ahead)
        movers = Movers(states.fits, wrong_foods, dirty, colour)
        does = outcomes(layer, movers, cell, content, food, bite)
        moves = does.allowed.view(np.bool_).ravel().nonzero()[0]
        if len(moves) == 0 or ((states.fits + ONE) * does.right).max() == tables.length:
            return None
        moves = self._best(moves, self._doubts(states, dirty, bite, does), width)
        parent = moves % len(states.pose)
        rows = np.array([cell, food, does.kept, does.right, does.wanted])
        cell, food, kept, right, wanted = rows.reshape(5, -1).take(moves, axis=1)
        pose = tables.next_poses.take(states.pose, axis=1).take(moves)
        layout = states.layout.take(parent) - food_words(tables, food, cell)
        return Steps(parent, pose, layout, cell, food, kept, right, wanted, None)

    @staticmethod
    def _doubts(states: States, dirty: Bytes, bite: Bytes, does: Outcomes) -> Floats:
        kinds = dirty + dirty + np.bitwise_or.reduce(does.wanted)
        for bit in bite, does.wrong, does.wanted:
            kinds = kinds + kinds + bit
        doubts: Floats = _DOUBTS.take(kinds)
        doubts += (states.fits * bite - does.kept) * _TRAIL_LAID
        doubts += states.trail * (ONE - does.right) * _TRAIL_LEFT
        return doubts

    def _best(self, moves: Indices, doubts: Floats, width: int) -> Indices:
        """Return the best of `moves`, whose paths and standings become the current ones."""
        shorter, self._path_count = self._path_count, 3 * self._path_count
        paths = (self._paths + np.arange(0, self._path_count, shorter)[:, None]).take(moves)
        standings = (self._standings - doubts).take(moves)
        best = beam.best(standings + self._hopes(paths), width)
        self._paths, self._standings = paths.take(best), standings.take(best)
        return moves.take(best)

    def _hopes(self, paths: Indices) -> Floats:
        best = np.maximum.reduce(self._prospects.reshape(-1, self._path_count))
        hopes: Floats = _HOPES.take(best.take(paths))
        return hopes
