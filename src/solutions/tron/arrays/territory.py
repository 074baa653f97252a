"""Who gets where first, and the shape of what they get, for a batch of positions.

Stacks here have shape (players, rows, positions), or (rows, positions) for a whole board.

A wave changes colour on the checkerboard at every step, so two players whose waves are on opposite
colours can share a stack, which halves the work. The first half of the players *lead*, on the
colour of the first one's head. The others follow on the opposite colour, a wave late if their heads
are on the wrong one. In the order that `lineup` gives, that delay only ever breaks a tie, and
breaks it for the player who moves sooner: the result is the exact Voronoi diagram in turn order.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from gridbits.stacks import (
    FOUR,
    ONE,
    TWO,
    Stack,
    flood_pair,
    occupied,
    race,
    rise,
    sink,
    where,
)
from solutions.tron.arrays.positions import Indices

MOST_WAVES = 100  # bounds the time of a batch; cells that are further away count for nobody
MOST_ROOM_WAVES = 48


@cache
def lineup(players: int) -> Indices:
    """Return the order in which to stack the players, for each way of colouring their heads.

    Column c is for the colouring whose bit i is the colour of the player who moves i-th. It lists
    those numbers i: first the commoner colour (or the mover's), and within a colour in turn order.
    """
    orders = []
    for colouring in range(1 << players):
        colours = [colouring >> player & 1 for player in range(players)]
        keys = [(-colours.count(colour), colour != colours[0]) for colour in colours]
        orders.append(sorted(range(players), key=keys.__getitem__))
    return np.array(orders).T.copy()


def _share_stacks(leaders: Stack, followers: Stack) -> Stack:
    leaders[: len(followers)] |= followers
    return leaders


def voronoi(
    seeds: Stack, free: Stack, lead: Stack, marks: Sequence[int] = ()
) -> tuple[Stack, list[Stack]]:
    """Return the free cells that each player reaches first, and those unreached at each mark.

    `seeds` are in `lineup` order and outside `free`; `lead` is the leaders' colour.
    """
    teams = (len(seeds) + 1) // 2
    on_lead = seeds & lead
    off_lead = seeds ^ on_lead
    fronts = _share_stacks(on_lead[:teams], off_lead[teams:])
    late = _share_stacks(off_lead[:teams], on_lead[teams:])
    (even, odd), unreached = race(fronts, late, free.copy(), MOST_WAVES, marks)
    leaders = even & lead | odd & ~lead
    return np.concatenate((leaders, (even | odd) ^ leaders))[: len(seeds)], unreached


def _erode(squares: Stack, side: Stack) -> Stack:
    """From the top left corners of all squares of `side`, return those of squares twice as big."""
    squares = squares & squares >> side
    squares &= rise(squares, int(side))
    squares[..., -int(side) :, :] = 0
    return squares


def _cover(blocks: Stack) -> Stack:
    """Return the cells of the 2 x 2 blocks with these top left corners."""
    cells = blocks | blocks + blocks
    cells |= sink(cells)
    return cells


def rooms(own: Stack, front: Stack) -> tuple[Stack, Stack, Stack, Stack, Stack]:
    """Split each territory into rooms: runs of overlapping 2 x 2 blocks, joined along an edge.

    A path that leaves a room cannot, as a rule, come back. Returns the corners of each player's
    2 x 2 and 4 x 4 squares, then three whole boards: the cells in any room, those in a *core* (a
    player's room with the biggest square), and those in a room that touches `front`.
    """
    blocks = _erode(own, ONE)
    fours = _erode(blocks, TWO)
    threes = _erode(blocks, ONE)
    thickest = blocks
    for squares in (threes, fours, _erode(threes, TWO + ONE), _erode(fours, FOUR)):
        thickest = squares | thickest & where(~occupied(squares))
    # One corner is enough: the leftmost of the row that reaches furthest right.
    thickest *= thickest == thickest.max(1, keepdims=True)
    thickest &= np.negative(thickest)

    every_block = np.bitwise_or.reduce(blocks)
    touching = front | front >> ONE
    touching |= rise(touching)
    core, exposed = flood_pair(
        np.bitwise_or.reduce(thickest), touching & every_block, every_block, MOST_ROOM_WAVES
    )
    return blocks, fours, _cover(every_block), _cover(core), _cover(exposed)
