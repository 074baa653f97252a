"""Many games at the same turn, as arrays, and the rules that move them all at once.

A state's board and route are one row of bytes, so one `take` copies all the survivors of a layer:

    rows[state, cell]                     0, a food's colour, or a stamp (9 to 254)
    rows[state, cells + turn % length]    the head's cell on that turn

The tail leaves no mark when it moves: a stamp too old to be body is an empty cell. Only a shared
tail cell can lose its stamp to the head, and no rule asks where the tail is.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridbits.beam import Indices
from solutions.ahc063.snake import Snake
from solutions.ahc063.tables import NO_COLOUR, Bytes, Floats, Tables, Words

# The head's stamp counts from FIRST_STAMP to LAST_STAMP, and then every stamp is lowered. The
# longest snake (192) thus never reaches down to OLDEST_STAMP, where lowering stops.
OLDEST_STAMP, FIRST_STAMP, LAST_STAMP = 9, 204, 250
WALL = 255
COLOUR_BITS = 3
MOST_WRONG = 64 // COLOUR_BITS
HABITS = 3


class States(NamedTuple):
    """Parallel arrays, an entry for each state."""

    rows: Bytes
    head: Bytes
    heading: Bytes
    length: Bytes
    fits: Bytes
    wrong: Words  # The colours behind the prefix, the newest in the lowest `COLOUR_BITS`.
    ahead: Bytes  # How many of those continue the target, in order, though not side by side.
    trail: Bytes  # Segments left to retrace. It falls to 0 on any move but a correct meal.
    trail_end: Bytes  # Where retracing will stop; meaningless without a trail.
    layout: Words  # Of the food on the board.
    settled: Words  # The same without the trail.
    hunger: Bytes  # Moves since the last correct meal or bite, modulo 256.
    habits: Floats  # (states, HABITS): running means along the body of `Steps.traits`.


class Steps(NamedTuple):
    """Parallel arrays of moves, each legal and none a bite that would leave wrong food behind."""

    parent: Indices
    heading: Bytes
    cell: Bytes
    content: Bytes  # The byte that the parent has for that cell.
    traits: Floats  # (moves, HABITS): numbers that describe the surroundings of the cell.


class Layer(NamedTuple):
    tables: Tables
    turn: int  # The index of the heads in their routes.
    stamp: int  # The stamp under the heads.
    states: States

    def row_starts(self) -> Indices:
        """Return where each state begins in the flattened rows."""
        rows = self.states.rows
        return np.arange(0, rows.size, rows.shape[1])

    def segment_cells(self, row_starts: Indices, segments: NDArray[Any]) -> Bytes:
        """Return where the heads stood `segments` turns ago, which is less than `tables.length`."""
        tables = self.tables
        slots = (self.turn - np.arange(tables.length)) % tables.length + tables.cells
        return self.states.rows.take(row_starts + slots.take(segments))

    def part(self, start: int, stop: int) -> "Layer":
        """Return a view of some states."""
        return self._replace(states=States._make(array[start:stop] for array in self.states))


def root(tables: Tables, snake: Snake) -> Layer:
    """Return the layer that holds only `snake`, which must be clean."""
    turn, length = len(snake.route) - 1, len(snake.colours)
    rows = np.zeros((1, tables.cells + tables.length), np.uint8)
    rows[0, : tables.cells] = snake.food
    for age in reversed(range(length)):
        cell = snake.route[turn - age]
        rows[0, cell] = FIRST_STAMP - age
        rows[0, tables.cells + (turn - age) % tables.length] = cell
    words = tables.layout_words.take(np.array(snake.food) * 256 + np.arange(tables.cells))
    layout = words.sum(keepdims=True)
    step = snake.route[-1] - snake.route[-2]
    heading = (-tables.size, 1, tables.size, -1).index(step)

    def byte(value: int) -> Bytes:
        return np.array([value], np.uint8)

    states = States(
        rows=rows,
        head=byte(snake.route[-1]),
        heading=byte(heading),
        length=byte(length),
        fits=byte(length),
        wrong=np.zeros(1, np.uint64),
        ahead=byte(0),
        trail=byte(0),
        trail_end=byte(0),
        layout=layout,
        settled=layout,
        hunger=byte(0),
        habits=np.zeros((1, HABITS), np.float32),
    )
    return Layer(tables, turn, FIRST_STAMP, states)


def ones(truths: NDArray[np.bool_]) -> Bytes:
    """Read truths as 0 and 1, at no cost. Multiplying by them is many times faster than `where`."""
    return truths.view(np.uint8)


def food_in(contents: Bytes) -> Bytes:
    """Return the colour that each cell's byte holds, or 0."""
    return contents * ones(contents < NO_COLOUR)


