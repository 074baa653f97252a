"""Describe a layer's states and their moves in small integers, for the network to judge."""

from typing import NamedTuple

import numpy as np

from gridbits import tunable
from gridbits.beam import Indices
from solutions.ahc063 import window as windows
from solutions.ahc063.layer import MOST_WRONG, WALL, Layer, ones
from solutions.ahc063.tables import Bytes, Floats, unpack

# Progress is counted in foods. One still to be retraced is worth less, since that takes a move.
TRAIL_WORTH = 0.7
# What an uneaten food takes from progress: by its squared distance from the board's centre and from
# the foods' centroid, each over 12 times the side, and for each wall that it touches. These count
# for less on a full board and for a long target, where they would pay the snake to cart food about.
OFF_CENTRE_COST = tunable(1.7, 0.0, 4.0)
SCATTER_COST = tunable(0.55, 0.0, 3.0)
WALL_COST = tunable(0.33, 0.0, 1.0)
FADING = tunable(2.0, 0.0, 8.0)
LENGTH_DISCOUNT = tunable(0.5, 0.0, 1.0)  # The power of the length, beyond `USUAL_LENGTH`.
USUAL_LENGTH = 65

FAR = 24  # Counts of moves and foods are capped here: the network cannot use the difference.
HABIT_SCALES = np.array([[16], [64], [8]], np.float32)  # Each fills most of a byte.
IS_STRAIGHT = np.array([[0], [1], [0]], np.uint8)

# The places that features measure between, as rows of one array.
# FIRST, SECOND, THIRD: the coming meals, if each is the nearest food of its colour.
# ORIGIN: where the way to FIRST starts: the head, the end of the trail, or LANDING if dirty.
# LANDING: about where a prompt bite and its retrace would leave the head.
# NEAR_TAIL, FAR_TAIL, WAIST: further up the body, where the head could arrive in time to bite.
FIRST, SECOND, NEAR_TAIL, FAR_TAIL, WAIST, CENTROID, LANDING, ORIGIN, THIRD = range(9)
SPANS = np.array(
    [
        (ORIGIN, FIRST),
        (FIRST, SECOND),
        (SECOND, THIRD),
        (FIRST, FAR_TAIL),
        (FIRST, CENTROID),
        (LANDING, CENTROID),
        (WAIST, CENTROID),
    ]
).T


class Description(NamedTuple):
    """Arrays for n states. An axis of 3 holds the moves left, straight and right."""

    progress: Floats  # (n,)
    of_states: Bytes  # (features, n)
    of_moves: Bytes  # (features, 3, n); the first `HABITS` features are the traits.
    cell: Bytes  # (3, n): where each move leads,
    content: Bytes  # what it finds there,
    allowed: Bytes  # whether the search may play it,
    right: Bytes  # whether it extends the prefix,
    dirty: Bytes  # and whether the snake is dirty afterwards.


