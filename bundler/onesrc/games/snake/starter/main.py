"""Codeforces 225D Snake: the fewest moves to the apple, by breadth-first search over bodies.

A body is a bytes object of cell numbers, head first; a 15 by 15 grid has only 225 cells.
"""


def fewest_moves(cells: str, width: int) -> int:
    exits = [
        [
            other
            for other in range(len(cells))
            if abs(cell // width - other // width) + abs(cell % width - other % width) == 1
            and cells[other] != "#"
        ]
        for cell in range(len(cells))
    ]
    start = bytes(cells.index(digit) for digit in "123456789" if digit in cells)
    frontier, seen, moves = [start], {start}, 0
    while frontier:
        moves += 1
        bodies, frontier = frontier, []
        for body in bodies:
            rest = body[:-1]  # The tail leaves its cell as the head moves.
            for head in exits[body[0]]:
                if cells[head] == "@":
                    return moves
                if head not in rest and (moved := bytes([head]) + rest) not in seen:
                    seen.add(moved)
                    frontier.append(moved)
    return -1


def main() -> None:
    height, width = map(int, input().split())
    print(fewest_moves("".join(input().strip() for _ in range(height)), width))


if __name__ == "__main__":
    main()
