"""What the network is told about a batch of positions that all have the same number of players.

Terms: a player *owns* the cells it reaches first; its *front* is those that touch a rival's; its
*life* estimates the moves it can make in them. The *weakest* player has the least life, and the
others' *estates* are what they would own once its trail had vanished.

Players are in `territory.lineup` order. Pair arrays have shape (players - 1, players, positions):
entry [d, i] is about player i and its rival (i + d + 1) % players.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridbits.stacks import ONE, Stack, checkerboard, count, neighbours, occupied, rise, sink, where
from solutions.tron.arrays.positions import (
    COLUMNS,
    HEADS,
    ORDER,
    ROWS,
    TURN,
    Batch,
    Floats,
    Indices,
)
from solutions.tron.arrays.territory import lineup, rooms, voronoi
from solutions.tron.board import HEIGHT, WIDTH

NEAR = (2, 5, 12)  # the waves after which a territory is measured on its way
EVEN_CELLS = checkerboard(ROWS)
_FULL_ROW, _ROW_ENDS = (1 << WIDTH) - 1, 1 << WIDTH - 1 | 1
BORDER = np.array([0, _FULL_ROW, *[_ROW_ENDS] * (HEIGHT - 2), _FULL_ROW], np.uint32)[:, None]

Column = NDArray[Any]


class Features(NamedTuple):
    seats: Indices  # (players, positions)
    solo: Floats  # (features, players, positions)
    pairs: Floats  # (features, players - 1, players, positions)
    life: Floats  # (players, positions)
    space: Floats  # likewise: life, blended with inner edges so that compact land counts for more


class Scene(NamedTuple):
    """A batch as stacks. Arrays that are not stacks have shape (players, positions)."""

    seats: Indices
    waits: Indices  # how many players move before this one
    x: Indices
    y: Indices
    colour: Indices
    window: Indices  # bit 3 * row + column is set for each free cell of the 3 x 3 round the head
    free: Stack
    heads: Stack
    trails: Stack
    lead: Stack


@cache
def rivals(players: int) -> Indices:
    """Return the rival that each entry of a pair array is about."""
    return (np.arange(1, players)[:, None] + np.arange(players)) % players


def _window_features(window: int) -> tuple[float, float, float]:
    """Return, scaled, a head's exits, the free cells round it, and the pieces that they form."""
    exits = (window & 0b010_101_010).bit_count()
    corners = (0b000_001_011, 0b000_100_110, 0b011_001_000, 0b110_100_000)
    joined = sum(window & corner == corner for corner in corners)
    return exits / 2, window.bit_count() / 4, (exits - joined) / 2


WINDOWS = np.array([_window_features(window) for window in range(512)], np.float32).T.copy()


def stage(batch: Batch, players: int) -> Scene:
    """Turn rows of positions into stacks, with the living players in `lineup` order."""
    index = np.arange(len(batch))
    in_turn = ORDER.take(batch[:, TURN], 0).T[:players]
    cells = batch.take(index * COLUMNS + HEADS + in_turn).astype(np.intp)
    colours = (cells + (cells >> 5) + 1) & 1
    waits = lineup(players).take((colours << np.arange(players)[:, None]).sum(0), 1)
    picks = waits * len(batch) + index
    seats, cells, colour = in_turn.take(picks), cells.take(picks), colours.take(picks)

    x, row = cells & 31, cells >> 5
    heads = np.zeros((players, ROWS, len(batch)), np.uint32)
    heads[np.arange(players)[:, None], row, index] = 1 << x
    boards = batch[:, :HEADS].reshape(len(batch), -1, ROWS)
    trails = boards[index, seats + 1].transpose(0, 2, 1).copy()
    lead = EVEN_CELLS ^ where(colour[0] == 1)
    starts = index * COLUMNS + row - 1
    window = sum((batch.take(starts + down) << 1 >> x & 7) << 3 * down for down in range(3))
    free = boards[:, 0].T.copy()
    return Scene(seats, waits, x, row - 1, colour, np.asarray(window), free, heads, trails, lead)


def _remoteness(cells: Stack, reached: Stack) -> Column:
    """Return 0 if the earliest of `reached` meets `cells`, rising to 1 if none of them does."""
    missed: Column = np.add.reduce(~occupied(reached & cells), 0, np.float32)
    return missed / len(NEAR)


def _inheritance(
    scene: Scene, own: Stack, reached: Stack, core: Stack, life: Floats
) -> tuple[list[Column], list[Column]]:
    """Return the solo and pair features that say who gains from whose death."""
    rival = rivals(len(life))
    order = life * 4 + scene.waits
    least = order.min(0)
    weakest = (order == least) & (np.arange(len(life))[:, None] == order.argmin(0))
    # The longer the weakest lasts, the further from its present head a rival can be waiting.
    waiting = scene.heads.copy()
    for near, waves in zip([*reached, own], (*NEAR, 2 * NEAR[-1]), strict=True):
        waiting |= near & where(least >= 8 * waves)
    waiting &= where(~weakest)
    freed = scene.free | np.bitwise_or.reduce(scene.trails & where(weakest))
    freed &= ~np.bitwise_or.reduce(waiting)
    estate = voronoi(waiting, freed, scene.lead)[0] | waiting

    size = count(estate)
    gain = np.where(weakest, np.float32(0), size - life)
    wide = estate & estate >> ONE
    wide &= rise(wide)
    beside_trail = neighbours(scene.trails)
    beside_estate = neighbours(estate) | beside_trail
    contact, core_contact, near_contact, later_contact = [], [], [], []
    for others in rival:
        touching = own & beside_trail.take(others, 0)
        contact.append(count(touching))
        core_contact.append(occupied(touching & core))
        near_contact.append(_remoteness(touching, reached))
        later_contact.append(count(estate & beside_estate.take(others, 0)))
    contacts = np.array(contact)
    solo = [
        weakest,
        size / 150,
        np.sqrt(size) / 10,
        gain / 80,
        (size - count(wide)) / 60,
        np.broadcast_to(np.log1p(least / 4) / 3, life.shape),
        (order > order[rival]).sum(0) / 2,
    ]
    pairs = [
        contacts > 0,
        np.log1p(contacts) / 2,
        np.array(core_contact),
        np.array(near_contact),
        np.log1p(later_contact) / 2,
        _lead(size, rival, 1),
    ]
    return solo, pairs


