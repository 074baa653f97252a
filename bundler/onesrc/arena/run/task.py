"""What a worker is sent, and what it does with it. Nothing here needs the workspace's files."""

import os
import pickle
import platform
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from onesrc.arena.results import Figures, Fixture, Result, Version
from onesrc.errors import InputError
from onesrc.identity import Identity, Portable, of_input, of_judge, of_player
from onesrc.judge import Judge, Limits, Player, Record

LARGEST_FIGURE = 1e150  # Its square is still a float.

Played = list[tuple[Result, bytes]]  # With each result, its record.

_MOST_REMEMBERED = 64
_remembered: dict[tuple[object, ...], Identity] = {}  # On a worker of a cluster.


@dataclass(frozen=True)
class Task:
    judge: Judge
    limits: Limits
    players: Mapping[str, Player]  # By `Version.key`.
    fixtures: tuple[Fixture, ...]
    # The identities, where the task was made.
    judge_was: Portable
    players_were: Mapping[str, Portable]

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
    node, first = platform.node(), task.fixtures[0]
    judge = _identity_here(partial(of_judge, task.judge), task.judge_was, repr(task.judge.contest))
    if judge.portable != task.judge_was:
        raise InputError(
            f"the judge on {node} is not the same as here; install the same onesrc and packages "
            "there, and put any tool that contest.toml names at the same path"
        )
    given = of_input(task.judge, first.seed)
    if (given.digest if given else "") != first.input:
        raise InputError(f"the input of seed {first.seed} is missing or different on {node}")
    identities = [judge, *filter(None, [given])]
    for key, player in task.players.items():
        wanted = task.players_were[key]
        identities.append(found := _identity_here(partial(of_player, player), wanted, key))
        _check_player(player, found.portable, wanted)
    played = task.play()
    for path in filter(None, (identity.changed() for identity in identities)):
        raise InputError(f"{path} changed on {node} during the run; run again to resume")
    return played


def _identity_here(identify: Callable[[], Identity], wanted: Portable, name: str) -> Identity:
    """It takes longer to find than many a game, so one that matches is kept while it holds."""
    known = _remembered.get((wanted, name))
    if known is None or known.portable != wanted or known.changed():
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        known = _remembered[wanted, name] = identify()
    return known


def _check_player(player: Player, found: Portable, wanted: Portable) -> None:
    if found.code != wanted.code:
        raise InputError(
            f"the files of {player.name!r} are missing or different on {platform.node()}; "
            "only bundles travel with a task, so put them at the same path there"
        )
    if found.versions != wanted.versions:
        raise InputError(
            f"{player.name!r} would run on {', '.join(found.versions)} on {platform.node()}, "
            f"but on {', '.join(wanted.versions)} here; install the same versions on both"
        )


def _summary(record: Record) -> Result:
    seats = record.results
    told = {name: value for seat in seats for name, value in seat.game_data.items()}
    return Result(
        ranks=[seat.rank for seat in seats],
        scores=[seat.score for seat in seats],
        verdicts=[seat.verdict for seat in seats],
        messages=[seat.message for seat in seats],
        times=[seat.ms for seat in seats],
        counters=[_figures(seat.data) for seat in seats],
        features=_figures(told | {**record.data}),
        worker=f"{platform.node()}:{os.getpid()}",
    )


def _figures(data: Mapping[str, int | float | str]) -> Figures:
    return {
        name: value
        for name, value in data.items()
        if not isinstance(value, str) and abs(value) < LARGEST_FIGURE
    }
