"""Play the bundled TRON bot against others at the real clock, each seed from every seat.

    python benchmarks/tron_strength.py --bot 'one=./one' --bot 'two=./two --flag' \\
        flood:100 one:80 one,two,flood:120

A match is its opponents, then the number of games. An opponent is a baseline or a --bot, and gets
generous time limits. Duels have even starts, and larger games uniform ones. Games are appended to
--results as they finish; a rerun of the same programs plays only the missing ones.
"""

import argparse
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from matches import Game, StoredGames, load_player, print_answer_times

from onesrc.arena.compare.stats import share_interval
from onesrc.judge import Judge, Player, Record
from onesrc.workspace import find_workspace
from solutions.tron.board import MOVES, possible_moves
from solutions.tron.protocol import observe

PATIENT_MS = 5000
FIRST_MS = 150  # ours, start-up included


class Match(NamedTuple):
    opponents: tuple[str, ...]
    games: int


def parse_match(text: str) -> Match:
    names, _, games = text.rpartition(":")
    if not (names and games.isdigit() and names.count(",") < 3):
        raise argparse.ArgumentTypeError(f"expected 1 to 3 names and a count, as in a,b:30: {text}")
    return Match(tuple(names.split(",")), int(games))


def crashed_needlessly(record: Record, seat: int) -> bool:
    """Return whether the seat answered with an illegal move when it had a legal one."""
    position = None
    turns = record.turns_of(seat)
    for turn in turns:
        position = observe(position, seat, turn.input.splitlines()[1:])
    if position is None or turns[-1].silence or not position.legal_moves():
        return False
    moves = dict(zip(MOVES, possible_moves(position.heads[seat]), strict=True))
    return moves.get(turns[-1].output.strip()) not in position.legal_moves()


def summarise(record: Record, seat: int) -> Game:
    """Keep of a record what the report needs. `seat` is ours."""
    return {
        "seed": record.seed,
        "ranks": {result.player: result.rank for result in record.results},
        "rank": record.results[seat].rank,
        "verdict": record.results[seat].verdict,
        "illegal": crashed_needlessly(record, seat),
        "silenced": sum(turn.seat != seat and bool(turn.silence) for turn in record.turns),
        "ms": [round(turn.ms, 1) for turn in record.turns_of(seat)],
    }


def report(games: dict[Match, list[Game]]) -> None:
    """Print the table of matches, then our answer times over all of them.

    Illegal and Faults (timeouts and crashes) are ours. Silent counts opponents that gave no answer.
    """
    print("| Opponents | Games | Our places | Wins (95% interval) | Illegal | Faults | Silent |")
    print("|---|---|---|---|---|---|---|")
    for match, played in games.items():
        by_seed: dict[int, list[bool]] = {}
        for game in played:
            by_seed.setdefault(game["seed"], []).append(game["rank"] == 0)
        share, low, high = share_interval([np.mean(wins) for wins in by_seed.values()])
        ranks = [game["rank"] for game in played]
        cells = [
            ", ".join(match.opponents),
            len(played),
            "-".join(str(ranks.count(rank)) for rank in range(len(match.opponents) + 1)),
            f"{share:.1%} ({low:.1%} to {high:.1%})",
            sum(game["illegal"] for game in played),
            sum(game["verdict"] != "AC" for game in played),
            sum(game["silenced"] for game in played),
        ]
        print("|", " | ".join(map(str, cells)), "|")
    print_answer_times(games.values())


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("matches", nargs="+", type=parse_match, metavar="NAME[,NAME...]:GAMES")
    parser.add_argument("--bot", action="append", default=[], metavar="NAME=COMMAND")
    parser.add_argument("--player", default="main", help="main, a baseline or a --bot")
    parser.add_argument("--first-seed", type=int, default=7000)
    parser.add_argument("--results", type=Path, default=Path(".onesrc/tron/games.jsonl"))
    parser.add_argument("--seconds", type=float, default=np.inf, help="start no game after this")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    stop = time.monotonic() + arguments.seconds
    workspace = find_workspace(Path(__file__).parent)
    contest = workspace.contest("tron")
    commands = dict(bot.split("=", 1) for bot in arguments.bot)

    def load(name: str) -> Player:
        return load_player(workspace, contest, name, commands.get(name, ""))

    us = load(arguments.player)
    rivals = {name: load(name) for match in arguments.matches for name in match.opponents}
    results: Path = arguments.results
    stored = StoredGames(results)
    games: dict[Match, list[Game]] = {}
    # The matches advance together, so that a run cut short has some of each.
    schedule = [(match, number) for match in arguments.matches for number in range(match.games)]
    for match, number in sorted(schedule, key=lambda game: game[1] / game[0].games):
        size = len(match.opponents) + 1
        seed, seat = divmod(arguments.first_seed * size + number, size)
        players = [us, *(rivals[name] for name in Random(seed).sample(match.opponents, size - 1))]
        players = players[size - seat :] + players[: size - seat]
        key = " ".join([*(player.digest for player in players), str(seed), str(seat)])
        if key not in stored.by_key and time.monotonic() < stop:
            judge = Judge.of(contest, {"starts": "even" if size == 2 else "uniform"})
            limits = [replace(judge.limits, first_ms=PATIENT_MS, turn_ms=PATIENT_MS)] * size
            limits[seat] = replace(judge.limits, first_ms=FIRST_MS)
            record = judge.play(players, seed, limits)
            stored.add(key, summarise(record, seat))
            if record.results[seat].rank:
                record.save(
                    results.with_name(f"lost-{'-'.join(match.opponents)}-{seed}-{seat}.json")
                )
        if key in stored.by_key:
            games.setdefault(match, []).append(stored.by_key[key])
    if games:
        report(games)
    else:
        print(f"{results} has no games of these programs on these seeds")


if __name__ == "__main__":
    main()
