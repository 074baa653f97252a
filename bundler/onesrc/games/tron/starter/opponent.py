"""A baseline to beat: take the first direction that does not crash at once."""

import sys

taken: set[tuple[int, int]] = set()
for line in sys.stdin:
    players, me = map(int, line.split())
    cycles = [tuple(map(int, sys.stdin.readline().split())) for _ in range(players)]
    for x0, y0, x, y in cycles:
        taken |= {(x0, y0), (x, y)}
    x, y = cycles[me][2:]
    ahead = {"UP": (x, y - 1), "DOWN": (x, y + 1), "LEFT": (x - 1, y), "RIGHT": (x + 1, y)}
    safe = (m for m, (i, j) in ahead.items() if 0 <= i < 30 and 0 <= j < 20 and (i, j) not in taken)
    print(next(safe, "UP"), flush=True)
