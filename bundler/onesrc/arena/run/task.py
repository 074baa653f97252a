"""What a worker is sent, and what it does with it. Nothing here needs the workspace's files."""

import os
import pickle
import platform
from collections.abc import Mapping
from dataclasses import dataclass, replace

from onesrc.arena.results import Figures, Fixture, Result, Version
from onesrc.errors import InputError
from onesrc.judge import Judge, Limits, Player, Record
from onesrc.judge.player import command_digest

LARGEST_FIGURE = 1e150  # Its square is still a float.

Played = list[tuple[Result, bytes]]  # With each result, its record.


@dataclass(frozen=True)
class Task:
    judge: Judge
    referee: str  # `judge.digest`, where the task was made.
    limits: Limits
    players: Mapping[str, Player]  # By `Version.key`.
    fixtures: tuple[Fixture, ...]

    def play(self) -> Played:
        records = map(self._play, self.fixtures)
        return [(_summary(record), record.dumps().encode()) for record in records]

    def _play(self, fixture: Fixture) -> Record:
        players = [replace(self.players[each.key], name=each.name) for each in fixture.lineup]
        limits = [self._limits(each) for each in fixture.lineup]
        if self.judge.is_game:
            return self.judge.play(players, fixture.seed, limits)
        return self.judge.run_seed(players[0], fixture.seed, limits[0])

    def _limits(self, version: Version) -> Limits:
        usual = self.limits
        time_ms, first_ms, turn_ms = (
            max(1, round(ms * version.slack))
            for ms in (usual.time_ms, usual.first_ms, usual.turn_ms)
        )
        return replace(usual, time_ms=time_ms, first_ms=first_ms, turn_ms=turn_ms)


def play_elsewhere(pickled: bytes) -> Played:
    """Play a task on another machine, if what did not travel with it is the same there."""
    task: Task = pickle.loads(pickled)
    if task.judge.digest != task.referee:
        raise InputError(
            f"the judge on {platform.node()} is not the same as here; install the same onesrc "
            "there, and put any tool that contest.toml names at the same path"
        )
    for player in task.players.values():
        if player.argv and command_digest(_from_folder(player)) != player.digest:
            raise InputError(
                f"the files of {player.name!r} are missing or different on {platform.node()}; "
                "only bundles travel with a task, so put them at the same path there"
            )
    return task.play()


def _from_folder(player: Player) -> list[str]:
    paths = (os.path.join(player.folder, word) for word in player.argv)
    return [
        path if os.path.isfile(path) else word
        for word, path in zip(player.argv, paths, strict=True)
    ]


def _summary(record: Record) -> Result:
    seats = record.results
    return Result(
        ranks=[seat.rank for seat in seats],
        scores=[seat.score for seat in seats],
        verdicts=[seat.verdict for seat in seats],
        messages=[seat.message for seat in seats],
        times=[seat.ms for seat in seats],
        counters=[_figures(seat.data) for seat in seats],
        features=_figures(record.data),
        worker=f"{platform.node()}:{os.getpid()}",
    )


def _figures(data: Mapping[str, int | float | str]) -> Figures:
    return {
        name: value
        for name, value in data.items()
        if not isinstance(value, str) and abs(value) < LARGEST_FIGURE
    }
