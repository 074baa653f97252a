"""A cg-brutaltester referee: a command that starts and times the players itself."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from onesrc.judge.backends.roles import check_seat_count
from onesrc.judge.counters import Counters
from onesrc.judge.errors import JudgeError
from onesrc.judge.execution import Execution
from onesrc.judge.limits import TURN_STDERR_BYTES, Limits
from onesrc.judge.player import Player, scratch_folder
from onesrc.judge.record import PlayedGame, SeatResult, Turn, as_number
from onesrc.judge.system import this_system
from onesrc.judge.tools import Tool
from onesrc.rules import Outcome, rank
from onesrc.workspace.commands import Command
from onesrc.workspace.contests import SettingValue
from onesrc.workspace.text import last_lines

GAME_SECONDS = 600
_SEATS = range(1, 9)
_FAULT = "the referee reported an error by a negative score"


def referee_argv(
    template: Command,
    players: Sequence[str],
    seed: int,
    settings: Mapping[str, SettingValue],
    log: Path,
) -> Command:
    """Fill in `{seed}`, `{log}`, `{players}` and `{SETTING}`; append the usual form of the rest."""
    values = {
        name: str(v).lower() if isinstance(v, bool) else str(v) for name, v in settings.items()
    }
    values |= {"seed": str(seed), "log": str(log)}
    used = {name for word in template for name in re.findall(r"\{(\w+)\}", word)}
    seats = [word for n, command in enumerate(players, 1) for word in (f"-p{n}", command)]
    argv: list[str] = []
    for word in template if "players" in used else (*template, "{players}"):
        filled = re.sub(r"\{(\w+)\}", lambda match: values.get(match[1], match[0]), word)
        argv += seats if word == "{players}" else [filled]
    if properties := [f"{name}={values[name]}" for name in ("seed", *settings) if name not in used]:
        argv += "-d", "\n".join(properties)
    if "log" not in used:
        argv += "-l", str(log)
    return tuple(argv)


@dataclass(frozen=True)
class Brutaltester:
    contest: str
    tool: Tool  # Its command is a template.
    settings: Mapping[str, SettingValue]

    def check_seats(self, count: int) -> None:
        check_seat_count(self.contest, _SEATS, count)

    def play(self, players: Sequence[Player], seed: int, limits: Sequence[Limits]) -> PlayedGame:
        """Of `limits` only the stack is used, since the referee has its own."""
        with scratch_folder() as folder, ExitStack() as cleanup:
            launches = [cleanup.enter_context(player.launch()) for player in players]
            commands = [
                " ".join(this_system().launcher(launch, folder / f"p{seat}", limits[seat].stack_mb))
                for seat, launch in enumerate(launches)
            ]
            log = folder / "log.json"
            argv = referee_argv(self.tool.command, commands, seed, self.settings, log)
            done = replace(self.tool, command=argv).run(folder, seconds=GAME_SECONDS)
            turns = _logged_turns(log, len(players))
        return _read_game(done, players, turns)


def _read_game(done: Execution, players: Sequence[Player], turns: tuple[Turn, ...]) -> PlayedGame:
    printed = done.output.text()
    score_lines = re.findall(r"^[ \t]*-?\d{1,18}(?:[ \t]+-?\d{1,18})*\s*?$", printed, re.MULTILINE)
    scores = tuple(map(int, " ".join(score_lines).split()))[: len(players)]
    if len(scores) < len(players):
        said = last_lines(printed + done.stderr)
        raise JudgeError(f"the referee did not print a score for each player\n{said}".rstrip())
    faults = tuple(_FAULT if score < 0 else None for score in scores)
    parameters = re.findall(r"^(\w+)=(\S+)\s*?$", printed, re.MULTILINE)
    data = {k: n for k, text in parameters if not isinstance(n := as_number(text), str)}
    outcome = Outcome(rank(scores), scores, faults, last_lines(done.stderr, 3), data)
    counters = [Counters() for _ in players]
    for turn in turns:
        counters[turn.seat].add(turn.stderr.encode(errors="replace"))
    turns = tuple(replace(turn, stderr=turn.stderr[-TURN_STDERR_BYTES:]) for turn in turns)
    results = tuple(
        SeatResult(
            player.name,
            "RE" if faults[seat] else "AC",
            faults[seat] or "",
            scores[seat],
            outcome.ranks[seat],
            data=counters[seat].finish().of_player,
            game_data=counters[seat].of_game,
            digest=player.digest,
        )
        for seat, player in enumerate(players)
    )
    return PlayedGame(results, turns, outcome)


def _logged_turns(log: Path, players: int) -> tuple[Turn, ...]:
    """Return each seat's output and stderr by frame. The log has no inputs or times."""
    turns: list[Turn] = []
    try:
        body = json.loads(log.read_bytes())
        for seat in range(players):
            outputs, errors = (
                body.get(key, {}).get(str(seat), []) for key in ("outputs", "errors")
            )
            for step in range(max(len(outputs), len(errors))):
                output, stderr = (
                    "".join(filter(None, each[step : step + 1])) for each in (outputs, errors)
                )
                if output or stderr:
                    turns.append(Turn(step, seat, "", output.rstrip("\n"), stderr))
    except (OSError, ValueError, TypeError, AttributeError, KeyError):
        return ()  # Not every referee writes a log, and the scores are all that is needed.
    return tuple(sorted(turns, key=lambda turn: (turn.step, turn.seat)))
