"""Walks on a grid, packed two bits a step, so that a shape is one small hashable integer.

Layout: a step is an index into STEPS. The first step is in the lowest two bits, and a single 1
stands above the last, so paths of different lengths differ.
"""

Path = int

STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))  # (dx, dy)
EMPTY = 1


def opposite(step: int) -> int:
    return step ^ 2


def prepend(step: int, path: Path) -> Path:
    """Return the walk that takes `step` and then follows `path`. Cost: O(1)."""
    return path << 2 | step


def truncate(path: Path, steps: int) -> Path:
    """Return the first `steps` steps of a path that has at least so many. Cost: O(1)."""
    end = EMPTY << 2 * steps
    return end | path & end - 1


def pack(cells: list[tuple[int, int]]) -> Path:
    """Return the walk through `cells`, each of which must adjoin the next. Cost: O(steps)."""
    path = EMPTY
    for place in range(len(cells) - 1, 0, -1):
        (x0, y0), (x1, y1) = cells[place - 1], cells[place]
        path = prepend(STEPS.index((x1 - x0, y1 - y0)), path)
    return path


def unpack(path: Path) -> list[tuple[int, int]]:
    """Return where a walk from (0, 0) stands after each step. Cost: O(steps)."""
    cells = []
    x = y = 0
    while path != EMPTY:
        dx, dy = STEPS[path & 3]
        x += dx
        y += dy
        cells.append((x, y))
        path >>= 2
    return cells
