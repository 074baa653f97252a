"""What the judge adds to a game: the referee and the pipes, per TRON move and per Pac-Man turn.

Real processes read each prompt and answer from a script. The figure is all the wall time from the
moment every player has started to the end of the game, so the players' own few microseconds are in
it. Pac-Man plays the 60 recorded games, whose far and walled targets make the most path finding.

    python benchmarks/referees.py
"""

import argparse
import gzip
import json
import statistics
import sys
import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from onesrc.games.tron.game import HEIGHT, STEPS, WIDTH, TronState
from onesrc.judge import Judge, Player, game
from onesrc.rules import Game, Outcome, Reply, Settings, State
from onesrc.workspace import find_workspace

ROOT = Path(__file__).parents[1]
TARGET_MS = {"tron": 0.3, "pacman": 1.5}
# A prompt is shorter than a pipe's atomic size, so one read takes it whole.
SCRIPTED_PLAYER = """
import os, sys
for line in [os.fsencode(word) + b"\\n" for word in sys.argv[1:]]:
    os.read(0, 65536)
    os.write(1, line)
os.read(0, 1)
"""

Script = tuple[int, Settings, int, list[dict[int, str]]]  # Seed, settings, players, replies.


class Timed(State):
    """A game that notes when each of its steps ends."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.ends: list[float] = []

    def prompts(self) -> Mapping[int, str]:
        return self.state.prompts()

    def play(self, replies: Mapping[int, Reply]) -> None:
        self.state.play(replies)
        self.ends.append(time.perf_counter())

    def outcome(self) -> Outcome:
        return self.state.outcome()


def tron_scripts(referee: Game) -> Iterator[Script]:
    """Games of two to four riders who take the first free direction."""
    settings = referee.configure()
    for seed in range(60):
        players = 2 + seed % 3
        state, steps = referee.start(seed, players, settings), []
        assert isinstance(state, TronState)
        while state.prompts():
            x, y = state.trails[state.mover][-1]
            free = (
                word
                for word, (dx, dy) in STEPS.items()
                if 0 <= x + dx < WIDTH and 0 <= y + dy < HEIGHT
                if (x + dx, y + dy) not in state.owners
            )
            steps.append({state.mover: next(free, "UP")})
            state.play(steps[-1])
        yield seed, settings, players, steps


def pacman_scripts(referee: Game) -> Iterator[Script]:
    with gzip.open(ROOT / "tests/games/fixtures/pacman_traces.jsonl.gz") as lines:
        for trace in map(json.loads, lines):
            steps = [  # A bad command ends a game as a timeout does, without the wait.
                {seat: "?" if line is None else line for seat, line in enumerate(turn["outputs"])}
                for turn in trace["turns"]
            ]
            yield trace["seed"], referee.configure({"league": trace["league"]}), 2, steps


def measure(contest: str) -> tuple[int, float, float]:
    """Return the steps timed, and the milliseconds a step with pipes and without."""
    judge = Judge.of(find_workspace(ROOT).contest(contest))
    referee, limits = judge.referee, replace(judge.limits, first_ms=10_000, turn_ms=10_000)
    assert isinstance(referee, Game)
    count, together, alone = 0, 0.0, 0.0
    for seed, settings, seats, steps in SCRIPTS[contest](referee):
        command = [sys.executable, "-I", "-S", "-c", SCRIPTED_PLAYER]
        players = [
            Player.command(command + [step[seat] for step in steps if seat in step], "scripted")
            for seat in range(seats)
        ]
        piped, bare = (Timed(referee.start(seed, seats, settings)) for _ in range(2))
        game.play(piped, players, [limits] * seats)
        for replies in steps:
            bare.prompts()
            bare.play(replies)
        if piped.outcome() != bare.outcome():
            sys.exit(f"{contest}, seed {seed}: the players did not follow their scripts")
        started = seats // len(steps[0]) - 1  # The step in which the last player starts.
        count += len(steps) - 1 - started
        together += piped.ends[-1] - piped.ends[started]
        alone += bare.ends[-1] - bare.ends[started]
    return count, 1000 * together / count, 1000 * alone / count


SCRIPTS = {"tron": tron_scripts, "pacman": pacman_scripts}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--rounds", type=int, default=3, help="the median of so many is shown")
    rounds = parser.parse_args().rounds
    missed = False
    for contest, target in TARGET_MS.items():
        counts, together, alone = zip(*(measure(contest) for _ in range(rounds)), strict=True)
        median = statistics.median(together)
        missed |= median > target
        print(
            f"{contest}: {median:.3f} ms a step ({min(together):.3f} to {max(together):.3f} in "
            f"{rounds} rounds of {counts[0]:,} steps; target {target}), "
            f"of which the referee takes {statistics.median(alone):.3f}"
        )
    sys.exit(missed)


if __name__ == "__main__":
    main()
