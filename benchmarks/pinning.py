"""Ask whether keeping each worker to its own core worsens AHC063's long cases.

    python benchmarks/pinning.py
    python benchmarks/pinning.py --blocks 20 --first-seed 900000

It needs two idle cores, and about four minutes. A block is a few fresh seeds with long targets,
played by the arena's own workers once pinned and once unpinned, in an order that alternates. Both
pools stay alive throughout, and the idle one sleeps. `--alone` adds a third arm with one worker,
which shows the cost of having a neighbour at all, pinned or not.
"""

import argparse
import math
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import count, islice
from statistics import fmean
from unittest.mock import patch

import numpy as np
from matches import print_table

from onesrc.arena.compare.stats import ratio_interval, sign_flip_p
from onesrc.arena.results import OK, Fixture, Result
from onesrc.arena.run import workers
from onesrc.arena.run.entrants import Entrants
from onesrc.arena.run.task import Task
from onesrc.games.ahc063.generator import generate
from onesrc.judge import Judge
from onesrc.workspace import find_workspace

SHORTEST_TARGET = 140
WORKERS = 2
PERFECT_BELOW = 10_000  # One wrong colour costs this much, so such cases would swamp the rest.


def long_seeds(first: int) -> Iterator[int]:
    return (seed for seed in count(first) if int(generate(seed).split()[1]) >= SHORTEST_TARGET)


class Player:
    """Plays `main` on seeds, as the arena would."""

    def __init__(self) -> None:
        workspace = find_workspace()
        self.judge = Judge.of(workspace.contest("ahc063"))
        entrants = Entrants(workspace, self.judge.contest)
        self.version = entrants.enter("main")
        self.entrant = entrants.players[self.version.key]

    def play(self, pool: workers.Workers, seeds: Sequence[int]) -> list[Result]:
        players, unused = {self.version.key: self.entrant.player}, self.entrant.watched.portable
        fixtures = [Fixture(seed, (self.version,)) for seed in seeds]
        tasks = (Task(self.judge, self.judge.limits, players, (f,), unused, {}) for f in fixtures)
        return [future.result()[0][0] for future in [*map(pool.submit, tasks)]]


def open_pools(stack: ExitStack, alone: bool) -> dict[str, workers.Workers]:
    pools = {"pinned": stack.enter_context(workers.open_workers(WORKERS, None, print))}
    with patch.object(workers, "share_out", return_value=[]):
        pools["unpinned"] = stack.enter_context(workers.open_workers(WORKERS, None, print))
    if alone:
        pools["alone"] = stack.enter_context(workers.open_workers(1, None, print))
    return pools


def report(results: dict[str, list[Result]], size: int) -> None:
    scores = {
        arm: np.array([each.scores[0] if each.verdicts[0] == OK else math.nan for each in own])
        for arm, own in results.items()
    }
    print_table(
        ["Workers", "Cases", "Failed", "Imperfect", "Median score", "Mean ms", "Slowest ms"],
        [
            [
                arm,
                len(own),
                int(np.isnan(scores[arm]).sum()),
                int((scores[arm] >= PERFECT_BELOW).sum()),
                f"{np.nanmedian(scores[arm]):.0f}",
                f"{fmean(each.times[0] for each in own):.0f}",
                f"{max(each.times[0] for each in own):.0f}",
            ]
            for arm, own in results.items()
        ],
    )
    print("\nAbove 1, pinning is worse. The ratios are over the cases that both solved perfectly.")
    ours = scores.pop("pinned")
    for arm, theirs in scores.items():
        both = (ours < PERFECT_BELOW) & (theirs < PERFECT_BELOW)
        logs = np.where(both, np.log(ours / theirs), math.nan)
        if not both.any():
            print(f"pinned / {arm}: no case was solved perfectly by both")
            continue
        by_case = ratio_interval(np.exp(logs[both]))
        # The cases of a block meet the same machine, so the blocks are the safer unit.
        blocks = [np.nanmean(row) for row in logs.reshape(-1, size) if np.isfinite(row).any()]
        by_block = ratio_interval(np.exp(blocks))
        signs = np.sign(np.nan_to_num(ours, nan=1e18) - np.nan_to_num(theirs, nan=1e18))
        print(
            "pinned / {}: {:.3f} ({:.3f} to {:.3f})".format(arm, *by_case),
            "by case; {:.3f} ({:.3f} to {:.3f}) by block;".format(*by_block),
            f"of all cases {(signs > 0).sum()} worse, {(signs == 0).sum()} equal,",
            f"{(signs < 0).sum()} better (p = {sign_flip_p(signs):.2f})",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--blocks", type=int, default=14)
    parser.add_argument("--size", type=int, default=8, help="seeds in a block")
    parser.add_argument("--first-seed", type=int, default=700_000)
    parser.add_argument("--alone", action="store_true")
    options = parser.parse_args()
    player, seeds = Player(), long_seeds(options.first_seed)
    with ExitStack() as stack:
        pools = open_pools(stack, options.alone)
        for pool in pools.values():  # Start every worker before anything counts.
            player.play(pool, [*islice(seeds, WORKERS)])
        results: dict[str, list[Result]] = {arm: [] for arm in pools}
        for block in range(options.blocks):
            chosen = [*islice(seeds, options.size)]
            for arm in [*pools][:: 1 if block % 2 else -1]:
                results[arm] += player.play(pools[arm], chosen)
    report(results, options.size)


if __name__ == "__main__":
    main()
