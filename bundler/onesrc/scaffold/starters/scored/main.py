"""An example to replace: a short round trip, always going to the nearest unvisited point."""

import math


def main() -> None:
    points = [tuple(map(int, input().split())) for _ in range(int(input()))]
    tour, unvisited = [0], set(range(1, len(points)))
    while unvisited:
        nearest = min(unvisited, key=lambda index: math.dist(points[tour[-1]], points[index]))
        unvisited.remove(nearest)
        tour.append(nearest)
    print(*tour)


if __name__ == "__main__":
    main()
