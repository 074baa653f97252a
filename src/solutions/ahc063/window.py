"""The cells around each head, and an exact search of every short clean path through them.

Arrays are (window cells, states), or (3, states) for the moves left, straight and right, so numpy's
inner loops run along the states, a byte each.
"""

import math
from typing import NamedTuple

import numpy as np

from solutions.ahc063.layer import Layer, food_in
from solutions.ahc063.paths import AROUND, OFFSETS, PATH_ENDS
from solutions.ahc063.tables import FORESIGHT, ONE, ZERO, Bytes, byte, ones

BLOCK = 1500  # States whose paths are played at once, so that they stay in the cache.
BESIDE = 3  # The first cells of each list in `AROUND`.

_DISTANCE = np.abs(OFFSETS).sum(axis=1).astype(np.uint8)[:, None]
_MEAL_BITS = (1 << np.arange(FORESIGHT, dtype=np.uint8))[:, None, None]
_PATH_ENDS = [np.array(ends).reshape(3, -1) for ends in PATH_ENDS[1:-1]]
# The three cells that a path's last move can choose from, which many paths have in common.
_CHOICES = [tuple(sorted(ends)) for ends in np.reshape(PATH_ENDS[-1], (3, -1)).T.tolist()]
_NUMBERS = {choice: number for number, choice in enumerate(dict.fromkeys(_CHOICES))}
_LAST_CHOICES = np.array(list(_NUMBERS)).T.copy()
_LAST_CHOICE = np.array([_NUMBERS[choice] for choice in _CHOICES]).reshape(3, -1)
_TWO = byte(2)
_AROUND = np.array(AROUND).T.copy()
_NEAR = int(_AROUND.max()) + 1
# The same cells in two windows that lie one after the other: (cells around, 2, 3).
_AROUND_TWICE = np.stack([_AROUND, _AROUND + len(OFFSETS)], axis=1)


class Window(NamedTuple):
    content: Bytes
    food: Bytes
    is_food: Bytes
    blocked: Bytes  # 1 for a wall, or for body that the most direct path would bite.


def window_of(layer: Layer, content: Bytes) -> Window:
    food = food_in(content)
    blocked = ones(content >= _DISTANCE + (byte(layer.stamp + 2) - layer.states.length))
    return Window(content, food, ones(food > ZERO), blocked)


def clean_runs(window: Window, coming: Bytes) -> list[Bytes]:
    """Return the features from `best_run_2` to `meal_runs_worth`, each as 3 rows of some array.

    One more array follows, the *prospects*: for each of the 81 paths of four moves, the best worth
    that it can lead to in six.
    """
    count = coming.shape[1]
    if count <= BLOCK:
        return _play_paths(window, coming)
    size = math.ceil(count / math.ceil(count / BLOCK))
    blocks = [slice(start, start + size) for start in range(0, count, size)]
    parts = [_play_paths(Window._make(a[:, at] for a in window), coming[:, at]) for at in blocks]
    return [np.concatenate(arrays, axis=1) for arrays in zip(*parts, strict=True)]


def _play_paths(window: Window, coming: Bytes) -> list[Bytes]:
    """Play every path of up to six moves that eats only the `coming` colours, in order.

    A path's state is one byte: 1 << meals, or 0 once it has met a wall, body or wrong food.
    """
    count = coming.shape[1]
    matches = ones(window.food == coming[:, None])
    matches *= _MEAL_BITS
    eaters = np.bitwise_or.reduce(matches)  # The states that may eat on each cell,
    allowed = eaters + eaters  # and those that may stand there afterwards.
    allowed |= (window.is_food | window.blocked) - ONE
    growth = window.is_food + ONE

    paths = [growth[:3] & allowed[:3]]
    for ends in _PATH_ENDS:
        longer = growth.take(ends, axis=0)  # (last turn, the path before it, states)
        longer *= paths[-1].reshape(-1, count)
        longer &= allowed.take(ends, axis=0)
        paths.append(longer)
    _, two, three, four, five = paths
    # Two thirds of all paths are of the last depth, so of those we only ask whether they eat.
    six = np.bitwise_or.reduce(eaters.take(_LAST_CHOICES, axis=0)).take(_LAST_CHOICE, axis=0)
    six &= five

    # (3, paths of four moves, first move, states): the best that each leads to at three depths.
    worths = np.empty((3, *five.shape[1:]), np.uint8)
    worths[0] = four.reshape(-1, count)
    np.maximum.reduce(five, out=worths[1])
    np.maximum.reduce(six, out=worths[2])
    prospects = np.maximum(worths[1], worths[2] + worths[2])
    worths = worths.reshape(3, -1, 3, count)
    return [
        np.maximum.reduce(two),
        np.maximum.reduce(three.reshape(-1, 3, count)),
        np.maximum.reduce(worths, axis=1).reshape(-1, count),
        _total(ones(worths > ZERO), axis=1).reshape(-1, count),
        _total(worths // _TWO, axis=1).reshape(-1, count),
        prospects,
    ]


def surroundings(window: Window) -> tuple[Bytes, Bytes]:
    """Count blocked cells and foods, as (2, 3, states): beside each move's cell, and around it."""
    marks = np.concatenate([window.blocked, window.is_food]).take(_AROUND_TWICE, axis=0)
    return _total(marks[:BESIDE]), _total(marks)


def cheapest_bites(layer: Layer, window: Window) -> Bytes:
    """Return the moves needed to bite and retrace, as (2, 3, states): beside a move, and around it.

    Biting a cell `distance` away whose age is now `age` leaves age + distance + 1 segments, so with
    the retrace it takes fits - 1 - age moves, whatever the distance.
    """
    last = layer.states.fits - ONE
    age = byte(layer.stamp) - window.content[:_NEAR]  # Above any length where there is no stamp.
    age *= ones(age <= last - _DISTANCE[:_NEAR])
    ages = age.take(_AROUND, axis=0)
    moves: Bytes = last - np.array([np.maximum.reduce(ages[:BESIDE]), np.maximum.reduce(ages)])
    return moves


def _total(rows: Bytes, axis: int = 0) -> Bytes:
    sums: Bytes = np.add.reduce(rows, axis, dtype=np.uint8)
    return sums
