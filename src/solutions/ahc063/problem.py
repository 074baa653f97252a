"""One input, and the form of an answer."""

import sys

START_LENGTH = 5  # The snake starts down the first column, its head lowest.
UP, RIGHT, DOWN, LEFT = range(4)
LETTERS = "URDL"
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))  # (row, column), by heading
MOST_MOVES = 100_000

Moves = list[int]


class Problem:
    """A board of `size` squared cells; `food[cell]` is a colour from 1 to `colours`, or 0."""

    def __init__(self, text: str) -> None:
        self.size, length, self.colours, *rest = map(int, text.split())
        self.target, self.food = rest[:length], rest[length:]
        # exits[cell] lists (heading, neighbour) for every move that stays on the board.
        self.exits = [
            [
                (heading, (row + down) * self.size + column + right)
                for heading, (down, right) in enumerate(STEPS)
                if 0 <= row + down < self.size and 0 <= column + right < self.size
            ]
            for row in range(self.size)
            for column in range(self.size)
        ]


def write_answer(moves: Moves) -> None:
    sys.stdout.write("".join(LETTERS[move] + "\n" for move in moves))
    sys.stdout.flush()
