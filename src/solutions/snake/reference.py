"""The textbook solution: breadth-first search over (head, whole body), one state at a time."""

from gridbits.paths import STEPS, Path, opposite, pack, prepend, truncate, unpack
from solutions.snake.puzzle import find_snake, read_rows


def fewest_moves(rows: list[str]) -> int:
    grid = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}
    snake = find_snake(rows)
    moves_of: dict[Path, list[tuple[int, int, Path]]] = {}
    seen: dict[tuple[int, int], set[Path]] = {cell: set() for cell in grid}
    frontier = [(snake[0], pack(snake))]
    distance = 0
    while frontier:
        distance += 1
        states, frontier = frontier, []
        for (x, y), body in states:
            if body not in moves_of:
                moves_of[body] = moves(body, len(snake))
            for dx, dy, after in moves_of[body]:
                head = x + dx, y + dy
                if head in grid and after not in seen[head]:
                    if grid[head] == "@":
                        return distance
                    seen[head].add(after)
                    frontier.append((head, after))
    return -1


def moves(body: Path, length: int) -> list[tuple[int, int, Path]]:
    """Return (dx, dy, next body) for each move after which the head has a cell to itself."""
    moved = [
        (dx, dy, truncate(prepend(opposite(step), body), length - 1))
        for step, (dx, dy) in enumerate(STEPS)
    ]
    return [(dx, dy, after) for dx, dy, after in moved if (0, 0) not in unpack(after)]


if __name__ == "__main__":
    print(fewest_moves(read_rows()))
