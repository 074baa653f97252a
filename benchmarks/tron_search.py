"""Set the TRON bot's array search against its big-integer search, in one process, on CPU time.

    python benchmarks/tron_search.py --duels 20 --melees 12 --speed 0.33

In a melee one array bot meets three big-integer bots. Positions from the games are then searched
both ways with a whole turn's time, to count leaves and depth.
"""

import argparse
import os
import time
from random import Random

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the bot; numpy reads it on import

import numpy as np

from gridbits.clock import Budget, Deadline
from onesrc.arena.compare.stats import share_interval
from solutions.tron.alphabeta import AlphaBeta
from solutions.tron.arrays.beam import Beam
from solutions.tron.arrays.engine import NETWORKS, search
from solutions.tron.board import BOARD, HEIGHT, WIDTH, Position, cell
from solutions.tron.bot import Bot
from solutions.tron.space import sealed
from solutions.tron.styles import FULL_TURN, choose_style


def start(seed: int, players: int) -> Position:
    """Return an even start for a duel, and a uniform one for more players."""
    spots = [divmod(spot, HEIGHT) for spot in Random(seed).sample(range(WIDTH * HEIGHT), players)]
    if players == 2:
        spots[1] = WIDTH - 1 - spots[0][0], HEIGHT - 1 - spots[0][1]
    heads = tuple(cell(x, y) for x, y in spots)
    return Position(BOARD ^ sum(heads), heads, heads, 0)


def play(position: Position, seat: int, speed: float, seen: list[Position]) -> bool:
    """Return whether the array bot in `seat` wins. Its open choices are added to `seen`."""

    def allow(seconds: float) -> Budget:
        return Deadline(seconds * speed, time.process_time)

    bots = [Bot(allow) for _ in position.heads]
    bots[seat].array_search = search
    while position.heads[seat] and len(position.living()) > 1:
        moves, head = position.legal_moves(), position.heads[position.mover]
        choosing = position.mover == seat and len(moves) > 1 and all(position.heads)
        if choosing and not sealed(head, sum(position.heads) - head, position.free):
            seen.append(position)
        position = position.play(bots[position.mover].best_move(position) if moves else 0)
    return bool(position.heads[seat])


def measure(positions: list[Position]) -> None:
    arrays, integers = [], []
    for position in positions:
        beam = Beam(NETWORKS, position, choose_style(position))
        beam.best_move(Deadline(FULL_TURN, time.process_time))
        arrays.append((beam.leaves, beam.depth))
        plain = AlphaBeta(position, Deadline(FULL_TURN, time.process_time))
        plain.best_move()
        integers.append((plain.leaves, plain.depth))
    for label, samples in ("arrays", arrays), ("integers", integers):
        leaves, depth = np.median(samples, 0)
        print(f"  {label}: {leaves:.0f} leaves, {depth:.0f} plies (medians of {len(samples)})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--duels", type=int, default=20)
    parser.add_argument("--melees", type=int, default=12)
    parser.add_argument("--speed", type=float, default=0.33, help="the share of the real clock")
    parser.add_argument("--positions", type=int, default=60)
    parser.add_argument("--first-seed", type=int, default=7000)
    options = parser.parse_args()
    for players, games in (2, options.duels), (4, options.melees):
        seen: list[Position] = []
        wins = [
            [play(start(seed, players), seat, options.speed, seen) for seat in range(players)]
            for seed in range(options.first_seed, options.first_seed + games // players)
        ]
        if wins:
            share, low, high = share_interval(np.mean(wins, 1))
            tally = f"{np.sum(wins)} of {np.size(wins)}"
            print(f"{players} players: arrays win {tally}, {share:.0%} ({low:.0%} to {high:.0%})")
            measure(Random(0).sample(seen, min(len(seen), options.positions)))


if __name__ == "__main__":
    main()
