"""The walls, and what follows from them alone.

A *cell* is the index of a floor square in reading order. A *cell set* is an int in which square
(x, y) is bit y * width + x, so that one step of a whole set is a few shifts.
"""

from collections.abc import Iterable, Sequence

CellSet = int
DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Maze:
    """A connected maze that wraps from side to side."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.width = len(rows[0])
        self.points = [
            (x, y) for y, row in enumerate(rows) for x, square in enumerate(row) if square != "#"
        ]
        self.size = len(self.points)
        self.cell_at = {point: cell for cell, point in enumerate(self.points)}
        self.neighbours = [
            [near for way in DIRECTIONS if (near := self._beside(cell, way)) is not None]
            for cell in range(self.size)
        ]
        self.mirror = [self.cell_at[self.width - 1 - x, y] for x, y in self.points]
        self.sight = [self._seen_from(cell) for cell in range(self.size)]
        self.bit = [1 << y * self.width + x for x, y in self.points]
        self._cell_of_bit = {bit: cell for cell, bit in enumerate(self.bit)}
        self.floor = sum(self.bit)
        self._left_edge = sum(1 << y * self.width for y in range(len(rows)))
        self._right_edge = self._left_edge << self.width - 1

    def _beside(self, cell: int, way: tuple[int, int]) -> int | None:
        x, y = self.points[cell]
        return self.cell_at.get(((x + way[0]) % self.width, y + way[1]))

    def _seen_from(self, cell: int) -> list[int]:
        seen = {cell}
        for way in DIRECTIONS:
            ahead = self._beside(cell, way)
            while ahead is not None and ahead != cell:
                seen.add(ahead)
                ahead = self._beside(ahead, way)
        return sorted(seen)

    def pack(self, cells: Iterable[int]) -> CellSet:
        """Return `cells` as a cell set."""
        packed = 0
        for cell in cells:
            packed |= self.bit[cell]
        return packed

    def unpack(self, packed: CellSet) -> list[int]:
        """Return the cells of a set, in order. Cost: one round a member."""
        cells = []
        while packed:
            lowest = packed & -packed
            cells.append(self._cell_of_bit[lowest])
            packed ^= lowest
        return cells

    def spread(self, cells: CellSet) -> CellSet:
        """Return `cells` and their neighbours."""
        left, right = cells & self._left_edge, cells & self._right_edge
        sideways = (cells ^ left) >> 1 | (cells ^ right) << 1
        wrapped = left << self.width - 1 | right >> self.width - 1
        return (cells | sideways | wrapped | cells << self.width | cells >> self.width) & self.floor

    def distances(self, start: int, blocked: Iterable[int] = ()) -> dict[int, int]:
        """Return the steps to each cell that can be reached without `blocked`, nearest first."""
        closed = set(blocked)
        steps = {start: 0}
        queue = [start]
        for cell in queue:
            for near in self.neighbours[cell]:
                if near not in steps and near not in closed:
                    steps[near] = steps[cell] + 1
                    queue.append(near)
        return steps
