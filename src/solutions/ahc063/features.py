"""Describe a layer's states and their moves by the small integers that `inputs` lists."""

from typing import Any, NamedTuple

import numpy as np

from gridbits.beam import Indices
from solutions.ahc063 import window as windows
from solutions.ahc063.inputs import FAR, OF_STATES
from solutions.ahc063.layer import HABITS, Layer, Steps, food_words, starts
from solutions.ahc063.outcomes import Movers, outcomes
from solutions.ahc063.progress import Progress
from solutions.ahc063.scan import MEALS, Scanner
from solutions.ahc063.tables import ONE, ZERO, Bytes, Floats, Tables, Words, byte, ones

# The places that features measure between, as rows of one array. The moves' cells are the last.
FIRST, SECOND, THIRD, LANDING, NEAR_TAIL, FAR_TAIL, WAIST, CENTROID, ORIGIN, MOVES = range(10)
SPANS = [
    (ORIGIN, FIRST),
    (FIRST, SECOND),
    (SECOND, THIRD),
    (FIRST, FAR_TAIL),
    (FIRST, CENTROID),
    (LANDING, CENTROID),
    (WAIST, CENTROID),
]
AIMS = [FIRST, SECOND, NEAR_TAIL, FAR_TAIL, WAIST, CENTROID]  # Measured from each move's cell.
_FROM, _TO = np.array(SPANS + [(MOVES + move, aim) for aim in AIMS for move in range(3)]).T.copy()

