"""A baseline to outrun: the plainest search, with a tuple of (row, column) pairs for a body."""

from collections import deque

height = int(input().split()[0])
grid = {(y, x): mark for y in range(height) for x, mark in enumerate(input().strip())}
start = tuple(sorted((cell for cell in grid if grid[cell].isdigit()), key=grid.__getitem__))
moves = {start: 0}
queue = deque([start])
while queue and grid[queue[0][0]] != "@":
    body = queue.popleft()
    y, x = body[0]
    for head in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        moved = (head, *body[:-1])
        if grid.get(head, "#") != "#" and head not in body[:-1] and moved not in moves:
            moves[moved] = moves[body] + 1
            queue.append(moved)
print(moves[queue[0]] if queue else -1)
