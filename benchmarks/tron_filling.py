"""Measure the TRON filler: against the exact optimum in small rooms, and a bound in large ones.

python benchmarks/tron_filling.py --rooms 300
"""

import argparse
import time
from random import Random

from gridbits.clock import Deadline
from onesrc.arena.compare.stats import mean_interval
from solutions.tron.board import Bits, cell, legal_moves
from solutions.tron.filling import Filler
from solutions.tron.space import checkerboard_bound, reach, usable
from solutions.tron.styles import QUIET_TURN


def random_room(width: int, height: int, random: Random) -> tuple[Bits, Bits]:
    """Return a head and the cells that it can reach in a rectangle with 10% to 25% of walls."""
    cells = [cell(x, y) for x in range(width) for y in range(height)]
    while True:
        head, *free = random.sample(cells, round(len(cells) * random.uniform(0.75, 0.9)))
        room = reach(head, sum(free))
        if room.bit_count() > len(cells) // 2:
            return head, room


def optimum(head: Bits, free: Bits, to_beat: int = -1) -> int:
    """Return the length of the longest path, or `to_beat` if that is more, by branch and bound."""
    free = reach(head, free)
    bound = checkerboard_bound(head, free)
    best = max(to_beat, 0)
    for move in legal_moves(head, free):
        if best < bound:
            best = 1 + optimum(move, free ^ move, best - 1)
    return best


def fill(head: Bits, free: Bits) -> int:
    """Return the moves made when each is planned with the time that the bot gives it."""
    filler, moves = Filler(), 0
    while exits := legal_moves(head, free):
        budget = Deadline(QUIET_TURN, time.process_time)
        head = filler.plan(head, free, budget)[1] if len(exits) > 1 else exits[0]
        free ^= head
        moves += 1
    return moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rooms", type=int, default=300, help="small ones; a 30th as many large")
    parser.add_argument("--seed", type=int, default=7000)
    arguments = parser.parse_args()
    random = Random(arguments.seed)
    for label, width, height, rooms, yardstick in (
        ("the optimum", 7, 6, arguments.rooms, optimum),
        ("the upper bound", 15, 10, arguments.rooms // 30, lambda *room: usable(*room)[0]),
    ):
        sample = [random_room(width, height, random) for _ in range(max(rooms, 2))]
        shares = [fill(*room) / yardstick(*room) for room in sample]
        mean, low, high = mean_interval(shares)
        print(
            f"{len(shares)} rooms of {width} x {height}: {mean:.2%} of {label} "
            f"({low:.2%} to {high:.2%}); {shares.count(1)} reach it; the worst {min(shares):.0%}"
        )


if __name__ == "__main__":
    main()
