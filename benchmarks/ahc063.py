"""Judge AHC063's bundle at the real clock, beside other solvers, and report by board size.

    python benchmarks/ahc063.py --seeds 0-99 --peer ./peer --baseline writeup
    python benchmarks/ahc063.py --seeds 5000-5499
    python benchmarks/ahc063.py --seeds 5000-5499 --largest 20 --busy

The players take turns, seed by seed, so that they meet the same machine. The peer is any command
line, and gets a generous time limit. With --results, runs are appended to a file as they finish,
and those that it already has for the same programs are not repeated.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from matches import load_player

from onesrc.arena.compare.stats import ratio_interval
from onesrc.games.ahc063.generator import generate
from onesrc.judge import Judge, Player
from onesrc.workspace import find_workspace
from onesrc.workspace.text import parse_seeds

PATIENT_MS = 10_000
SIDE_BANDS = (("N", 8, 10), ("N", 11, 13), ("N", 14, 16))
LENGTH_BANDS = (("M", 16, 40), ("M", 41, 70), ("M", 71, 110), ("M", 111, 192))


class Run(NamedTuple):
    seed: int
    player: str
    digest: str
    busy: bool
    verdict: str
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


def run(judge: Judge, player: Player, seed: int, busy: bool) -> Run:
    limits = judge.limits if player.submission else replace(judge.limits, time_ms=PATIENT_MS)
    record = judge.run_seed(player, seed, limits)
    result = record.results[0]
    score = np.nan if result.score is None else result.score
    perfect = result.ok and score == len(record.turns[0].output.split())
    figures = result.verdict, score, perfect, result.ms, result.memory_mb
    return Run(seed, player.name, player.digest, busy, *figures)


def report(runs: dict[str, list[Run]]) -> None:
    """Print mean scores, and the geometric mean per case of ours over each other player's."""
    scores = {name: np.array([run.score for run in played]) for name, played in runs.items()}
    others = [name for name in runs if name != "main"]
    cases = [dimensions(run.seed) for run in runs["main"]]
    bands = {
        f"{key} {low}-{high}": np.array([low <= case[key] <= high for case in cases])
        for key, low, high in (*SIDE_BANDS, *LENGTH_BANDS)
    }
    bands["All"] = np.ones(len(cases), bool)
    heads = ["Boards", "Cases", *runs, *(f"main / {name}" for name in others)]
    print("|", " | ".join(heads), "|\n|" + "---|" * len(heads))
    for label, inside in bands.items():
        if inside.sum() > 1:
            means = [f"{each[inside].mean():.1f}" for each in scores.values()]
            ratios = [ratio_interval((scores["main"] / scores[name])[inside]) for name in others]
            spans = ["{:.3f} ({:.3f} to {:.3f})".format(*ratio) for ratio in ratios]
            print("|", " | ".join([label, str(inside.sum()), *means, *spans]), "|")
    print()
    for name in others:
        ours, theirs = scores["main"], scores[name]
        counts = [int(outcome.sum()) for outcome in (ours < theirs, ours == theirs, ours > theirs)]
        print("Against {}: {} better, {} equal, {} worse".format(name, *counts))
    for name, played in runs.items():
        print(
            f"{name}: {len(played)} runs, {sum(run.verdict == 'AC' for run in played)} accepted,",
            f"{sum(run.perfect for run in played)} perfect; worst score {scores[name].max():.0f},",
            f"{max(run.ms for run in played):.0f} ms,",
            f"{max(run.memory_mb for run in played):.0f} MB",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seeds", default="0-99")
    parser.add_argument("--peer", metavar="COMMAND")
    parser.add_argument("--baseline", action="append", default=[], metavar="NAME")
    parser.add_argument("--largest", type=int, metavar="N", help="only the N longest targets")
    parser.add_argument("--busy", action="store_true", help="share the core with a busy process")
    parser.add_argument("--results", type=Path, default=Path(os.devnull), metavar="FILE")
    arguments = parser.parse_args()

    workspace = find_workspace(Path(__file__).parent)
    contest = workspace.contest("ahc063")
    players = [load_player(workspace, contest, name) for name in ["main", *arguments.baseline]]
    if arguments.peer:
        players.insert(1, load_player(workspace, contest, "peer", arguments.peer))
    seeds = list(parse_seeds(arguments.seeds))
    if arguments.largest:
        seeds = sorted(seeds, key=lambda seed: -dimensions(seed)["M"])[: arguments.largest]

    judge = Judge.of(contest)
    runs: dict[str, list[Run]] = {player.name: [] for player in players}
    busy = arguments.busy
    with sharing_a_core() if busy else nullcontext(), arguments.results.open("a+") as file:
        file.seek(0)
        earlier = (Run(**json.loads(line)) for line in file)
        stored = {(old.seed, old.digest): old for old in earlier if old.busy == busy}
        for seed in seeds:
            for player in players:
                if (played := stored.get((seed, player.digest))) is None:
                    played = run(judge, player, seed, busy)
                    print(json.dumps(played._asdict()), file=file, flush=True)
                runs[player.name].append(played)
    report(runs)


if __name__ == "__main__":
    main()
