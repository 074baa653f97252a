"""Time `onesrc compare` on a large store, and `onesrc arena` with one worker and with two.

    python benchmarks/arena.py compare --results 100000
    python benchmarks/arena.py workers --seeds 150

Both time whole commands, start-up included, in a scratch workspace. `workers` needs two idle cores;
its players do a fixed amount of work, as players that watch the clock would scale on any machine.
"""

import argparse
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from onesrc.arena.compare.stats import ratio_interval
from onesrc.arena.results import OK, Result
from onesrc.arena.run.entrants import Entrants
from onesrc.arena.run.runner import conditions_of
from onesrc.arena.run.schedule import Schedule
from onesrc.arena.run.store import STORE_FILE, open_store
from onesrc.identity import of_judge
from onesrc.judge import Judge
from onesrc.rules import rank
from onesrc.workspace import find_workspace

PROJECT = Path(__file__).resolve().parents[1]
STORES = (
    ("ahc063", 1, ["sweep", "writeup"]),
    ("tron", 2, ["random", "flood"]),
    ("tron", 4, ["random", "flood", "c=true 1", "d=true 2"]),
)
# With a factor on the seeds that gives each run about the same length.
RUNS = (("ahc063", ["sweep"], 7), ("tron", ["flood", "random"], 1))


def onesrc(root: Path, *arguments: str) -> float:
    """Run a command, and return its seconds."""
    started = time.perf_counter()
    command = [sys.executable, "-m", "onesrc", *arguments]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return time.perf_counter() - started


def empty_store(root: Path) -> None:
    for path in (root / ".onesrc").glob(f"{STORE_FILE}*"):
        path.unlink()


def made_up_result(dice: random.Random, seed: int, seats: int) -> Result:
    scores = [dice.randrange(100, 1000) for _ in range(seats)]
    return Result(
        ranks=rank(scores),
        scores=scores,
        verdicts=[OK] * seats,
        messages=[""] * seats,
        times=[round(dice.uniform(10, 90), 3) for _ in scores],
        counters=[{"nodes": dice.randrange(10**6), "depth": dice.randrange(20)} for _ in scores],
        features={"N": 8 + seed % 9, "M": 16 + seed % 177, "C": 3 + seed % 5},
    )


def fill_store(root: Path, name: str, seats: int, players: list[str], results: int) -> None:
    workspace, dice = find_workspace(root), random.Random(0)
    judge = Judge.of(workspace.contest(name))
    conditions = conditions_of(judge, of_judge(judge).digest, judge.limits, seats)
    schedule = Schedule([*map(Entrants(workspace, judge.contest).enter, players)], seats)
    seeds = range(results // schedule.fixtures_per_seed)
    with open_store(workspace.state_folder, print) as store, store.transaction():
        run = store.begin_run("arena", conditions, schedule.players, seeds, results)
        for start in schedule.starts(seeds):
            for fixture in start:
                result = made_up_result(dice, fixture.seed, seats)
                store.add(run, conditions, fixture, result, b"")


def time_compare(root: Path, results: int, repeats: int) -> None:
    for name, seats, players in STORES:
        empty_store(root)
        fill_store(root, name, seats, players, results)
        for extra in [], ["--html"]:
            times = [onesrc(root, "compare", name, *players[:2], *extra) for _ in range(repeats)]
            print(
                f"{' '.join(['compare', *extra])}, {results:,} results of {name}, {seats} a table: "
                f"median {median(times):.2f} s, slowest {max(times):.2f} s of {repeats}"
            )


def time_workers(root: Path, first_seed: int, seeds: int, repeats: int) -> None:
    for name, players, factor in RUNS:
        count = seeds * factor
        onesrc(root, "arena", name, *players, "--seeds", "0")  # Builds the bundles.
        pairs = []
        for repeat in range(repeats):
            first = first_seed + repeat * count
            command = "arena", name, *players, "--seeds", f"{first}-{first + count - 1}"
            seconds = {}
            for workers in ("1", "2") if repeat % 2 else ("2", "1"):
                empty_store(root)
                seconds[workers] = onesrc(root, *command, "--workers", workers)
            pairs.append((seconds["1"], seconds["2"]))
        gain = ratio_interval([one / two for one, two in pairs])
        one, two = map(median, zip(*pairs, strict=True))
        print(
            f"arena {name}, {count} seeds: {one:.1f} s with one worker, {two:.1f} s with two; "
            f"{gain.value:.2f} times the throughput ({gain.low:.2f} to {gain.high:.2f}, "
            f"{repeats} pairs)",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=["compare", "workers"])
    parser.add_argument("--results", type=int, default=100_000)
    parser.add_argument("--seeds", type=int, default=150, help="how many, for `workers`")
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--repeats", type=int, default=10)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        for name in "cases", "src":
            shutil.copytree(PROJECT / name, root / name)
        for path in (*PROJECT.glob("onesrc*.toml"), PROJECT / "pyproject.toml"):
            shutil.copy(path, root)
        if options.part == "compare":
            time_compare(root, options.results, options.repeats)
        else:
            time_workers(root, options.first_seed, options.seeds, options.repeats)


if __name__ == "__main__":
    main()
