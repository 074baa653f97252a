import sys

from geometry import half_hull

data = iter(map(int, sys.stdin.buffer.read().split()))
points = sorted((next(data), next(data)) for _ in range(next(data)))
for x, y in half_hull(points) + half_hull(points[::-1]):
    print(x, y)
