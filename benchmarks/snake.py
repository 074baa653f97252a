"""The Snake bundle against another solver, as whole processes, on every case in cases/snake.

The two take turns on each case. A case's time is the median CPU time of its rounds, start-up
included, and each solver is judged by its own slowest case.

    python benchmarks/snake.py ./other-solver
"""

import argparse
import shlex
import statistics
import sys
from dataclasses import replace
from pathlib import Path

from onesrc.judge import Judge, Player, SeatResult, find_cases
from onesrc.workspace import find_workspace

TARGET_RATIO = 0.5
TARGET_MIB = 25


def report(name: str, results: dict[str, list[SeatResult]]) -> tuple[float, float]:
    """Print and return the time of the slowest case and the peak memory of any."""
    medians = {case: statistics.median(run.ms for run in runs) for case, runs in results.items()}
    slowest = max(medians, key=lambda case: medians[case])
    times = [run.ms for run in results[slowest]]
    memory = max(run.memory_mb for runs in results.values() for run in runs)
    print(
        f"{name}: {medians[slowest]:.1f} ms on case {slowest} "
        f"({min(times):.1f} to {max(times):.1f} in {len(times)} rounds), {memory:.1f} MiB"
    )
    return medians[slowest], memory


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("peer", type=shlex.split, help="the other solver's command line")
    parser.add_argument("--ours", type=shlex.split, help="a command to run in place of the bundle")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()

    workspace = find_workspace(Path(__file__).parent)
    contest = workspace.contest("snake")
    judge = Judge.of(contest)
    limits = replace(judge.limits, clock="cpu")
    if arguments.ours:
        ours = Player.command(arguments.ours)
    else:
        from onesrc.bundle.build import build
        from onesrc.bundle.dist import contest_options

        ours = Player.bundle(
            "bundle", build(contest_options(workspace, contest)).text, contest.target, workspace
        )
    if ours.submission:
        version = ".".join(map(str, ours.submission.interpreter.version))
        print(ours.note or f"the bundle runs on Python {version}")
    players = {"ours": ours, "peer": Player.command(arguments.peer)}

    results: dict[str, dict[str, list[SeatResult]]] = {name: {} for name in players}
    for case in [stored.read() for stored in find_cases(contest)] * arguments.rounds:
        for name, player in players.items():
            (result,) = judge.run_case(player, case, limits).results
            if not result.ok:
                sys.exit(f"{name}, case {case.name}: {result.verdict} {result.message}")
            results[name].setdefault(case.name, []).append(result)

    (our_ms, our_mib), (peer_ms, _) = (report(name, results[name]) for name in players)
    print(f"ratio {our_ms / peer_ms:.3f} (target {TARGET_RATIO}, within {TARGET_MIB} MiB)")
    sys.exit(our_ms > TARGET_RATIO * peer_ms or our_mib > TARGET_MIB)


if __name__ == "__main__":
    main()
