"""Play the bundled Pac-Man bot against others at the real clock, each seed from both seats.

    python benchmarks/pacman_strength.py writeup greedy 'peer=./bot --flag' --seeds 5000-5149

An opponent is a baseline's name or NAME=COMMAND, and gets generous time limits. Games are appended
to --results as they finish; a rerun of the same programs plays only the missing ones.
"""

import argparse
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
from matches import Game, StoredGames, load_player, print_answer_times

from onesrc.arena.compare.stats import share_interval
from onesrc.judge import Judge, Player, Record
from onesrc.workspace import find_workspace

PATIENT_MS = 20_000


def summarise(record: Record, seat: int) -> Game:
    """Keep of a record what the report needs. `seat` is ours."""
    ours, theirs = record.results[seat], record.results[1 - seat]
    return {
        "share": (1 + theirs.rank - ours.rank) / 2,
        "scores": [ours.score, theirs.score],
        "verdicts": [ours.verdict, theirs.verdict],
        "ms": [turn.ms for turn in record.turns_of(seat)],
    }


def report(games: dict[str, list[Game]]) -> None:
    """Print the table of pairings, then our answer times over all of them."""
    print("| Opponent | Games | Won-drawn-lost | Share (95% interval) | Our faults | Its faults |")
    print("|---|---|---|---|---|---|")
    for name, played in games.items():
        shares = [game["share"] for game in played]
        by_seed: dict[int, list[float]] = {}
        for game in played:
            by_seed.setdefault(game["seed"], []).append(game["share"])
        share, low, high = share_interval([np.mean(pair) for pair in by_seed.values()])
        tally = "-".join(str(shares.count(result)) for result in (1, 0.5, 0))
        ours, theirs = (sum(game["verdicts"][side] != "AC" for game in played) for side in (0, 1))
        interval = f"{share:.1%} ({low:.1%} to {high:.1%})"
        print(f"| {name} | {len(played)} | {tally} | {interval} | {ours} | {theirs} |")
    print_answer_times(games.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("opponents", nargs="+")
    parser.add_argument("--seeds", default="5000-5149", help="FIRST-LAST")
    parser.add_argument("--league", type=int, default=4, choices=range(1, 5))
    parser.add_argument("--player", default="main", help="main or a baseline")
    parser.add_argument("--results", type=Path, default=Path(".onesrc/pacman_strength.jsonl"))
    parser.add_argument("--report", action="store_true", help="play nothing")
    arguments = parser.parse_args()
    first_seed, last_seed = map(int, arguments.seeds.split("-"))

    workspace = find_workspace(Path(__file__).parent)
    contest = workspace.contest("pacman")
    judge = Judge.of(contest, {"league": arguments.league})
    patient = replace(judge.limits, first_ms=PATIENT_MS, turn_ms=PATIENT_MS)

    def load(text: str) -> Player:
        name, _, command = text.partition("=")
        return load_player(workspace, contest, name, command)

    player, opponents = load(arguments.player), [load(text) for text in arguments.opponents]
    results: Path = arguments.results
    stored = StoredGames(results)
    games: dict[str, list[Game]] = {}
    # Seed by seed, so that a run cut short has some of every pairing.
    for seed, opponent, seat in product(range(first_seed, last_seed + 1), opponents, (0, 1)):
        key = f"{player.digest} {opponent.digest} {arguments.league} {seed} {seat}"
        if key not in stored.by_key and not arguments.report:
            order = -1 if seat else 1
            record = judge.play([player, opponent][::order], seed, [judge.limits, patient][::order])
            stored.add(key, {"seed": seed, **summarise(record, seat)})
            if not record.results[seat].ok:
                record.save(results.with_name(f"pacman-fault-{opponent.name}-{seed}-{seat}.json"))
        if key in stored.by_key:
            games.setdefault(opponent.name, []).append(stored.by_key[key])
    if games:
        report(games)
    else:
        print(f"{results} has no games of these programs on these seeds")


if __name__ == "__main__":
    main()
