"""Turn one long snake into two short ones, by parking the end of the target round the border.

A snake that fills most of the board spends most of its moves getting out of its own way. So:

1. Eat the *last* colours of the target first (`reordered`).
2. Walk once round the border, step inside to the *gate*, and bite in a 2 x 2 loop (`park`). That
   leaves five segments, and those colours lie in order from the gate back along the border.
3. Eat the rest of the target inside the border, ending on the gate (`interior`).
4. Eat the border (`border_trail`).
"""

from collections.abc import Iterator

from gridbits import tunable
from solutions.ahc063.problem import START_LENGTH, Problem
from solutions.ahc063.snake import Snake

Path = list[int]  # The cells to enter, in order.

LOOP = 5  # The moves from the gate to the bite: into a 2 x 2 square, and once round it.
ENTRANCES = 12  # The nearest border cells that are tried, for one snake.
# Parking costs two laps. It earns them back on a full board, with a long and colourful target.
LEAST_FILL = tunable(0.56, 0.5, 0.75)
LEAST_LENGTH_TIMES_COLOURS = tunable(660, 500, 1000)


def pays(problem: Problem) -> bool:
    length = len(problem.target)
    full = length > LEAST_FILL * problem.size**2
    return full and length * problem.colours > LEAST_LENGTH_TIMES_COLOURS


def parked_length(problem: Problem) -> int:
    """Return how many foods are parked: one for each border cell, and the gate's."""
    return 4 * (problem.size - 1) + 1


def reordered(problem: Problem) -> Problem:
    """Return the problem whose target has the colours to park straight after the start."""
    target, split = problem.target, -parked_length(problem)
    order = target[:START_LENGTH] + target[split:] + target[START_LENGTH:split]
    return Problem(problem.size, order, problem.food, problem.start)


def park(snake: Snake) -> Snake | None:
    """Return a copy of `snake` that has parked, or None if its body is in the way.

    `snake` plays the `reordered` problem, and its prefix holds all the colours to park.
    """
    size = snake.problem.size
    needed = START_LENGTH + parked_length(snake.problem)
    clockwise = _border(size)
    for approach in _approaches(snake, set(clockwise)):
        for border in clockwise, clockwise[::-1]:
            entrance = border.index(approach[-1])
            lap = border[entrance + 1 :] + border[:entrance]
            if not (way_in := _way_in(size, lap[-2], lap[-1])):
                continue
            trial = snake.copy()
            for cell in approach + lap + way_in[:-1]:
                trial.enter(cell)
            # Food met on the way, and bites behind the prefix, do no harm.
            if trial.fits >= needed:
                trial.enter(way_in[-1])
                return trial
    return None


def interior(problem: Problem, parked: Snake) -> Problem:
    """Return what is left of `problem` inside the border, as a board of its own."""
    size = problem.size
    cells = [row * size + column for row in range(1, size - 1) for column in range(1, size - 1)]
    gate, *start = (cells.index(cell) for cell in parked.route[-LOOP - 1 :])
    target = problem.target[: 1 - parked_length(problem)]
    return Problem(size - 2, target, [parked.food[cell] for cell in cells], start, gate)


def border_trail(parked: Snake) -> Path:
    """Return the border's cells in the order in which to eat them, from the gate."""
    return parked.route[-LOOP - parked_length(parked.problem) : -LOOP - 1][::-1]


def _border(size: int) -> Path:
    top, right = list(range(size - 1)), list(range(size - 1, size * size - 1, size))
    return top + right + [size * size - 1 - cell for cell in top + right]


def _approaches(snake: Snake, border: set[int]) -> Iterator[Path]:
    """Yield shortest paths to the nearest border cells. They keep clear of the body as it lies."""
    seen = set(snake.route[-len(snake.colours) :])
    paths = [[snake.route[-1]]]
    found = 0
    for path in paths:  # It grows as it is read: a breadth-first search.
        for _, cell in snake.problem.exits[path[-1]]:
            if cell in seen:
                continue
            seen.add(cell)
            if cell not in border:
                paths.append([*path, cell])
                continue
            yield [*path[1:], cell]
            if (found := found + 1) == ENTRANCES:
                return


def _way_in(size: int, before: int, last: int) -> Path:
    """Return the gate beside the lap's `last` cell and then the loop, or nothing near a corner.

    The loop turns back the way that the lap came, which is away from where the lap began.
    """
    row, column = divmod(last, size)
    for depth, along, inward in (
        (row, column, size),
        (size - 1 - row, column, -size),
        (column, row, 1),
        (size - 1 - column, row, -1),
    ):
        # A gate next to an inner corner would make that corner a dead end.
        if depth == 0 and 3 <= along < size - 3:
            first, back = last + 2 * inward, before - last
            loop = [first + back, first + back + inward, first + inward, first]
            return [last + inward, first, *loop]
    return []
