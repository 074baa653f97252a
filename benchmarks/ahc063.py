"""Judge AHC063's bundle at the real clock, beside other solvers, and report by board size.

    python benchmarks/ahc063.py --seeds 0-99 --peer ./peer --baseline writeup
    python benchmarks/ahc063.py --seeds 5000-5499
    python benchmarks/ahc063.py --seeds 5000-5499 --largest 20 --busy

The players take turns, seed by seed, so that they meet the same machine. The peer is any command
line, and gets a generous time limit. `onesrc arena` runs and stores the cases, so the same command
resumes a run that was stopped. The results of --busy are kept apart by a tag.
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

import numpy as np
from matches import arena, name_of, print_table, records, slack_options

from onesrc.arena.compare.stats import ratio_interval
from onesrc.errors import InputError
from onesrc.games.ahc063.generator import generate
from onesrc.judge import Record
from onesrc.workspace.text import parse_seeds, seeds_text

PEER_SLACK = 5  # 10 s a case.
SIDE_BANDS = (("N", 8, 10), ("N", 11, 13), ("N", 14, 16))
LENGTH_BANDS = (("M", 16, 40), ("M", 41, 70), ("M", 71, 110), ("M", 111, 192))


class Attempt(NamedTuple):
    """What the report needs of a record."""

    accepted: bool
    score: float  # Not a number after a failure.
    perfect: bool
    ms: float
    memory_mb: float


def dimensions(seed: int) -> dict[str, int]:
    return dict(zip("NMC", map(int, generate(seed).split()), strict=False))


@contextmanager
def sharing_a_core() -> Iterator[None]:
    """Pin this process and its children to one core, and keep it busy at the same priority."""
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as rival:
        try:
            yield
        finally:
            rival.kill()


def summarise(record: Record) -> Attempt:
    result = record.results[0]
    score = np.nan if result.score is None else result.score
    perfect = result.ok and score == len(record.turns[0].output.split())
    return Attempt(result.ok, score, perfect, result.ms, result.memory_mb)


def report(seeds: list[int], attempts: dict[str, list[Attempt]]) -> None:
    """Print mean scores, and the geometric mean per case of ours over each other player's.

    Each player's attempts are in the order of `seeds`.
    """
    scores = {name: np.array([each.score for each in own]) for name, own in attempts.items()}
    others = [name for name in attempts if name != "main"]
    cases = [*map(dimensions, seeds)]
    bands = {
        f"{key} {low}-{high}": np.array([low <= case[key] <= high for case in cases])
        for key, low, high in (*SIDE_BANDS, *LENGTH_BANDS)
    }
    bands["All"] = np.ones(len(cases), bool)
    rows = []
    for label, inside in bands.items():
        if inside.sum() > 1:
            means = [f"{each[inside].mean():.1f}" for each in scores.values()]
            ratios = [ratio_interval((scores["main"] / scores[name])[inside]) for name in others]
            spans = ["{:.3f} ({:.3f} to {:.3f})".format(*ratio) for ratio in ratios]
            rows.append([label, inside.sum(), *means, *spans])
    print_table(["Boards", "Cases", *attempts, *(f"main / {name}" for name in others)], rows)
    print()
    for name in others:
        ours, theirs = scores["main"], scores[name]
        counts = [int(outcome.sum()) for outcome in (ours < theirs, ours == theirs, ours > theirs)]
        print("Against {}: {} better, {} equal, {} worse".format(name, *counts))
    for name, own in attempts.items():
        print(
            f"{name}: {len(own)} runs, {sum(each.accepted for each in own)} accepted,",
            f"{sum(each.perfect for each in own)} perfect; worst score {scores[name].max():.0f},",
            f"{max(each.ms for each in own):.0f} ms,",
            f"{max(each.memory_mb for each in own):.0f} MB",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seeds", default="0-99")
    parser.add_argument("--peer", metavar="COMMAND")
    parser.add_argument("--baseline", action="append", default=[], metavar="NAME")
    parser.add_argument("--largest", type=int, metavar="N", help="only the N longest targets")
    parser.add_argument("--busy", action="store_true", help="share the core with a busy process")
    options = parser.parse_args()

    peers = [f"peer={options.peer}"] if options.peer else []
    players = ["main", *peers, *options.baseline]
    try:
        seeds = sorted(parse_seeds(options.seeds))
    except InputError as error:
        parser.error(str(error))
    if options.largest:
        seeds = sorted(sorted(seeds, key=lambda seed: -dimensions(seed)["M"])[: options.largest])

    with sharing_a_core() if options.busy else nullcontext():
        run = arena(
            "ahc063",
            *players,
            *slack_options(peers, PEER_SLACK),
            f"--seeds={seeds_text(seeds)}",
            "--workers=1",
            *["--tag=busy-core"] * options.busy,
        )
    stored = {
        (record.results[0].player, record.seed): summarise(record)
        for record in records("ahc063", run.number)
    }
    names = map(name_of, players)
    report(seeds, {name: [stored[name, seed] for seed in seeds] for name in names})


if __name__ == "__main__":
    main()
