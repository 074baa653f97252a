"""AHC063 Colorful Ouroboros: walk to the nearest food of the colour wanted next, and eat it.

When that colour is out of reach it eats any food, and when it is shut in it bites itself free.
Biting on purpose, to drop wrong colours, is the first thing to add.
"""

import random
from collections import deque

Cell = tuple[int, int]
STEPS = {(-1, 0): "U", (1, 0): "D", (0, -1): "L", (0, 1): "R"}
MAX_MOVES = 3000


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


def move(head: Cell, body: list[Cell], colours: list[int], food: dict[Cell, int]) -> None:
    body.insert(0, head)
    if head in food:
        colours.append(food.pop(head))
        return
    body.pop()
    if head in body[1:-1]:  # A bite: everything behind it drops as food.
        kept = body.index(head, 1) + 1
        while len(body) > kept:
            food[body.pop()] = colours.pop()


def main() -> None:
    size = int(input().split()[0])
    wanted = list(map(int, input().split()))
    rows = [list(map(int, input().split())) for _ in range(size)]
    food = {(i, j): colour for i, row in enumerate(rows) for j, colour in enumerate(row) if colour}
    body, colours = [(row, 0) for row in range(4, -1, -1)], [1] * 5
    dice = random.Random(0)
    moves: list[str] = []
    stops = []  # For each place to stop: the penalty there, and the number of moves.
    while food and len(moves) < MAX_MOVES:
        y, x = body[0]
        bites = [[(y, x), cell] for cell in body[2:] if (cell[0] - y, cell[1] - x) in STEPS]
        paths = paths_to_food(body, food, size)
        right = [path for path in paths if food[path[-1]] == wanted[len(body)]]
        if not paths and not bites:
            break
        for y, x in (right or paths or [dice.choice(bites)])[0][1:]:
            moves.append(STEPS[y - body[0][0], x - body[0][1]])
            move((y, x), body, colours, food)
        stops.append((sum(map(int.__ne__, colours, wanted)) + 2 * len(food), len(moves)))
    print(*moves[: min(stops)[1]], sep="\n")


if __name__ == "__main__":
    main()
