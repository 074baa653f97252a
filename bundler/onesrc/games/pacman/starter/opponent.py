"""A baseline to beat: every pac heads for a pellet in sight, picked at random."""

import random
import sys

dice = random.Random(0)
width, height = map(int, input().split())
for _ in range(height):
    input()
while sys.stdin.readline():
    pacs = [input().split() for _ in range(int(input()))]
    pellets = [input().split()[:2] for _ in range(int(input()))]
    goals = pellets or [[str(dice.randrange(width)), str(dice.randrange(height))]]
    orders = [f"MOVE {pac[0]} {' '.join(dice.choice(goals))}" for pac in pacs if pac[1] == "1"]
    print("|".join(orders), flush=True)
