import math

from xorshift import Xorshift

START, END = 100.0, 1.0


class Tour:
    def __init__(self, points):
        self.order = list(range(len(points)))
        self.cost = [[math.dist(p, q) for q in points] for p in points]

    def edge(self, i, j):
        return self.cost[self.order[i]][self.order[j]]

    def change(self, i, j):
        return self.edge(i - 1, j - 1) + self.edge(i, j) - self.edge(i - 1, i) - self.edge(j - 1, j)

    def reverse(self, i, j):
        self.order[i:j] = self.order[i:j][::-1]


def temperature(progress):
    return START + (END - START) * progress


def accepts(change, heat, rng):
    return change < 0 or rng.unit() < math.exp(-change / heat)


def main():
    n, steps = map(int, input().split())
    tour = Tour([tuple(map(int, input().split())) for _ in range(n)])
    rng = Xorshift(12345)
    for step in range(steps):
        a, b = rng.below(n), rng.below(n)
        i, j = min(a, b), max(a, b)
        if j - i > 1 and accepts(tour.change(i, j), temperature(step / steps), rng):
            tour.reverse(i, j)
    print(*tour.order)


main()
