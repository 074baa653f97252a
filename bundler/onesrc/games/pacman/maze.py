"""What depends on the walls alone: neighbours, lines of sight and the official shortest paths."""

from collections.abc import Iterator, Sequence

Cell = tuple[int, int]  # (x, y)
Route = tuple[Cell, ...]

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))  # The order decides ties and is seen by players.
LONGEST_ROUTE = 3  # A pac's own cell and the two that it can cover in a turn.


class Maze:
    """Rows of `#` and space. The maze wraps from side to side, but not from top to bottom."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = tuple(rows)
        self.width, self.height = len(rows[0]), len(rows)
        self.floor = [(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"]
        floor = set(self.floor)
        self.neighbours = {
            cell: [near for way in DIRECTIONS if (near := self._step(cell, way)) in floor]
            for cell in self.floor
        }
        self._sights: dict[Cell, list[Cell]] = {}
        self._searches: dict[Cell, tuple[dict[Cell, Route], Iterator[Cell]]] = {}

    def _step(self, cell: Cell, way: Cell) -> Cell:
        return (cell[0] + way[0]) % self.width, cell[1] + way[1]

    def sight(self, cell: Cell) -> list[Cell]:
        """Return the cells seen from `cell`, in the order that they are listed to a player."""
        if cell not in self._sights:
            seen = self._sights[cell] = [cell]
            for way in DIRECTIONS:
                ahead = self._step(cell, way)
                while ahead in self.neighbours and ahead != cell:
                    seen.append(ahead)
                    ahead = self._step(ahead, way)
        return self._sights[cell]

    def route(self, start: Cell, target: Cell) -> Route:
        """Return `start` and up to two more cells of the official path towards `target`.

        The order in which a search finishes cells does not depend on the target, so each start
        has one search, which is paused at a target and resumed for a farther one.
        """
        if start not in self._searches:
            routes: dict[Cell, Route] = {}
            self._searches[start] = routes, self._search(start, routes)
        routes, search = self._searches[start]
        if target in routes or target in search:
            return routes[target]
        # A wall: the closest cell stands in for it, the first finished of equals.
        x, y = target
        gaps = [min(abs(column - x), self.width - abs(column - x)) for column in range(self.width)]
        return routes[min(routes, key=lambda cell: gaps[cell[0]] + abs(cell[1] - y))]

    def _search(self, start: Cell, routes: dict[Cell, Route]) -> Iterator[Cell]:
        """Finish cells one by one, entering each in `routes` before yielding it."""
        heap: list[_Entry] = [(0, start, ())]
        while heap:
            cost, cell, route = _take(heap)
            if cell in routes:
                continue
            if cost < LONGEST_ROUTE:
                route += (cell,)
            routes[cell] = route
            yield cell
            for near in self.neighbours[cell]:
                if near not in routes:
                    # No waiting entry costs more than this one, so it never rises in the heap.
                    heap.append((cost + 1, near, route))


_Entry = tuple[int, Cell, Route]  # Cost, cell, and how the path to it begins.


def _take(heap: list[_Entry]) -> _Entry:
    """Pop as Java's PriorityQueue does. `heapq` orders equal costs otherwise, and paths differ."""
    sinking = heap.pop()
    if not heap:
        return sinking
    cheapest = heap[0]
    size, cost = len(heap), sinking[0]
    place, child = 0, 1
    while child < size:
        if child + 1 < size and heap[child + 1][0] < heap[child][0]:
            child += 1
        if cost <= heap[child][0]:
            break
        heap[place] = heap[child]
        place, child = child, 2 * child + 1
    heap[place] = sinking
    return cheapest
