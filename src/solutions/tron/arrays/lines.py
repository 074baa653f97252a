"""A game tree held as its *lines*: the sequences of moves to its leaves, all equally long.

Lines are kept in dictionary order, so the tree needs no nodes: `forks[i]` is the step at which line
i parts from line i - 1, and the lines through any node lie side by side.

A move's *regret* is how much worse it looks, to the player who makes it, than that player's best.
The *main line* has none.
"""

import numpy as np

from gridbits import tunable
from solutions.tron.arrays.positions import (
    LIVING,
    TURN,
    Batch,
    Flags,
    Floats,
    Indices,
    legal_moves,
    movers,
    play,
)

REGRET_SCALE = tunable(0.1, 0.01, 2.0, log=True)  # log odds beyond which regret costs ever less
DEVIATION = tunable(0.3, 0.0, 2.0)  # the cost of leaving the best move, however small the regret
ROOT_DISCOUNT = tunable(0.5, 0.1, 1.0)  # our own first moves are what the search is for
# Our regrets and the rivals' partly cancel, so the side with less counts for only this much.
LESSER_SHARE = tunable(0.45, 0.0, 2.0)


def back_up(worth: Floats, forks: Indices, seats: list[int]) -> tuple[int, Floats]:
    """Return the main line, and every line's cost: what the regrets along it add up to.

    Each seat wants the most `worth[seat, line]`; `seats[step]` chooses at a step; `forks[0]` is -1.
    """
    best = np.arange(len(forks))  # by node of the current step: the main line from there
    levels = []
    for step in (np.flatnonzero(np.bincount(forks + 1))[:0:-1] - 1).tolist():
        is_first = forks < step
        firsts = is_first.nonzero()[0]
        parents = is_first.cumsum() - 1
        values = worth[seats[step]].take(best)
        regrets = np.maximum.reduceat(values, firsts).take(parents) - values
        best = np.maximum.reduceat(best * (regrets == 0), firsts)
        forks = forks.take(firsts)
        costs = np.log1p(regrets / REGRET_SCALE) + np.sign(regrets) * DEVIATION
        side = int(seats[step] != seats[0])
        levels.append((parents, side, costs if step else costs * ROOT_DISCOUNT))
    totals = np.zeros((2, 1), np.float32)  # of our regrets, and of the rivals'
    for parents, side, costs in reversed(levels):
        totals = totals.take(parents, 1)
        totals[side] += costs
    return int(best[0]), totals.max(0) + LESSER_SHARE * totals.min(0)


class Lines:
    """The lines that grow from one position. Every array has one entry for each line."""

    def __init__(self, root: Batch) -> None:
        self.ends = root
        self.values = np.zeros((1, 4), np.float32)  # by seat; new lines inherit their parent's
        self.openings = np.array([0])  # the first move, as an index into `board.MOVES`
        self.main = 0  # the main line, or the first that continues it
        self._forks = np.array([-1])
        self._seats: list[int] = []

    def _moving(self, seat: int) -> Flags:
        """Return where `seat` is to move. In the other lines it is dead, or has won."""
        moving: Flags = (movers(self.ends) == seat) & (LIVING.take(self.ends[:, TURN]) > 1)
        return moving

    def _play(self, moving: Flags, cells: Indices) -> None:
        if moving.all():
            play(self.ends, cells)
        elif moving.any():
            ends = self.ends[moving]
            play(ends, cells[moving])
            self.ends[moving] = ends

    def follow(self, seat: int, cell: int) -> None:
        """Move `seat` to `cell` in every line where it can go there, and anywhere in the rest."""
        cells, legal = legal_moves(self.ends)
        choice = (legal * (1 + (cells == cell))).argmax(0)
        self._play(self._moving(seat), cells[choice, np.arange(len(choice))])

    def branch(self, seat: int) -> None:
        """Replace each line by one for each legal move of `seat`."""
        cells, legal = legal_moves(self.ends)
        moving = self._moving(seat)
        legal[:, ~moving] = np.arange(4)[:, None] == 0
        parents, directions = legal.T.nonzero()
        is_first = np.concatenate(([True], parents[1:] != parents[:-1]))
        self._forks = np.where(is_first, self._forks.take(parents), len(self._seats))
        self._select(parents)
        if not self._seats:
            self.openings = directions
        self._seats.append(seat)
        self._play(moving.take(parents), cells[directions, parents])

    def prune(self, worth: Floats, width: int) -> None:
        """Find the main line, given `worth[seat, line]`, and keep the `width` cheapest lines."""
        self.main, costs = back_up(worth, self._forks, self._seats)
        if len(costs) > width:
            costs[self.main] = -1
            kept = np.sort(np.argpartition(costs, width)[:width])
            gaps = np.concatenate(([0], kept[:-1] + 1))
            self._forks = np.minimum.reduceat(self._forks[: kept[-1] + 1], gaps)
            self._select(kept)

    def _select(self, lines: Indices) -> None:
        self.ends, self.values = self.ends.take(lines, 0), self.values.take(lines, 0)
        self.openings = self.openings.take(lines)
        self.main = int(lines.searchsorted(self.main))
