"""The official starting position for a seed. Every draw, and their order, matters."""

from collections.abc import MutableSequence
from dataclasses import dataclass
from typing import TypeVar

from onesrc.errors import InputError
from onesrc.games.pacman.maze import DIRECTIONS, Cell

T = TypeVar("T")

PIECES = (
    "XX/XX X./XX .X/XX XX/X. XX/.X X./XX/X. .X/XX/.X XXX/.X. .X./XXX .X./XXX/.X. X../XXX ..X/XXX "
    "XXX/X.. XXX/..X X./X./XX XX/.X/.X .X/.X/XX XX/X./X."
)


@dataclass(frozen=True)
class Position:
    """A game before its first turn. Every other floor cell holds an ordinary pellet."""

    rows: list[str]
    teams: tuple[list[Cell], list[Cell]]  # By owner, then by pac id.
    super_pellets: list[Cell]


class JavaRandom:
    """`java.util.Random`, as its specification defines it."""

    MULTIPLIER = 0x5DEECE66D

    def __init__(self, seed: int) -> None:
        self._state = (seed ^ self.MULTIPLIER) % 2**48

    def below(self, bound: int) -> int:
        while True:
            self._state = (self._state * self.MULTIPLIER + 11) % 2**48
            bits = self._state >> 17
            if bound & (bound - 1) == 0:
                return bits * bound >> 31
            if bits - bits % bound + bound - 1 < 2**31:
                return bits % bound

    def shuffle(self, items: MutableSequence[T]) -> None:
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]


def generate(seed: int, league: int) -> Position:
    if not -(2**63) <= seed < 2**63:
        raise InputError(f"a Pac-Man seed is a signed 64-bit integer; got {seed}")
    random = JavaRandom(seed)
    inner_width = (28 + random.below(6)) | 1
    inner_height = 10 + random.below(6)
    floor = _dig(random, inner_width, inner_height)
    floor = _frame(_largest_region(floor, inner_width), inner_width)
    width, height = inner_width + 2, inner_height + 2

    team_size = 1 + random.below(1) if league == 1 else 2 + random.below(4)
    cells = [cell for cell in sorted(floor, key=reading_order) if cell[0] != width // 2]
    random.shuffle(cells)
    twins = [((x, y), (width - 1 - x, y)) for x, y in cells if x < width // 2]
    teams: tuple[list[Cell], list[Cell]] = [], []
    for left, right in twins[:team_size]:
        owner = random.below(2)
        teams[owner].append(left)
        teams[1 - owner].append(right)
    rows = ["".join(" " if (x, y) in floor else "#" for x in range(width)) for y in range(height)]
    return Position(rows, teams, [*twins[team_size], *twins[team_size + 1]])


def reading_order(cell: Cell) -> Cell:
    return cell[1], cell[0]


def _tile(random: JavaRandom, columns: int, rows: int) -> dict[Cell, Cell]:
    """Cover a coarse grid with pieces; map each covered square to where its piece was placed."""
    pieces = [
        [(x, y) for y, row in enumerate(piece.split("/")) for x, c in enumerate(row) if c == "X"]
        for piece in PIECES.split()
    ]
    covered: dict[Cell, Cell] = {}
    for j in range(rows):
        for i in range(columns):
            if (i, j) in covered:
                continue
            random.shuffle(pieces)
            placings = ([(i + x, j + y) for x, y in piece] for piece in pieces)
            fitting = (squares for squares in placings if covered.keys().isdisjoint(squares))
            next(fitting, None)  # It is the second piece that fits which is placed.
            covered.update(dict.fromkeys(next(fitting, []), (i, j)))
    return covered


def _dig(random: JavaRandom, width: int, height: int) -> set[Cell]:
    """Return corridors along the outlines of the pieces in the left half, and their mirror."""
    half = width // 2 + 1
    columns, rows = half // 2 + 1, height // 2 + 1
    covered = _tile(random, columns, rows)
    floor: set[Cell] = set()
    for (i, j), piece in covered.items():
        if not (1 <= i < columns and 1 <= j < rows):
            continue
        for dx, dy in DIRECTIONS:
            if covered.get((i + dx, j + dy)) == piece:
                continue
            for along in (-1, 0, 1):
                x, y = 2 * i - 1 + (dx or along), 2 * j - 1 + (dy or along)
                if x < half and y < height:
                    floor |= {(x, y), (width - 1 - x, y)}
    return floor


def _largest_region(floor: set[Cell], width: int) -> set[Cell]:
    unvisited = set(floor)
    regions = []
    for first in sorted(floor, key=reading_order):
        if first not in unvisited:
            continue
        unvisited.remove(first)
        region = [first]
        for x, y in region:
            fresh = {((x + dx) % width, y + dy) for dx, dy in DIRECTIONS} & unvisited
            unvisited -= fresh
            region += fresh
        regions.append(region)
    largest = max(regions, key=len)
    return set(largest)


def _frame(floor: set[Cell], width: int) -> set[Cell]:
    """Put a wall all round, with a tunnel wherever a corridor runs straight into its side."""
    framed = {(x + 1, y + 1) for x, y in floor}
    for x, y in floor:
        if x in (0, width - 1) and (x, y - 1) not in floor and (x, y + 1) not in floor:
            framed.add((0 if x == 0 else width + 1, y + 1))
    return framed
