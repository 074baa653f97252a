"""Minimax over a beam: a search whose every step is one large batch.

Each step gives every line one more move in every legal way, judges the results, and backs the
values up. The lines with the least regret along them survive. All are equally long, so no value is
compared with one from another depth.

Only the rivals that matter branch. A *bystander* makes, in every line, the one move that the
network likes best for it on the main line.

A *value* is in log odds of winning in a duel. In a melee it is the expected worth of the player's
place, scaled so that a difference means about as much as in a duel.
"""

from itertools import count

import numpy as np

from gridbits import tunable
from gridbits.clock import Budget
from solutions.tron.arrays.evaluation import DECIDED, WORTHS, duel_odds, forecast
from solutions.tron.arrays.lines import Lines
from solutions.tron.arrays.network import Networks
from solutions.tron.arrays.positions import (
    ALIVE,
    CLOCK,
    FATES,
    LIVING,
    SEATS,
    TURN,
    Batch,
    Flags,
    Floats,
    Indices,
    legal_moves,
    movers,
    pack,
    play,
)
from solutions.tron.board import HEIGHT, WIDTH, Bits, Position, possible_moves
from solutions.tron.styles import Style

PLACE_VALUE = tunable(2.8, 1.0, 10.0, log=True)  # of finishing one place higher
SPITE = tunable(0.2, 0.0, 1.0)  # at 0 a rival wants only its own place; at 1, only to lower ours
BYSTANDER_SPACE = tunable(0.08, 0.0, 0.3)  # the value of a cell
# Rivals may play otherwise than we expect, so a place is worth less if it is fixed by our death.
DEATH = tunable(0.5, 0.3, 5.0, log=True)
DELAY = 0.002  # the value of dying one ply later, or of winning one sooner
EASY_DUEL = 4.0  # log odds beyond which a duel gets only part of its time
EASY_SHARE = 0.25
ROUNDS_UNJUDGED = 3  # at most; the first steps are too small to be worth a batch each
DEEPEST = 120
SLOWDOWN = 1.2  # a step may take this much longer than the one before


def _playing(batch: Batch) -> Flags:
    """Return, by position and seat, who has neither died nor won."""
    playing: Flags = (ALIVE & (LIVING > 1)[:, None]).take(batch[:, TURN], 0)
    return playing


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
            if len(order) == 2:
                self._judge_duel()
            else:
                self._judge_melee(guessing)
            self.leaves += len(lines.ends)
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
            or not _playing(lines.ends)[:, self._position.mover].any()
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

    def _judge_duel(self) -> None:
        lines, style = self._lines, self._style
        odds, space = duel_odds(self._networks, lines.ends)
        values = self._remembering(odds + style.space * (2 * space - space.sum(1, keepdims=True)))
        # A fate that was sealed earlier weighs more: die late, and win soon.
        fates = np.where(abs(lines.values) >= DECIDED, lines.values + np.sign(odds), odds)
        lines.values = np.where(abs(odds) >= DECIDED, fates, values)

    def _judge_melee(self, guessing: bool) -> None:
        """If `guessing`, the bystanders' moves join the batch."""
        lines, style = self._lines, self._style
        batch, size = lines.ends, len(lines.ends)
        if guessing:
            trials, who, cells = self._trial_moves()
            batch = np.concatenate((batch, trials))
        shares, space = forecast(self._networks, batch)
        worth = PLACE_VALUE * (shares @ WORTHS)
        if guessing:
            appeal = (worth[size:] + BYSTANDER_SPACE * space[size:])[np.arange(len(who)), who]
            rising = appeal.argsort()
            self._guesses.update(zip(who[rising].tolist(), cells[rising].tolist(), strict=True))
        worth, space, ends = worth[:size], space[:size], lines.ends
        values = self._remembering(worth + style.space * space)
        alive = ALIVE.take(ends[:, TURN], 0)
        won = style.space * WIDTH * HEIGHT - DELAY * ends[:, CLOCK, None]
        fates = worth + np.where(alive, won, DELAY * (ends[:, FATES:] // SEATS) - DEATH)
        lines.values = np.where(_playing(ends), values, fates.astype(np.float32))

    def _remembering(self, values: Floats) -> Floats:
        """Blend each line's new values with its past ones."""
        if self.leaves:
            values += self._style.memory * (self._lines.values - values)
        return values

    def _prune(self) -> None:
        lines, me = self._lines, self._position.mover
        ours = lines.values[:, me]
        worth = lines.values.T.copy()
        worth -= SPITE * (ours + worth)
        worth[me] = ours - np.take(self._style.tolls, lines.openings)
        lines.prune(worth, self._style.width)
        self.value = float(lines.values[lines.main, me])
