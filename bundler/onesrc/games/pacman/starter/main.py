"""Pac-Man: each pac speeds up when it can, and heads for the pellet worth most for its distance.

A cell is believed to hold a pellet until a pac has looked down its corridor.
"""

import sys

Cell = tuple[int, int]


def read_rows() -> list[list[str]]:
    return [input().split() for _ in range(int(input()))]


def in_sight(pac: Cell, floor: set[Cell]) -> set[Cell]:
    seen = set()
    for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
        x, y = pac
        while (x, y) in floor:
            seen.add((x, y))
            x, y = x + dx, y + dy
    return seen


def best_pellet(pac: Cell, pellets: dict[Cell, int]) -> Cell:
    def appeal(cell: Cell) -> float:
        return pellets[cell] / (1 + abs(cell[0] - pac[0]) + abs(cell[1] - pac[1]))

    return max(pellets, key=appeal, default=pac)


def main() -> None:
    height = int(input().split()[1])
    floor = {(x, y) for y in range(height) for x, mark in enumerate(input()) if mark == " "}
    unseen = set(floor)
    while sys.stdin.readline():  # The scores.
        pacs = {
            name: ((int(x), int(y)), int(cooldown) == 0 and kind != "NEUTRAL")
            for name, mine, x, y, kind, _, cooldown in read_rows()
            if mine == "1" and kind != "DEAD"
        }
        visible = {(int(x), int(y)): int(value) for x, y, value in read_rows()}
        for cell, _ in pacs.values():
            unseen -= in_sight(cell, floor)
        unseen |= {cell for cell, value in visible.items() if value == 1}
        pellets = dict.fromkeys(unseen, 1) | visible
        orders = []
        for name, (cell, can_speed) in pacs.items():
            x, y = goal = best_pellet(cell, pellets)
            pellets.pop(goal, None)  # No two pacs go for the same one.
            orders.append(f"SPEED {name}" if can_speed else f"MOVE {name} {x} {y}")
        print("|".join(orders), flush=True)


if __name__ == "__main__":
    main()
