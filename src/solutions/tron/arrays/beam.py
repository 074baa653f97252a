"""Minimax over a beam: a search whose every step is one large batch.

The search holds *lines*, sequences of moves that are all equally long. Each step gives every line
one more move in every legal way, judges the results, and backs the values up the tree that the
lines form. A move's *regret* is how much worse it then looks, to the player who makes it, than that
player's best. The lines with the least regret along them survive; the main line has none.

Lines are kept in dictionary order, so the tree needs no nodes: `forks[i]` is the step at which line
i parts from line i - 1, and the lines through any node lie side by side.

Only the rivals near enough to matter branch. The others follow `forecast`.
"""

from itertools import count

import numpy as np

from gridbits import tunable
from gridbits.clock import Budget
from solutions.tron.alphabeta import rival_distances
from solutions.tron.arrays.network import DECIDED, Networks, evaluate
from solutions.tron.arrays.positions import (
    LIVING,
    TURN,
    Floats,
    Indices,
    legal_moves,
    movers,
    pack,
    play,
    to_cell,
)
from solutions.tron.board import Bits, Position, possible_moves
from solutions.tron.forecast import forecast

CLOSE = tunable(10, 2, 30)  # steps within which a rival other than the nearest branches too
SPITE = tunable(1.0, 0.0, 4.0)  # how much a rival wants us to lose, beside wanting to win
MEMORY = tunable(0.3, 0.0, 0.8)  # the weight of a line's past values, which damps the noise
REGRET_SCALE = tunable(0.1, 0.01, 2.0, log=True)  # log odds beyond which regret costs ever less
DEVIATION = tunable(0.3, 0.0, 2.0)  # the cost of leaving the best move, however small the regret
ROOT_DISCOUNT = tunable(0.5, 0.1, 1.0)  # our own first moves are what the search is for
# As in alpha-beta, a line in which both sides stray rarely bears on the first move.
BOTH_ASTRAY = tunable(1.0, 0.0, 6.0)
DEEPEST = 120
SLOWDOWN = 1.2  # a step may take this much longer than the one before


def back_up(worth: Floats, forks: Indices, seats: list[int]) -> tuple[int, Floats]:
    """Return the main line, and every line's cost: the sum of what its regrets cost.

    Each seat wants the most `worth[seat, line]`; `seats[step]` chooses at a step; `forks[0]` is -1.
    """
    best = np.arange(len(forks))  # by node of the current step: the main line from there
    levels = []
    for step in np.flatnonzero(np.bincount(forks + 1))[:0:-1].tolist():
        is_first = forks < step - 1
        firsts = is_first.nonzero()[0]
        parents = is_first.cumsum() - 1
        values = worth[seats[step - 1]].take(best)
        regrets = np.maximum.reduceat(values, firsts).take(parents) - values
        best = np.maximum.reduceat(best * (regrets == 0), firsts)
        forks = forks.take(firsts)
        costs = np.log1p(regrets / REGRET_SCALE) + np.sign(regrets) * DEVIATION
        side = int(seats[step - 1] != seats[0])
        levels.append((parents, side, costs * ROOT_DISCOUNT if step == 1 else costs))
    totals = np.zeros((2, 1), np.float32)  # of our regrets, and of the rivals'
    for parents, side, costs in reversed(levels):
        totals = totals.take(parents, 1)
        totals[side] += costs
    return int(best[0]), totals.sum(0) + BOTH_ASTRAY * totals.min(0)


