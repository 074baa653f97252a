"""Minimax over a beam: a search whose every step is one large batch.

Each step gives every line one more move in every legal way, judges the results, and backs the
values up. The lines with the least regret along them survive. All are equally long, so no value is
compared with one from another depth.

Only the rivals that matter branch. A *bystander* makes, in every line, the one move that the
network likes best for it on the main line.
"""

from itertools import count

import numpy as np

from gridbits import tunable
from gridbits.clock import Budget
from solutions.tron.arrays.lines import Lines
from solutions.tron.arrays.network import DECIDED, Networks, evaluate
from solutions.tron.arrays.positions import (
    SEATS,
    TURN,
    Batch,
    Indices,
    legal_moves,
    movers,
    pack,
    play,
)
from solutions.tron.board import Bits, Position, possible_moves
from solutions.tron.styles import Style

# Log odds level off here in a melee: a game that looks settled is best played for space.
SUREST = tunable(3.5, 1.0, 10.0)
SPITE = tunable(0.5, 0.0, 1.0)  # at 0 a rival wants only to win; at 1, only that we lose
BYSTANDER_SPACE = tunable(0.08, 0.0, 0.3)  # log odds for a cell
EASY_DUEL = 4.0  # log odds beyond which a duel gets only part of its time
EASY_SHARE = 0.25
ROUNDS_UNJUDGED = 3  # at most; the first steps are too small to be worth a batch each
DEEPEST = 120
SLOWDOWN = 1.2  # a step may take this much longer than the one before


class Beam:
    """One move's search. A unit of work is one leaf."""

    def __init__(self, networks: Networks, position: Position, style: Style) -> None:
        self._networks, self._position, self._style = networks, position, style
        self._order = position.living()
        self._lines = Lines(pack([position]))
        self._guesses = dict.fromkeys(style.bystanders, 0)  # the cell that each goes to next
        self.leaves = 0
        self.depth = 0
        self.value = 0.0  # ours, at the end of the main line

    def best_move(self, budget: Budget) -> Bits:
        """Search until the next step would overrun `budget`, or could change nothing."""
        lines, order, me = self._lines, self._order, self._position.mover
        mark = budget.used()
        for self.depth in count(1):
            seat = order[(self.depth - 1) % len(order)]
            if seat in self._guesses:
                lines.follow(seat, self._guesses[seat])
                continue
            lines.branch(seat)
            guessing = seat == me and bool(self._guesses)
            early = not self.leaves and self.depth < ROUNDS_UNJUDGED * len(order)
            if early and not guessing and len(lines.ends) <= self._style.width:
                continue
            budget.spend(len(lines.ends))
            self._judge(guessing)
            self._prune()
            step, mark = budget.used() - mark, budget.used()
            if self._settled(budget) or budget.left() < SLOWDOWN * step:
                break
        return possible_moves(self._position.heads[me])[int(lines.openings[lines.main])]

    def _settled(self, budget: Budget) -> bool:
        lines = self._lines
        easy = len(self._order) == 2 and abs(self.value) > EASY_DUEL
        return bool(
            lines.openings[0] == lines.openings[-1]
            or (abs(lines.values[:, self._position.mover]) >= DECIDED).all()
            or (easy and budget.used() > EASY_SHARE * budget.limit)
            or self.depth >= DEEPEST
        )

    def _trial_moves(self) -> tuple[Batch, Indices, Indices]:
        """Return the main line after each move of each bystander, with who moved, and where."""
        end = self._lines.ends[self._lines.main]
        turn = int(end[TURN])
        seats = [seat for seat in self._guesses if turn & SEATS << seat]
        starts = np.tile(end, (len(seats), 1))
        starts[:, TURN] = [turn & ~3 | seat for seat in seats]
        cells, legal = legal_moves(starts)
        trials = starts.take(legal.nonzero()[1], 0)
        who = movers(trials)
        play(trials, cells[legal])
        return trials, who, cells[legal]

    def _judge(self, guessing: bool) -> None:
        """Give each line its values. If `guessing`, the bystanders' moves join the batch."""
        lines, style = self._lines, self._style
        size = len(lines.ends)
        if guessing:
            trials, who, cells = self._trial_moves()
            odds, space = evaluate(self._networks, np.concatenate((lines.ends, trials)))
            appeal = (odds[size:] + BYSTANDER_SPACE * space[size:])[np.arange(len(who)), who]
            rising = appeal.argsort()
            self._guesses.update(zip(who[rising].tolist(), cells[rising].tolist(), strict=True))
            odds, space = odds[:size], space[:size]
        else:
            odds, space = evaluate(self._networks, lines.ends)

        if len(self._order) == 2:
            values = odds + style.space * (2 * space - space.sum(1, keepdims=True))
        else:
            values = SUREST * np.tanh(odds / SUREST) + style.space * space
        past = lines.values
        if self.leaves:
            values += style.memory * (past - values)
        # A fate that was sealed earlier weighs more: die late, and win soon.
        fates = np.where(abs(past) >= DECIDED, past + np.sign(odds), odds)
        lines.values = np.where(abs(odds) >= DECIDED, fates, values)
        self.leaves += size

    def _prune(self) -> None:
        lines, me = self._lines, self._position.mover
        ours = lines.values[:, me]
        worth = lines.values.T.copy()
        worth -= SPITE * (ours + worth)
        worth[me] = ours
        lines.prune(worth, self._style.width)
        self.value = float(lines.values[lines.main, me])
