"""Breadth-first search over whole bitboards.

Which moves miss the body depends on the shape alone, and which miss the walls on the head alone.
So all states of one shape are held as one bitboard of heads, and one shift and one mask move them.
"""

from gridbits.bitboard import Bits, cells_with, shift
from gridbits.paths import Path, pack
from solutions.snake.puzzle import find_snake
from solutions.snake.shapes import moves, trim

IMPOSSIBLE = -1


def fewest_moves(rows: list[str]) -> int:
    stride = len(rows[0]) + 1
    floor = cells_with(rows, ".@123456789", stride)
    apple = cells_with(rows, "@", stride)
    snake = find_snake(rows)
    moves_of: dict[Path, list[tuple[int, int, Path]]] = {}
    unvisited: dict[Path, Bits] = {}
    frontier = {trim(pack(snake), len(snake)): cells_with(rows, "1", stride)}
    distance = 0
    while frontier:
        distance += 1
        arrivals: dict[Path, Bits] = {}
        for shape, heads in frontier.items():
            if shape not in moves_of:
                moves_of[shape] = moves(shape, len(snake))
            for dx, dy, after in moves_of[shape]:
                arrivals[after] = arrivals.get(after, 0) | shift(heads, dx, dy, stride)
        frontier = {}
        for shape, heads in arrivals.items():
            if heads & apple:
                return distance
            open_cells = unvisited.get(shape, floor)
            fresh = heads & open_cells
            if fresh:
                frontier[shape] = fresh
                unvisited[shape] = open_cells ^ fresh
    return IMPOSSIBLE
