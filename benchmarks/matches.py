"""What the strength benchmarks share: `onesrc arena` plays, and `onesrc runs` gives the records.

Like onesrc itself, they use the workspace that holds the current folder.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from onesrc.arena.compare.stats import share_interval
from onesrc.judge import Record


class ArenaRun(NamedTuple):
    number: int  # As `onesrc runs` lists it.
    played: int  # The results that were not stored already.


def onesrc(*arguments: str) -> str:
    """Return what a command prints. Its progress and its errors go straight to the user."""
    command = [sys.executable, "-m", "onesrc", *arguments]
    try:
        done = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8")
    except KeyboardInterrupt:
        sys.exit("stopped; the same command resumes")
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout


def arena(contest: str, *arguments: str) -> ArenaRun:
    answer = json.loads(onesrc("arena", contest, *arguments, "--json"))
    return ArenaRun(answer["run"], answer["played"])


def records(contest: str, run: int) -> Iterator[Record]:
    """Yield a run's records one at a time, since a long run has hundreds of megabytes of them.

    `runs --jsonl` would be quicker, but has no moves, no memory and only the slowest answer.
    """
    with tempfile.TemporaryDirectory() as export:
        onesrc("runs", contest, "--run", str(run), "--records", export)
        yield from map(Record.load, sorted(Path(export).iterdir()))


def name_of(player: str) -> str:
    """Return the name that the arena gives to NAME or NAME=COMMAND."""
    return player.partition("=")[0]


def as_opponent(opponent: str, us: str) -> str:
    """Label an opponent that is our own program, because --slack and the records go by name."""
    name, _, command = opponent.partition("=")
    return f"other-{name}={command or name}" if name == name_of(us) else opponent


def slack_options(players: Iterable[str], factor: int) -> list[str]:
    """Return the options that multiply these players' time limits."""
    return [f"--slack={name_of(player)}={factor}" for player in players]


def seat_of(record: Record, player: str) -> int:
    names = [result.player for result in record.results]
    if name_of(player) not in names:
        sys.exit(f"this run is between {', '.join(names)}; give --player one of them")
    return names.index(name_of(player))


def add_workers_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--workers", default="1", metavar="N", help="games at once (default: 1)")


def share_by_seed(shares: Iterable[tuple[int | None, float]]) -> str:
    """Format the mean of (seed, share) pairs. The games of a seed count as one sample."""
    by_seed: defaultdict[int | None, list[float]] = defaultdict(list)
    for seed, share in shares:
        by_seed[seed].append(share)
    mean, low, high = share_interval([*map(fmean, by_seed.values())])
    return f"{mean:.1%} ({low:.1%} to {high:.1%})"


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table in Markdown, ready for the solution's page."""
    print("|", " | ".join(heads), "|")
    print("|" + "---|" * len(heads))
    for row in rows:
        print("|", " | ".join(map(str, row)), "|")


def print_answer_times(games: Sequence[Sequence[float]]) -> None:
    """`games` holds the milliseconds of each answer. A game can end before our first turn."""
    first = [ms for answers in games for ms in answers[:1]]
    later = [ms for answers in games for ms in answers[1:]]
    for label, times in ("First answers", first), ("Later answers", later):
        if not times:
            print(f"{label}: 0")
            continue
        median, rare, worst = np.quantile(times, [0.5, 0.999, 1])
        print(f"{label}: {len(times)}; median {median:.1f}, 99.9% {rare:.1f}, most {worst:.1f} ms")
