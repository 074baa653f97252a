"""Score the Pac-Man bot's guesses about unseen pellets against the referee's hidden state.

    python benchmarks/pacman_beliefs.py --seeds 5000-5049

The opponent is `writeup`. The score is the mean squared error (Brier), so lower is better.
"""

import argparse
from math import inf

import numpy as np

from gridbits.clock import WorkBudget
from onesrc.arena.compare.stats import mean_interval
from onesrc.games.pacman import referee
from solutions.pacman.baselines.writeup import SEEN_VALUE, UNSEEN_VALUE, WriteUp
from solutions.pacman.bot import Bot
from solutions.pacman.protocol import read_maze, read_view

GUESSES = "the bot's chances", "one chance for all, from the scores", "the write-up's constant"


def errors_in_game(seed: int) -> list[float]:
    """Return each of GUESSES' mean error over all the unseen cells of all the turns."""
    state = referee.start(seed, 2, {"league": 4})
    errors = []
    while prompts := state.prompts():
        inputs = [iter(prompts[seat].splitlines()) for seat in (0, 1)]
        if state.turns == 0:
            maze, _ = map(read_maze, inputs)
            bot, opponent = Bot(maze, lambda: WorkBudget(inf)), WriteUp(maze)
        ours, theirs = (read_view(maze, state.turns + 1, next(lines), lines) for lines in inputs)
        replies = {0: "|".join(bot(ours)), 1: "|".join(opponent(theirs))}
        unseen = bot.beliefs.pellets.unseen()
        if len(unseen):
            truth = np.array([maze.points[cell] in state.pellets for cell in unseen])
            guesses = bot.beliefs.chance[unseen], truth.mean(), UNSEEN_VALUE / SEEN_VALUE
            errors.append([(guess - truth) ** 2 for guess in guesses])
        state.play(replies)
    return [float(error) for error in np.hstack(errors).mean(1)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", default="5000-5049", help="FIRST-LAST")
    first, last = map(int, parser.parse_args().seeds.split("-"))
    games = np.array([errors_in_game(seed) for seed in range(first, last + 1)])
    for name, errors in zip(GUESSES, games.T, strict=True):
        mean, low, high = mean_interval(errors)
        print(f"{name}: {mean:.3f} ({low:.3f} to {high:.3f}) over {len(errors)} games")


if __name__ == "__main__":
    main()
