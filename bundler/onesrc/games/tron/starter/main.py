"""TRON: make the move that leaves the most cells which we can reach before anybody else."""

import sys

Cell = tuple[int, int]
BOARD = frozenset((x, y) for x in range(30) for y in range(20))
STEPS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}


def around(cells: set[Cell]) -> set[Cell]:
    return {(x + dx, y + dy) for x, y in cells for dx, dy in STEPS.values()}


def territory(head: Cell, rivals: set[Cell], free: frozenset[Cell]) -> int:
    if head not in free:
        return -1
    ours, unclaimed, count = {head}, set(free) - {head}, 0
    while ours:
        rivals = around(rivals) & unclaimed
        unclaimed -= rivals
        ours = around(ours) & unclaimed
        unclaimed -= ours
        count += len(ours)
    return count


def main() -> None:
    trails: dict[int, set[Cell]] = {}
    for line in sys.stdin:
        players, me = map(int, line.split())
        heads = {}
        for player in range(players):
            x0, y0, x, y = map(int, sys.stdin.readline().split())
            if x < 0:
                trails.pop(player, None)  # A dead player's trail vanishes.
            else:
                trails.setdefault(player, {(x0, y0)}).add((x, y))
                heads[player] = x, y
        x, y = heads.pop(me)
        free, rivals = BOARD.difference(*trails.values()), set(heads.values())
        room = {move: territory((x + dx, y + dy), rivals, free) for move, (dx, dy) in STEPS.items()}
        print(max(room, key=room.__getitem__), flush=True)


if __name__ == "__main__":
    main()
