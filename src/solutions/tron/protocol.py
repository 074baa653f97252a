"""The judge's side of a turn: read the heads, remember the trails, print a direction."""

import sys
from collections.abc import Callable, Sequence

from solutions.tron.board import BOARD, MOVES, Bits, Position, cell, possible_moves

# Picks the best move. It is asked only when there is a legal one.
Strategy = Callable[[Position], Bits]


def observe(before: Position | None, seat: int, lines: Sequence[str]) -> Position:
    """Return the position that one line for each player describes, with `seat` to move.

    The free cells are worked out afresh from the living trails, because one input can show both
    a death and another head that already stands on the vanished trail.
    """
    heads, trails = [], []
    free = BOARD
    for player, line in enumerate(lines):
        start_x, start_y, x, y = map(int, line.split())
        head = trail = 0
        if x >= 0:
            head = cell(x, y)
            trail = head | (before.trails[player] if before else cell(start_x, start_y))
        heads.append(head)
        trails.append(trail)
        free &= ~trail
    return Position(free, tuple(heads), tuple(trails), seat)


def play(best_move: Strategy) -> None:
    """Answer every turn with `best_move`, until the input ends."""
    position = None
    while header := sys.stdin.readline().split():
        players, seat = map(int, header)
        lines = [sys.stdin.readline() for _ in range(players)]
        if not lines[-1]:
            return
        position = observe(position, seat, lines)
        direction = 0  # boxed in, any answer loses
        if position.legal_moves():
            direction = possible_moves(position.heads[seat]).index(best_move(position))
        print(MOVES[direction], flush=True)