def _lead(amount: Floats, rival: Indices, scale: float) -> Column:
    """Return each player's lead over each rival, squashed, in units that grow with the amounts."""
    theirs = amount[rival]
    lead = (amount - theirs) / np.sqrt(amount + theirs + 4)
    squashed: Column = lead / (scale + abs(lead))
    return squashed * 2


def describe(batch: Batch, players: int) -> Features:
    """Return the features of positions that each have exactly `players` alive, at least two."""
    scene = stage(batch, players)
    rival = rivals(players)
    own, unreached = voronoi(scene.heads, scene.free, scene.lead, NEAR)
    reached = own & ~np.array(unreached)[:, None]
    held = own | scene.heads
    beside = neighbours(held)
    fronts = [held & beside.take(others, 0) for others in rival]
    front = np.bitwise_or.reduce(fronts)
    blocks, fours, wide, core, exposed = rooms(own, np.bitwise_or.reduce(front))

    # A cell with fewer than two neighbours can only end a path.
    east, west, south, north = held >> ONE, held + held, rise(held), sink(held)
    passable = own & ((east | west) & (south | north) | east & west | south & north)
    cells, through = count(own), count(passable)
    on_lead = count(passable & scene.lead)
    late = scene.colour != scene.colour[0]
    same = np.where(late, through - on_lead, on_lead)
    bound = np.minimum(2 * same + 1, 2 * (through - same)) + (cells > through)
    edges = count(own & own >> ONE) + count(own & rise(own))
    own_core, own_exposed = own & core, own & exposed
    in_rooms, in_core, in_exposed = count(own & wide), count(own_core), count(own_exposed)
    core_exposed = occupied(own_core & exposed)
    stray = np.maximum(in_rooms - in_exposed - in_core * ~core_exposed, 0)
    life = np.maximum(np.minimum(bound, cells) - stray / 2, 0)
    pieces = cells - edges + count(blocks)  # Euler's formula: connected pieces less holes
    front_length = count(front)
    land = scene.free | np.bitwise_or.reduce(scene.heads)
    inland = land >> ONE & land + land & rise(land) & sink(land)
    across, down = abs(scene.x - (WIDTH - 1) / 2), abs(scene.y - (HEIGHT - 1) / 2)

    solo: list[Column] = [
        life / 100,
        np.sqrt(life) / 8,
        np.log1p(life) / 3,
        (cells - through) / 3,
        np.log1p(abs(2 * same - through)) / 2,
        (2 * cells - edges) / 25,
        np.log1p(cells - in_rooms) / 2,
        np.clip(pieces, -1, 4) / 2,
        np.sqrt(count(fours)) / 8,
        np.sqrt(in_core) / 8,
        np.sqrt(in_exposed) / 8,
        in_exposed / 100,
        (in_rooms - in_core) / 30,
        np.log1p(stray) / 2,
        core_exposed,
        front_length / 12,
        front_length > 0,
        *(count(near) / waves**1.6 for near, waves in zip(reached, NEAR, strict=True)),
        _remoteness(front, reached),
        _remoteness(core, reached),
        _remoteness(exposed, reached),
        across / 8,
        down / 6,
        np.minimum(np.minimum(WIDTH / 2 - across, HEIGHT / 2 - down), 4) / 2,
        scene.waits == 0,
        late ^ (np.arange(players)[:, None] >= (players + 1) // 2),  # its waves started late
        np.broadcast_to(count(scene.free) / 300, life.shape),
        count(front & ~inland) / 3,  # where the front meets walls: two for each stretch of it
        *(count(front & reached[1:]) / np.array([[[4]], [[8]]], np.float32)),
        count(own & BORDER) / 30,
        *WINDOWS.take(scene.window, 1),
    ]
    apart_x, apart_y = abs(scene.x - scene.x[rival]), abs(scene.y - scene.y[rival])
    pairs: list[Column] = [
        _lead(life, rival, 0.3),
        _lead(life, rival, 3),
        _lead(edges, rival, 3),
        np.array([occupied(cells) for cells in fronts]),
        np.log(apart_x + apart_y) / 2,
        (apart_x - apart_y) / (apart_x + apart_y),
        scene.colour == scene.colour[rival],
        scene.waits < scene.waits[rival],
    ]
    if players > 2:
        more_solo, more_pairs = _inheritance(scene, own, reached, core, life)
        solo += [*more_solo, np.full(life.shape, players == 4)]
        pairs += more_pairs
    space = 0.3 * life + 0.35 * (edges - stray)
    return Features(
        scene.seats, np.array(solo, np.float32), np.array(pairs, np.float32), life, space
    )