class Beam:
    """One move's search, with `width` lines surviving each step. A unit of work is one leaf."""

    def __init__(self, networks: Networks, position: Position, width: int) -> None:
        self._networks, self._position, self._width = networks, position, width
        self._lines = pack([position])
        self._forks = np.array([-1])
        self._openings = np.array([0])  # each line's first move, as an index into MOVES
        self._odds = np.zeros((1, 4), np.float32)
        self._seats: list[int] = []
        self.leaves = 0
        self.depth = 0
        self.value = 0.0  # our log odds of winning, at the end of the main line

    def best_move(self, budget: Budget) -> Bits:
        """Search until the next step would overrun `budget`, or only one first move is left."""
        me, *rivals = order = self._position.living()
        distances = rival_distances(self._position)
        near = list(distances)[:1] + [seat for seat in distances if distances[seat] <= CLOSE]
        far = [seat for seat in rivals if seat not in near]
        rounds = forecast(self._position, far)
        guesses: dict[int, Bits] = {}
        opening = -1
        mark = budget.used()
        for self.depth in count(1):
            seat = order[(self.depth - 1) % len(order)]
            if seat == me:
                guesses = next(rounds)
            if seat in far:
                self._follow(seat, guesses[seat])
                continue
            self._branch(seat)
            if opening < 0 and len(self._lines) <= self._width and self.depth < 3 * len(order):
                continue
            budget.spend(len(self._lines))
            opening = self._judge_and_prune(fresh=opening < 0)
            step, mark = budget.used() - mark, budget.used()
            decided = self._openings[0] == self._openings[-1] or self._over()
            if decided or self.depth >= DEEPEST or budget.left() < SLOWDOWN * step:
                break
        return possible_moves(self._position.heads[me])[opening]

    def _over(self) -> bool:
        return bool((abs(self._odds[:, self._position.mover]) >= DECIDED).all())

    def _moving(self, seat: int) -> Indices:
        """Return the lines in which `seat` is to move. In the rest it is dead, or has won."""
        return np.flatnonzero(
            (movers(self._lines) == seat) & (LIVING.take(self._lines[:, TURN]) > 1)
        )

    def _play(self, moving: Indices, cells: Indices) -> None:
        if len(moving) == len(self._lines):
            play(self._lines, cells)
        elif len(moving):
            lines = self._lines.take(moving, 0)
            play(lines, cells)
            self._lines[moving] = lines

    def _follow(self, seat: int, guess: Bits) -> None:
        """Move `seat` to `guess` in every line where it can go there, and anywhere in the rest."""
        moving = self._moving(seat)
        cells, legal = (array.take(moving, 1) for array in legal_moves(self._lines))
        choice = (legal * (1 + (cells == to_cell(guess)))).argmax(0)
        self._play(moving, cells[choice, np.arange(len(moving))])

    def _branch(self, seat: int) -> None:
        """Replace each line by one for each legal move of `seat`."""
        cells, legal = legal_moves(self._lines)
        waiting = np.ones(len(self._lines), bool)
        waiting[self._moving(seat)] = False
        legal[:, waiting] = np.arange(4)[:, None] == 0
        parents, directions = legal.T.nonzero()
        is_first = np.concatenate(([True], parents[1:] != parents[:-1]))
        self._forks = np.where(is_first, self._forks.take(parents), len(self._seats))
        self._openings = self._openings.take(parents) if self._seats else directions
        self._seats.append(seat)
        self._lines, self._odds = self._lines.take(parents, 0), self._odds.take(parents, 0)
        moving = np.flatnonzero(~waiting.take(parents))
        self._play(moving, cells[directions, parents].take(moving))

    def _judge_and_prune(self, fresh: bool) -> int:
        """Evaluate the lines, keep the best, and return the first move of the main line."""
        odds = evaluate(self._networks, self._lines)
        self.leaves += len(odds)
        if not fresh:
            # A fate that was sealed earlier weighs more: die late, and win soon.
            decided = abs(odds) >= DECIDED
            odds = np.where(
                decided,
                np.where(abs(self._odds) >= DECIDED, self._odds + np.sign(odds), odds),
                odds + MEMORY * (self._odds - odds),
            )
        me = self._position.mover
        worth = odds.T - SPITE * odds[:, me]
        worth[me] = odds[:, me] * (1 + SPITE)
        main, costs = back_up(worth / (1 + SPITE), self._forks, self._seats)
        opening = int(self._openings[main])
        self._odds, self.value = odds, float(odds[main, me])
        if len(costs) > self._width:
            costs[main] = -1
            kept = np.sort(np.argpartition(costs, self._width)[: self._width])
            starts = np.concatenate(([0], kept[:-1] + 1))
            self._forks = np.minimum.reduceat(self._forks[: kept[-1] + 1], starts)
            self._lines, self._odds = self._lines.take(kept, 0), odds.take(kept, 0)
            self._openings = self._openings.take(kept)
        return opening
