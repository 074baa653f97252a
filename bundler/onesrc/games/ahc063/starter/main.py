"""AHC063 Colorful Ouroboros: walk to the nearest food of the colour wanted next, and eat it.

When that colour is out of reach it eats any food, and when it is shut in it stops. Biting
itself to get free, and to drop wrong colours, is the first thing to add.
"""

from collections import deque

Cell = tuple[int, int]
STEPS = {(-1, 0): "U", (1, 0): "D", (0, -1): "L", (0, 1): "R"}


def paths_to_food(body: list[Cell], food: dict[Cell, int], size: int) -> list[list[Cell]]:
    """The shortest path from the head to each food that it can reach, nearest first."""
    found, queue, seen = [], deque([body[:1]]), {body[0]}
    while queue:
        path = queue.popleft()
        for down, right in STEPS:
            cell = row, column = path[-1][0] + down, path[-1][1] + right
            still_there = body[: max(len(body) - len(path), 0)]  # The tail moves on meanwhile.
            if 0 <= row < size and 0 <= column < size and cell not in seen:
                if cell in food:
                    found.append([*path, cell])
                elif cell in still_there:
                    continue
                else:
                    queue.append([*path, cell])
                seen.add(cell)
    return found


def main() -> None:
    size = int(input().split()[0])
    wanted = list(map(int, input().split()))
    rows = [list(map(int, input().split())) for _ in range(size)]
    food = {(i, j): colour for i, row in enumerate(rows) for j, colour in enumerate(row) if colour}
    body = [(row, 0) for row in range(4, -1, -1)]
    while paths := paths_to_food(body, food, size):
        path = next((path for path in paths if food[path[-1]] == wanted[len(body)]), paths[0])
        for row, column in path[1:]:
            print(STEPS[row - body[0][0], column - body[0][1]])
            body.insert(0, (row, column))
            if not food.pop((row, column), 0):
                body.pop()


if __name__ == "__main__":
    main()
