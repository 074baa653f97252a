"""The input: a grid of `#` (wall), `.`, `@` (the apple) and the segments `1` (the head) to `9`."""

import sys


def read_rows() -> list[str]:
    return sys.stdin.read().split()[2:]


def find_snake(rows: list[str]) -> list[tuple[int, int]]:
    """Return the (x, y) of each segment, head first."""
    segments = [(c, x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c.isdigit()]
    return [(x, y) for _, x, y in sorted(segments)]
