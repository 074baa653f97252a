"""The board and the rules, on big integers.

Cell (x, y) is bit STRIDE * y + x. Column 30 is never free, so a sideways shift dies there. STRIDE
is odd, so the even bits are one colour of the checkerboard. A *head* is a board with one cell.

A move is *possible* if it is one of the four directions, *legal* if it leads to a free cell, and
*best* if a strategy picks it among the legal ones. A move is held as the cell that it leads to.
"""

from typing import NamedTuple

Bits = int

WIDTH = 30
HEIGHT = 20
STRIDE = WIDTH + 1
BOARD = sum((1 << WIDTH) - 1 << STRIDE * y for y in range(HEIGHT))
EVEN = BOARD & int("01" * (STRIDE * HEIGHT // 2), 2)
MOVES = ("UP", "DOWN", "LEFT", "RIGHT")


def cell(x: int, y: int) -> Bits:
    return 1 << STRIDE * y + x


def around(cells: Bits) -> Bits:
    """Return the neighbours of `cells`, and bits off the board: mask the result."""
    return cells >> STRIDE | cells << STRIDE | cells >> 1 | cells << 1


def possible_moves(head: Bits) -> tuple[Bits, Bits, Bits, Bits]:
    """Return where each of MOVES leads, on the board or off it."""
    return head >> STRIDE, head << STRIDE, head >> 1, head << 1


def legal_moves(head: Bits, free: Bits) -> list[Bits]:
    return [move for move in possible_moves(head) if move & free]


class Position(NamedTuple):
    """A moment of a game. A dead player's head and trail are 0; a trail includes its head."""

    free: Bits
    heads: tuple[Bits, ...]
    trails: tuple[Bits, ...]
    mover: int

    def living(self) -> list[int]:
        """Return the living seats in the order in which they move, starting with the mover."""
        seats = len(self.heads)
        order = [(self.mover + ahead) % seats for ahead in range(seats)]
        return [seat for seat in order if self.heads[seat]]

    def legal_moves(self) -> list[Bits]:
        return legal_moves(self.heads[self.mover], self.free)

    def play(self, move: Bits) -> "Position":
        """Return the position after a legal move, or after the mover's death if `move` is 0."""
        heads, trails = list(self.heads), list(self.trails)
        trail = trails[self.mover]
        heads[self.mover] = move
        trails[self.mover] = move and trail | move
        free = self.free ^ move if move else self.free | trail
        return Position(free, tuple(heads), tuple(trails), self.living()[1])