# By the prefix's length: the segments at LANDING, NEAR_TAIL, FAR_TAIL and WAIST.
_FITS = np.arange(256)
_SEGMENTS = np.array([_FITS - 2, _FITS - 4, _FITS - np.minimum(_FITS // 2, 10), _FITS // 2])
_HABIT_SCALES = np.array([[feature.scale] for feature in OF_STATES[-HABITS:]], np.float32)
_TURN_BITS = np.array(2)
_OUTCOMES = 3  # The rows of `Description.by_move` before the features.


class Description(NamedTuple):
    """Arrays for n states. An axis of 3 holds the moves left, straight and right."""

    progress: Floats  # (n,)
    of_states: Bytes  # (features, n)
    by_move: Bytes  # (rows, 3, n): the bytes of `Steps` in order, and then the other features.
    pose: Indices  # (3, n): where each move leads,
    layout: Words  # the food that its meal leaves,
    allowed: Bytes  # whether the search may play it,
    right: Bytes  # whether it extends the prefix,
    dirty: Bytes  # and whether the snake is dirty afterwards.
    prospects: Bytes  # (81, n): as in `window.clean_runs`; 0 if dirty, since a bite is due.

    @property
    def of_moves(self) -> Bytes:
        """(features, 3, n)"""
        return self.by_move[_OUTCOMES:]

    def steps(self, moves: Indices) -> Steps:
        """Move i turns state i % n left, straight or right."""
        count = len(self.progress)
        taken = self.by_move[: _OUTCOMES + 2 + HABITS].reshape(-1, 3 * count).take(moves, axis=1)
        cell, food, kept, right, wanted = taken[:-HABITS]
        parent = moves - moves // count * count
        pose, layout = self.pose.take(moves), self.layout.take(moves)
        return Steps(parent, pose, layout, cell, food, kept, right, wanted, taken[-HABITS:])


class Describer:
    """Describes the layers of one problem. Any change to the features calls for new weights."""

    def __init__(self, tables: Tables) -> None:
        self._scanner, self._progress = Scanner(tables), Progress(tables)
        self._size, self._last_line = byte(tables.size), byte(tables.size - 1)
        self._by_goal = _goal_features(tables)

    def describe(self, layer: Layer) -> Description:
        tables, states = layer.tables, layer.states
        count = len(states.pose)
        wrong_foods = states.length - states.fits
        was_dirty, retracing = ones(wrong_foods > ZERO), ones(states.trail > ZERO)
        goal = (states.fits + states.trail).astype(np.intp)
        progress, spread, centroid = self._progress.measure(states, goal)

        body = layer.segment_cells(starts(states.bodies), _SEGMENTS.take(states.fits, axis=1))
        head = states.bodies[:, layer.turn % tables.length]
        origin = head + (body[0] - head) * was_dirty + (states.trail_end - head) * retracing
        contents, meals = self._scanner.scan(
            layer, origin, tables.coming[:MEALS].take(goal, axis=1)
        )
        pose = tables.next_poses.take(states.pose, axis=1)
        cells = pose >> _TURN_BITS
        cell = cells.astype(np.uint8)
        places = np.concatenate([meals, body, (centroid, origin), cell])
        distances, depths, from_wall = self._measure(places)

        window = windows.window_of(layer, contents)
        coming = tables.coming.take(states.fits + states.ahead, axis=1)
        beside, around = windows.surroundings(window)
        *runs, prospects = windows.clean_runs(window, coming)

        # A call that broadcasts costs twice as much, so what the moves need is repeated for each.
        shared = [states.fits, states.trail, wrong_foods, was_dirty, retracing, coming[0]]
        fits, trail, held, soiled, on_trail, colour = np.array(shared)[:, None].repeat(3, axis=1)
        content, food, bite = contents[:3], window.food[:3], window.blocked[:3]
        movers = Movers(fits, held, soiled, colour)
        kept, right, wanted, wrong, allowed = outcomes(layer, movers, cell, content, food, bite)
        dirty = (soiled | wrong) & ~bite

        to_aims = distances[len(SPANS) :].reshape(-1, 3, count)
        to_aims[:2] *= ONE - (dirty | bite | on_trail)  # Otherwise the meals are not next.
        straight = np.zeros((3, count), np.uint8)
        straight[1] = ONE
        far = np.full((2, 3, count), FAR, np.uint8)  # `minimum` is slow against a scalar.
        by_move = [
            cell,
            food,
            kept,
            right,
            wanted,
            depths[MOVES:],
            beside[0],
            around[1],
            around[0],
            beside[1],
            wrong,
            bite,
            dirty,
            fits * bite - kept,
            right & on_trail,
            trail * (ONE - right),
            straight,
            ones(from_wall == ZERO),
            *runs,
            np.minimum(windows.cheapest_bites(layer, window), far).reshape(-1, count),
            to_aims[2] * dirty,
            distances[len(SPANS) :],
        ]
        capped = np.minimum((states.trail, states.hunger), far[0, :2])
        of_states: list[Any] = [
            self._by_goal.take(goal, axis=1),
            (was_dirty, wrong_foods, states.ahead, retracing),
            capped,
            spread[None],
            distances[: len(SPANS)],
            depths[FIRST : LANDING + 1 : LANDING],
            (states.habits * _HABIT_SCALES).astype(np.uint8),
        ]
        return Description(
            progress=progress,
            of_states=np.concatenate(of_states),
            by_move=np.concatenate(by_move).reshape(-1, 3, count),
            pose=pose,
            layout=states.layout - food_words(tables, food, cells),
            allowed=allowed,
            right=right,
            dirty=dirty,
            prospects=prospects * (ONE - was_dirty),
        )

    def _measure(self, places: Bytes) -> tuple[Bytes, Bytes, Bytes]:
        """Return the distances `_FROM` `_TO`, each place's depth, and the moves' room to a wall."""
        rows = places // self._size
        lines = np.array([rows, places - rows * self._size])
        signed = lines.view(np.int8)
        offsets = signed.take(_FROM, axis=1) - signed.take(_TO, axis=1)
        apart: Bytes = np.abs(offsets).view(np.uint8)
        inward = np.minimum(lines, self._last_line - lines)
        down, across = inward[0], inward[1]
        return apart[0] + apart[1], down + across, np.minimum(down[MOVES:], across[MOVES:])


def _goal_features(tables: Tables) -> Bytes:
    """Return the first features of a state, which depend only on its goal: (features, goals)."""
    size, goal = tables.size, np.arange(tables.length + 1)
    target, to_go = tables.target[: tables.length + 2], tables.length - goal
    supply = np.triu(target[:, None] == target).sum(axis=1) * (np.arange(len(target)) < goal[-1])
    constants = np.outer([1, size, tables.colours], np.ones_like(goal))
    capped = np.minimum([goal, to_go, supply[:-1], supply[1:]], FAR)
    return np.array([*constants, *capped, goal // size, to_go // (size // 2)], np.uint8)
