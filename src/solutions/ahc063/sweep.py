"""The contest's sample solution: a valid answer that takes no search."""

from solutions.ahc063.problem import DOWN, RIGHT, START_LENGTH, UP, Moves


def sweep(size: int) -> Moves:
    """Go down to the bottom row, then up and down the columns, eating whatever lies there."""
    moves = [DOWN] * (size - START_LENGTH)
    for column in range(1, size):
        moves += [RIGHT] + [UP if column % 2 else DOWN] * (size - 1)
    return moves
