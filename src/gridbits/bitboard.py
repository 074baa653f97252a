"""Sets of grid cells as big integers.

Invariant: (x, y) is bit y * stride + x, and stride is greater than the width. The spare column is
empty in every board, so a cell shifted off either side lands there and dies in the next mask.
"""

Bits = int


def cells_with(rows: list[str], characters: str, stride: int) -> Bits:
    """Return the cells of a character grid that hold one of `characters`. Cost: O(cells)."""
    board = 0
    for y, row in enumerate(rows):
        board |= sum(1 << x for x, here in enumerate(row) if here in characters) << y * stride
    return board


def shift(board: Bits, dx: int, dy: int, stride: int) -> Bits:
    """Move every cell at once. Mask the result: cells that leave the grid may linger outside it.

    Requires |dx| <= stride - width. Cost: O(board bits).
    """
    offset = dy * stride + dx
    return board << offset if offset >= 0 else board >> -offset
