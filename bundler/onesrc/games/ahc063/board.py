"""The board, the snake and one move."""

from dataclasses import dataclass, field

from onesrc.errors import InputError

Cell = tuple[int, int]  # (row, column)

START = ((4, 0), (3, 0), (2, 0), (1, 0), (0, 0))  # Head first.
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
WRONG_COLOUR_COST = 10_000
MISSING_SEGMENT_COST = 20_000
MOST_COLOURS = 7


@dataclass
class Board:
    """A colour belongs to a place in the snake, not to a cell: walking leaves `colours` alone."""

    size: int
    colour_count: int
    target: list[int]
    food: dict[Cell, int]
    cells: list[Cell] = field(default_factory=lambda: list(START))  # Head first.
    colours: list[int] = field(default_factory=lambda: [1] * len(START))
    moves: int = 0

    def move(self, letter: str) -> str | None:
        """Play one of `STEPS`, or say why it is illegal and change nothing."""
        (i, j), (di, dj) = self.cells[0], STEPS[letter]
        head = i, j = i + di, j + dj
        if not (0 <= i < self.size and 0 <= j < self.size):
            return f"{letter} leaves the board at row {i}, column {j}"
        if head == self.cells[1]:
            return f"{letter} is a U-turn"
        self.moves += 1
        self.cells.insert(0, head)
        if head in self.food:
            self.colours.append(self.food.pop(head))
            return None
        self.cells.pop()
        if head in self.cells[1:-1]:  # A bite: all that is behind the bitten segment turns to food.
            kept = self.cells.index(head, 1) + 1
            self.food.update(zip(self.cells[kept:], self.colours[kept:], strict=True))
            del self.cells[kept:], self.colours[kept:]
        return None

    def wrong_colours(self) -> int:
        return sum(have != want for have, want in zip(self.colours, self.target, strict=False))

    def score(self) -> int:
        missing = len(self.target) - len(self.colours)
        return (
            self.moves + WRONG_COLOUR_COST * self.wrong_colours() + MISSING_SEGMENT_COST * missing
        )


def read_board(text: str) -> Board:
    """Parse an input. It may be smaller or larger than the official ones, but must be playable."""
    try:
        size, length, colour_count, *rest = map(int, text.removeprefix("\ufeff").split())
    except ValueError:
        raise _refusal("it must be integers, beginning with N M C") from None
    if min(size, length) < len(START) or not 1 <= colour_count <= MOST_COLOURS:
        raise _refusal(f"N and M must be at least {len(START)}, and C from 1 to {MOST_COLOURS}")
    if len(rest) != length + size * size:
        raise _refusal(f"expected {length + size * size} integers after N M C; got {len(rest)}")
    target = rest[:length]
    food = {divmod(place, size): colour for place, colour in enumerate(rest[length:]) if colour}
    if not all(1 <= colour <= colour_count for colour in [*target, *food.values()]):
        raise _refusal(f"colours must be from 1 to {colour_count}")
    if len(food) != length - len(START) or not food.keys().isdisjoint(START):
        raise _refusal(f"there must be {length - len(START)} foods, and none under the snake")
    return Board(size, colour_count, target, food)


def _refusal(reason: str) -> InputError:
    return InputError(f"not an AHC063 input: {reason}")