def describe(layer: Layer) -> Description:
    """Any change to the features calls for new weights."""
    tables, states = layer.tables, layer.states
    size, fits = tables.size, states.fits
    row_starts = layer.row_starts()
    window = windows.look(layer, row_starts)
    one = np.ones_like(fits)
    far = one * FAR  # `minimum` is many times faster against an array than against a scalar.

    wrong_count = states.length - fits
    was_dirty, retracing = ones(wrong_count > 0), ones(states.trail > 0)
    goal = fits + states.trail
    to_go = tables.length - goal

    row, column, content, food, bite = (array[:3] for array in window)
    wanted = ones(food == tables.target.take(fits + states.ahead))
    right = wanted * (one - was_dirty)
    wrong = ones(food > 0) - right
    kept = layer.stamp + 2 - content
    dirty = (was_dirty | wrong) - (was_dirty & bite)
    refused = ones(content == WALL) | bite & ones(kept > fits)
    refused |= wrong & ones(wrong_count >= MOST_WRONG)
    cell = row * size + column
    if tables.gate is not None:
        refused |= ones(cell == tables.gate) & ones(fits < tables.length - 1)

    burden, scatter, centroid = _weigh_food(layer, to_go, np.maximum(to_go - wrong_count, one))
    progress = fits + np.float32(TRAIL_WORTH) * states.trail - burden
    places = _places(layer, row_starts, was_dirty, retracing, centroid)
    place_rows = places // size
    place_columns = places - place_rows * size
    ends = place_rows.take(SPANS, axis=0), place_columns.take(SPANS, axis=0)
    spans = _apart(ends[0][0] - ends[0][1], ends[1][0] - ends[1][1])
    to_places = _apart(place_rows[:LANDING, None] - row, place_columns[:LANDING, None] - column)
    to_places[:NEAR_TAIL] *= one - (dirty | bite | retracing)  # The meals are not next, for these.
    inward = _inward(row, size), _inward(column, size)
    place_depths = _inward(place_rows, size) + _inward(place_columns, size)

    blocked_beside, blocked_around, food_beside, food_around = windows.surroundings(window)
    of_moves = [
        inward[0] + inward[1],
        blocked_beside,
        food_around,
        blocked_around,
        food_beside,
        right,
        wrong,
        wanted,
        bite,
        dirty,
        (fits - kept) * bite,  # The trail that this move lays,
        right * retracing,  # follows,
        states.trail * (one - right),  # or gives up.
        IS_STRAIGHT * one,
        ones(inward[0] * inward[1] == 0),
        *windows.clean_runs(layer, window),
        *(np.minimum(cost, far) for cost in windows.cheapest_bites(layer, window)),
        to_places[NEAR_TAIL] * dirty,
        *to_places,
    ]
    supplies = tables.supply.take(goal), tables.supply[1:].take(goal)
    of_states = [
        one,
        one * size,
        one * tables.colours,
        was_dirty,
        wrong_count,
        states.ahead,
        retracing,
        *np.minimum(np.array([states.trail, states.hunger, goal, to_go, *supplies]), far),
        goal // size,
        to_go // (size // 2),
        *spans,
        place_depths[FIRST],
        place_depths[LANDING],
        np.sqrt(abs(scatter) * 64).astype(np.uint8),
        *(states.habits.T * HABIT_SCALES).astype(np.uint8),
    ]
    allowed = one - refused
    return Description(
        progress, np.array(of_states), np.array(of_moves), cell, content, allowed, right, dirty
    )


def _weigh_food(layer: Layer, to_go: Bytes, on_board: Bytes) -> tuple[Floats, Floats, Bytes]:
    """Return what the food's places cost, its variance, and the cell of its centroid.

    Wrong food in the snake is charged as much as the average food on the board.
    """
    size = layer.tables.size
    row, column, square, walls = unpack(layer.states.settled) / on_board.astype(np.float32)
    scatter = square - (row - size // 2) ** 2 - (column - size // 2) ** 2
    drift = (row - (size - 1) / 2) ** 2 + (column - (size - 1) / 2) ** 2
    each = ((OFF_CENTRE_COST + SCATTER_COST) * scatter + OFF_CENTRE_COST * drift) / (12 * size)
    foods = to_go.astype(np.float32)
    burden = (each + WALL_COST * walls) * foods / (1 + FADING / size**2 * foods)
    burden *= min(1, USUAL_LENGTH / layer.tables.length) ** LENGTH_DISCOUNT
    return burden, scatter, (row + 0.5).astype(np.uint8) * size + (column + 0.5).astype(np.uint8)


def _places(
    layer: Layer, row_starts: Indices, dirty: Bytes, retracing: Bytes, centroid: Bytes
) -> Bytes:
    """Return the cells of FIRST to THIRD, as (places, n)."""
    states = layer.states
    fits, half = states.fits, states.fits // 2
    segments = np.array([fits - 2, fits - 4, fits - np.minimum(half, np.full_like(half, 10)), half])
    landing, near_tail, far_tail, waist = layer.segment_cells(row_starts, segments)
    origin = states.head * (1 - dirty - retracing) + landing * dirty + states.trail_end * retracing

    tables = layer.tables
    goal = (fits + states.trail).astype(np.intp)
    boards = states.rows[:, : tables.cells]
    board_starts = np.arange(0, boards.size, tables.cells)
    meals = [origin]
    for later in range(3):
        nearness = tables.nearness.take(meals[-1], axis=0)
        nearness *= ones(boards == tables.target[later:].take(goal)[:, None])
        # `reduceat` has half the cost per row of `max`, and a tenth that of `argmax`.
        nearest = np.maximum.reduceat(nearness.ravel(), board_starts)
        meals.append(tables.by_nearness.take(meals[-1].astype(np.uint16) * tables.cells + nearest))
    _, first, second, third = meals
    return np.array([first, second, near_tail, far_tail, waist, centroid, landing, origin, third])


def _apart(rows: Bytes, columns: Bytes) -> Bytes:
    """Return the Manhattan lengths of differences that have wrapped below 0."""
    return (abs(rows.view(np.int8)) + abs(columns.view(np.int8))).view(np.uint8)


def _inward(lines: Bytes, size: int) -> Bytes:
    """Return how far each row or column is from the nearer wall."""
    return np.minimum(lines, size - 1 - lines)
