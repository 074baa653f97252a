"""A puzzle: reading one, making one, and a shortest way through it."""

from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import pairwise
from random import Random

from onesrc.errors import InputError

Cell = tuple[int, int]  # (x, y)
Body = tuple[Cell, ...]  # Head first.

MOST_SIDE = 15
SHORTEST, LONGEST = 3, 9
DIGITS = "123456789"
MOST_WALLS = 0.45  # Of the free cells. Beyond it, hardly an apple is within reach.


@dataclass(frozen=True)
class Puzzle:
    width: int
    height: int
    floor: frozenset[Cell]
    snake: Body
    apple: Cell


def read_puzzle(text: str) -> Puzzle:
    words = text.removeprefix("\ufeff").split()
    sides = [str(side) for side in range(1, MOST_SIDE + 1)]
    if len(words) < 2 or words[0] not in sides or words[1] not in sides:
        raise _refusal(f"it must begin with n and m, each from 1 to {MOST_SIDE}")
    height, width, rows = int(words[0]), int(words[1]), words[2:]
    if [len(row) for row in rows] != [width] * height:
        raise _refusal(f"expected {height} rows of {width} characters")
    grid = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}
    things = sorted((c, cell) for cell, c in grid.items() if c != ".")
    length = len(things) - 1
    if length < SHORTEST or "".join(c for c, _ in things) != DIGITS[:length] + "@":
        raise _refusal("besides # and . it must hold one @ and the digits 1 to k, for a k from 3")
    *snake, apple = (cell for _, cell in things)
    if any(behind not in _neighbours(ahead) for ahead, behind in pairwise(snake)):
        raise _refusal("consecutive digits must share a side")
    return Puzzle(width, height, frozenset(grid), tuple(snake), apple)


def _refusal(reason: str) -> InputError:
    return InputError(f"not a Snake input: {reason}")


def _neighbours(cell: Cell) -> list[Cell]:
    x, y = cell
    return [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]


def generate(seed: int, side: int) -> str:
    """Return an input of at most `side` rows and columns, anything from open to cramped."""
    # Python promises the same stream in every version for `random()` alone.
    random = Random(f"snake {seed}").random

    def below(bound: int) -> int:
        return int(random() * bound)

    while True:
        width, height = 1 + below(side), 1 + below(side)
        length = SHORTEST + below(LONGEST - SHORTEST + 1)
        free = [(x, y) for y in range(height) for x in range(width)]
        snake = [free.pop(below(len(free)))]
        while len(snake) < length and (ways := [c for c in _neighbours(snake[-1]) if c in free]):
            snake.append(ways[below(len(ways))])
            free.remove(snake[-1])
        if len(snake) == length and free:
            break
    grid = dict(zip(snake, DIGITS, strict=False)) | {free.pop(below(len(free))): "@"}
    walls = random() * MOST_WALLS
    grid |= {cell: "#" if random() < walls else "." for cell in free}
    rows = ["".join(grid[x, y] for x in range(width)) for y in range(height)]
    return "\n".join([f"{height} {width}", *rows, ""])


def shortest_way(puzzle: Puzzle) -> list[Body] | None:
    """Return the snake at the start and after each move of a shortest way, if there is one.

    This is A*, guided by the distance to the apple for a head without a body.
    """
    distance = {puzzle.apple: 0}
    for cell in (reached := [puzzle.apple]):
        for near in _neighbours(cell):
            if near in puzzle.floor and near not in distance:
                distance[near] = distance[cell] + 1
                reached.append(near)
    previous: dict[Body, Body] = {}
    # Least total, then most moves made; the snake; the snake before it, or () at the start.
    heap: list[tuple[int, int, Body, Body]] = [(0, 0, puzzle.snake, ())]
    while heap:
        _, minus_moves, snake, before = heappop(heap)
        if snake in previous:
            continue
        previous[snake] = before
        if snake[0] == puzzle.apple:
            way = [snake]
            while previous[way[-1]]:
                way.append(previous[way[-1]])
            return way[::-1]
        moves = 1 - minus_moves
        for head in _neighbours(snake[0]):
            if head in distance and head not in snake[:-1]:  # The tail moves out of the way.
                heappush(heap, (moves + distance[head], -moves, (head, *snake[:-1]), snake))
    return None
