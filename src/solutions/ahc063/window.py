"""The cells around each head, and an exact search of every short clean path through them.

A window cell is (forward, right) of the head, as the snake faces. Arrays are (window cells, states)
or (3, ..., states) for the three moves left, straight and right, so numpy's inner loops run along
the states, a byte each.
"""

from typing import NamedTuple

import numpy as np

from gridbits.beam import Indices
from solutions.ahc063.layer import WALL, Layer, food_in, ones
from solutions.ahc063.problem import STEPS
from solutions.ahc063.tables import DOWN_STEPS, RIGHT_STEPS, Bytes

DEPTH = 4
TURNS = np.array([[3], [0], [1]], np.uint8)  # Left, straight and right: added to a heading, mod 4.

Offset = tuple[int, int]


def _path_ends() -> list[list[Offset]]:
    """List, for each depth from 1, where its 3 ** depth paths end. Path i continues path i // 3."""
    tips, ends = [(0, 0, 0)], []
    for _ in range(DEPTH):
        tips = [
            (forward - STEPS[facing][0], right + STEPS[facing][1], facing)
            for forward, right, heading in tips
            for facing in ((heading + turn) % 4 for turn in TURNS.ravel().tolist())
        ]
        ends.append([tip[:2] for tip in tips])
    return ends


_ENDS = _path_ends()
_OFFSETS = list(dict.fromkeys(end for ends in _ENDS for end in ends))  # The three moves come first.
_FORWARD, _RIGHT = np.array(_OFFSETS).T.astype(np.uint8)[:, :, None]
_DISTANCE = np.abs(_OFFSETS).sum(axis=1).astype(np.uint8)[:, None]
_PATH_ENDS = [np.array([_OFFSETS.index(end) for end in ends]) for ends in _ENDS]
# (3, n): the cells one move beyond each of the three moves, and those up to two beyond.
_BESIDE = _PATH_ENDS[1].reshape(3, -1)
_NEAR = np.array(
    [sorted({*_BESIDE[move], *_PATH_ENDS[2].reshape(3, -1)[move]}) for move in range(3)]
)
_WITHIN = np.array(
    [sorted({*_NEAR[move], *_PATH_ENDS[3].reshape(3, -1)[move]}) for move in range(3)]
)


class Window(NamedTuple):
    row: Bytes
    column: Bytes
    content: Bytes  # `WALL` off the board.
    food: Bytes
    blocked: Bytes  # 1 for a wall, or for body that the most direct path would bite.


def look(layer: Layer, row_starts: Indices) -> Window:
    states, size = layer.states, layer.tables.size
    down, right = DOWN_STEPS.take(states.heading), RIGHT_STEPS.take(states.heading)
    head_row = states.head // size
    row = _FORWARD * down + _RIGHT * right + head_row
    column = _FORWARD * right - _RIGHT * down + (states.head - head_row * size)
    places = (row * size + column).astype(np.intp)
    places += row_starts
    content = states.rows.take(places, mode="clip")
    content |= ones(np.maximum(row, column) >= size) * WALL
    blocked = ones(content >= _DISTANCE + (layer.stamp + 2 - states.length))
    return Window(row, column, content, food_in(content), blocked)


def clean_runs(layer: Layer, window: Window) -> list[Bytes]:
    """Play every path of up to `DEPTH` moves that eats only the coming colours, in order.

    A path's state is one byte: 1 << meals, or 0 once it has met a wall, body or wrong food. Return
    arrays by first move: the best state at each depth from 2, then the number of paths that last
    and the sum of their states.
    """
    states = layer.states
    following = (states.fits + states.ahead).astype(np.intp)
    is_food = ones(window.food > 0)
    allowed = (1 - (is_food | window.blocked)) * 255  # The states that may stand on each cell.
    for meals in range(DEPTH):
        allowed |= ones(window.food == layer.tables.target[meals:].take(following)) * (2 << meals)
    growth = is_food + 1

    runs = []
    paths = growth[:3] & allowed[:3]
    for ends in _PATH_ENDS[1:]:
        longer = growth.take(ends, axis=0).reshape(len(paths), 3, -1)
        longer *= paths[:, None]
        paths = longer.reshape(len(ends), -1)
        paths &= allowed.take(ends, axis=0)
        by_move = paths.reshape(3, len(ends) // 3, -1)
        runs.append(by_move.max(axis=1))
    return [*runs, _total(ones(by_move > 0)), _total(by_move // 2)]


def surroundings(window: Window) -> list[Bytes]:
    """Count the blocked cells beside and around each move's cell, and then the foods."""
    is_food = ones(window.food > 0)
    return [
        _total(marks.take(cells, axis=0))
        for marks in (window.blocked, is_food)
        for cells in (_BESIDE, _WITHIN)
    ]


def cheapest_bites(layer: Layer, window: Window) -> list[Bytes]:
    """Return, by first move, the moves needed to bite close by, and within the window, and retrace.

    Biting a cell `distance` away whose age is now `age` leaves age + distance + 1 segments, so with
    the retrace it takes fits - 1 - age moves, whatever the distance.
    """
    last = layer.states.fits - 1
    age = layer.stamp - window.content  # Above any length where there is no stamp.
    age *= ones(age <= last - _DISTANCE)
    return [last - age.take(cells, axis=0).max(axis=1) for cells in (_BESIDE, _WITHIN)]


def _total(by_move: Bytes) -> Bytes:
    sums: Bytes = np.add.reduce(by_move, axis=1, dtype=np.uint8)
    return sums