def eaten_words(tables: Tables, contents: Bytes, cells: Bytes) -> Words:
    """Return what entering each cell takes away from a layout."""
    return tables.layout_words.take(food_in(contents).astype(np.uint16) << 8 | cells)


def advance(layer: Layer, steps: Steps) -> Layer:
    """Return the layer of the states that `steps` lead to."""
    tables = layer.tables
    old = States._make(array.take(steps.parent, axis=0) for array in layer.states)
    food = food_in(steps.content)
    meal = ones(food > 0)
    wanted = ones(food == tables.target.take(old.fits + old.ahead))
    right = wanted & ones(old.fits == old.length)
    wrong = meal - right
    trail = (old.trail - ones(old.trail > 0)) * right
    layout = old.layout - eaten_words(tables, steps.content, steps.cell)
    memory = (2 / old.length.astype(np.float32)).repeat(HABITS).reshape(-1, HABITS)
    states = States(
        rows=old.rows,
        head=steps.cell,
        heading=steps.heading,
        length=old.length + meal,
        fits=old.fits + right,
        wrong=old.wrong << wrong * COLOUR_BITS | food * wrong,
        ahead=old.ahead + wanted - right,
        trail=trail,
        trail_end=old.trail_end,
        layout=layout,
        settled=layout + (old.settled - layout) * ones(trail > 0),
        hunger=(old.hunger + 1) * (1 - right),
        habits=old.habits + (steps.traits - old.habits) * memory,
    )
    layer = Layer(tables, layer.turn + 1, layer.stamp + 1, states)
    states.rows[:, tables.cells + layer.turn % tables.length] = steps.cell
    biters = (steps.content >= layer.stamp + 2 - states.length).nonzero()[0]
    if len(biters):
        _shed(layer, biters, layer.stamp + 1 - steps.content.take(biters))
    states.rows.ravel()[layer.row_starts() + steps.cell] = layer.stamp
    return _lower_stamps(layer) if layer.stamp == LAST_STAMP else layer


def _shed(layer: Layer, biters: Indices, kept: Bytes) -> None:
    """Cut each of the `biters` down to `kept` segments, and turn the rest into food."""
    tables, states = layer.tables, layer.states
    length, fits = states.length.take(biters), states.fits.take(biters)
    row_starts = biters * states.rows.shape[1]

    # From here on, an entry for each dropped segment; those of one biter stand together.
    counts = (length - kept).astype(np.intp)
    ends = counts.cumsum()
    firsts = ends - counts
    owner = np.arange(len(biters)).repeat(counts)
    from_tail = (ends.take(owner) - np.arange(1, len(owner) + 1)).astype(np.uint8)
    segment = length.take(owner) - 1 - from_tail
    is_wrong = ones(segment >= fits.take(owner))
    packed = states.wrong.take(biters).take(owner) >> from_tail * is_wrong * COLOUR_BITS
    wrong_colour = packed.astype(np.uint8) & (1 << COLOUR_BITS) - 1
    colour = wrong_colour * is_wrong + tables.target.take(segment) * (1 - is_wrong)
    owner_starts = row_starts.take(owner)
    cells = layer.segment_cells(owner_starts, segment)
    states.rows.ravel()[owner_starts + cells] = colour

    words = eaten_words(tables, colour, cells)
    states.settled[biters] += np.add.reduceat(words * is_wrong, firsts)
    states.layout[biters] += np.add.reduceat(words, firsts)
    states.trail[biters] = fits - kept
    states.trail_end[biters] = layer.segment_cells(row_starts, fits - 1)
    states.length[biters] = states.fits[biters] = kept
    states.wrong[biters] = states.ahead[biters] = states.hunger[biters] = 0


def _lower_stamps(layer: Layer) -> Layer:
    drop = LAST_STAMP - FIRST_STAMP
    boards = layer.states.rows[:, : layer.tables.cells].copy()
    recent = ones(boards >= OLDEST_STAMP + drop)
    layer.states.rows[:, : layer.tables.cells] = (boards - drop) * recent + food_in(boards)
    return layer._replace(stamp=FIRST_STAMP)
