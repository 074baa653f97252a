"""Play the bundled Pac-Man bot against others at the real clock, each seed from both seats.

    python benchmarks/pacman_strength.py writeup greedy 'peer=./bot --flag' --seeds 5000-5149
    python benchmarks/pacman_strength.py --report 7

An opponent is a baseline, a snapshot or NAME=COMMAND, and gets generous time limits. `onesrc arena`
plays and stores the games, so the same command resumes a run that was stopped.
"""

import argparse
import sys
from collections import defaultdict
from typing import NamedTuple

from matches import (
    add_workers_option,
    arena,
    as_opponent,
    print_answer_times,
    print_table,
    records,
    seat_of,
    share_by_seed,
    slack_options,
)

from onesrc.judge import Record

OPPONENT_SLACK = 400  # 20 s a turn.
WON, DRAWN, LOST = 1.0, 0.5, 0.0


class Game(NamedTuple):
    """What the report needs of a record."""

    seed: int | None
    opponent: str
    share: float  # WON, DRAWN or LOST.
    our_fault: bool
    their_fault: bool
    answer_ms: list[float]


def summarise(record: Record, us: str) -> Game:
    seat = seat_of(record, us)
    ours, theirs = record.results[seat], record.results[1 - seat]
    return Game(
        seed=record.seed,
        opponent=theirs.player,
        share=(1 + theirs.rank - ours.rank) / 2,
        our_fault=not ours.ok,
        their_fault=not theirs.ok,
        answer_ms=[turn.ms for turn in record.turns_of(seat)],
    )


def table_row(opponent: str, games: list[Game]) -> list[object]:
    shares = [game.share for game in games]
    return [
        opponent,
        len(games),
        "-".join(str(shares.count(share)) for share in (WON, DRAWN, LOST)),
        share_by_seed((game.seed, game.share) for game in games),
        sum(game.our_fault for game in games),
        sum(game.their_fault for game in games),
    ]


def report(run: int, us: str) -> None:
    """Print a row for each opponent, then our answer times over all of them."""
    by_opponent: defaultdict[str, list[Game]] = defaultdict(list)
    for record in records("pacman", run):
        game = summarise(record, us)
        by_opponent[game.opponent].append(game)
    if not by_opponent:
        sys.exit(f"run {run} has no games yet")
    print_table(
        ["Opponent", "Games", "Won-drawn-lost", "Share (95% interval)", "Our faults", "Its faults"],
        [table_row(opponent, games) for opponent, games in by_opponent.items()],
    )
    print_answer_times([game.answer_ms for games in by_opponent.values() for game in games])


def play(options: argparse.Namespace) -> int:
    """Play the games that are not stored yet, and return the run's number."""
    opponents = [as_opponent(opponent, options.player) for opponent in options.opponents]
    # With our bot as the pool, each opponent meets it in turn on every seed, and they never meet
    # each other. So a run that is stopped has some games of every pairing.
    return arena(
        "pacman",
        *opponents,
        f"--against={options.player}",
        *slack_options(opponents, OPPONENT_SLACK),
        f"--set=league={options.league}",
        f"--seeds={options.seeds}",
        f"--workers={options.workers}",
    ).number


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("opponents", nargs="*")
    parser.add_argument("--seeds", default="5000-5149")
    parser.add_argument("--league", type=int, default=4, choices=range(1, 5))
    parser.add_argument("--player", default="main", help="main, a baseline or a snapshot")
    parser.add_argument("--report", type=int, metavar="RUN", help="play nothing; see `onesrc runs`")
    add_workers_option(parser)
    options = parser.parse_args()
    if bool(options.opponents) == (options.report is not None):
        parser.error("give either opponents or --report RUN")
    report(play(options) if options.opponents else options.report, options.player)


if __name__ == "__main__":
    main()
