"""Search a solution's parameters, and test the winner on seeds that played no part in the search.

Trials run one after another and read their seeds in a fixed order, so the search is a function of
the results. Those are stored, and so the same command retraces an interrupted search without
playing, and then carries on.
"""

import math
import random
import time
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice
from statistics import fmean

import optuna

from onesrc.arena.compare.cases import Cases
from onesrc.arena.compare.comparison import compare
from onesrc.arena.compare.headline import Question
from onesrc.arena.compare.report import Report
from onesrc.arena.compare.sheet import Sheet
from onesrc.arena.compare.stats import sign_flip_p
from onesrc.arena.results import Version
from onesrc.arena.run.entrants import Entrants
from onesrc.arena.run.runner import Arena, Batch, Watcher
from onesrc.arena.run.schedule import Schedule
from onesrc.bundle.dist import bundle_text
from onesrc.bundle.tunables import Parameter, find_parameters, write_parameters
from onesrc.errors import InputError, OnesrcError
from onesrc.judge import Player
from onesrc.workspace import Contest, Workspace
from onesrc.workspace.text import LARGEST_SEED, did_you_mean

# One-sided, against the best trial. Optuna's WilcoxonPruner does the same job, but takes seconds a
# trial when results tie, as those of games do.
PRUNING_P = 0.1
DIGITS = 4  # A float is tried as it will be written.

Values = Mapping[str, int | float]


@dataclass(frozen=True)
class Trial:
    number: int  # Trial 0 has the values in the source.
    values: Values
    gain: float  # Over trial 0, as a mean per seed.
    seeds: int
    pruned: bool


def choose_parameters(
    workspace: Workspace, contest: Contest, only: Sequence[str]
) -> list[Parameter]:
    """The declared parameters, or those named in `only`, with or without their modules."""
    declared = find_parameters(workspace, contest)
    if not declared:
        raise InputError(
            f"{contest.name} declares no parameter; after `from gridbits import tunable`, "
            "write one as WIDTH = tunable(8, 1, 64)"
        )
    chosen: dict[str, Parameter] = {}
    for name in only:
        named = {each.name: each for each in declared if f".{each.name}".endswith(f".{name}")}
        if not named:
            short = (each.name.rpartition(".")[2] for each in declared)
            raise InputError(f"unknown parameter {name!r}{did_you_mean(name, short)}")
        chosen |= named
    return list(chosen.values()) or declared


class Tuner:
    def __init__(
        self,
        workspace: Workspace,
        arena: Arena,
        entrants: Entrants,
        main: Version,
        opponents: Sequence[Version],
        parameters: Sequence[Parameter],
        question: Question,
        watcher: Watcher,
    ) -> None:
        """In a game with no `opponents`, trials play against `main`."""
        self._workspace, self._arena, self._entrants = workspace, arena, entrants
        self._main, self._opponents, self._parameters = main, opponents, parameters
        self._question, self._watcher = question, watcher
        self._contest, self._is_game = arena.judge.contest, arena.judge.is_game
        self._baseline: dict[int, Batch] = {}
        self._best: dict[int, float] = {}  # The best trial's gain, by seed.
        self.current: Values = {parameter.name: parameter.value for parameter in parameters}

    def search(
        self, seeds: Sequence[int], trials: int, seconds: float = math.inf
    ) -> Iterator[Trial]:
        """Yield trial 0, and then up to `trials` more, starting none after `seconds`."""
        deadline, arena = time.monotonic() + seconds, self._arena
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        with warnings.catch_warnings(action="ignore"):  # Some releases call it experimental.
            sampler = optuna.samplers.TPESampler(seed=0, multivariate=True)
        study = optuna.create_study(direction="maximize", sampler=sampler)
        study.enqueue_trial(dict(self.current))
        versions = [self._main, *self._opponents]
        run = arena.store.begin_run("tune", arena.conditions, versions, seeds, 0, self.current)
        for number in range(trials + 1):
            if number and time.monotonic() > deadline:
                return
            yield self._try(study, run, random.Random(number).sample(seeds, len(seeds)))

    def _try(self, study: optuna.Study, run: int, seeds: list[int]) -> Trial:
        trial = study.ask()
        values = {parameter.name: _suggest(trial, parameter) for parameter in self._parameters}
        values = values if trial.number else dict(self.current)
        version = self._enter(f"trial {trial.number}", values)
        gains: dict[int, float] = {}
        order = iter(seeds)

        def hopeless(batch: Batch) -> bool:
            seed = next(order)
            if trial.number == 0:
                self._baseline[seed] = batch
            if (gain := self._gain(version, batch, self._baseline[seed])) is None:
                return False
            gains[seed] = gain
            leads = self._leads(gains)
            return sum(leads) < 0 and sign_flip_p(leads) / 2 <= PRUNING_P

        opponents = self._opponents or [self._main] * self._is_game
        schedule = Schedule([version], self._arena.conditions.seats, opponents)
        self._arena.play(run, schedule, self._entrants.players, seeds, self._watcher, hopeless)
        if not gains:
            raise OnesrcError("the referee failed on every seed")
        pruned, value = next(order, None) is not None, fmean(gains.values())
        if pruned:
            # The sampler learns more from an estimate than from a gap in its data.
            value = study.best_value + fmean(self._leads(gains))
        elif not trial.number or value > study.best_value:
            self._best = gains
        study.tell(trial, value)
        return Trial(trial.number, values, value, len(gains), pruned)

    def _leads(self, gains: Mapping[int, float]) -> list[float]:
        """By how much a trial is ahead of the best, on each seed that both have played."""
        return [gain - self._best[seed] for seed, gain in gains.items() if seed in self._best]

    def _gain(self, version: Version, batch: Batch, baseline: Batch) -> float | None:
        """How much better than trial 0 it did on a seed; None if the referee failed there."""
        conditions = self._arena.conditions
        if len(batch) < conditions.seats or len(baseline) < conditions.seats:
            return None
        if version.key == self._main.key:
            return 0.0
        if self._is_game:
            return self._points(version, batch) - self._points(self._main, baseline)
        paired = Cases(Sheet.of(conditions, baseline + batch), [self._main, version])
        return float(paired.gains(self._question.measure(paired))[0])

    def _points(self, version: Version, batch: Batch) -> float:
        sheet = Sheet.of(self._arena.conditions, batch)
        return float(sheet.points[sheet.seats_of(version)].mean())

    def _enter(self, name: str, values: Values) -> Version:
        if values == self.current:
            return self._main
        player = Player.bundle(name, self._source(values), self._contest.target, self._workspace)
        return self._entrants.add(name, player, like=self._main)

    def _source(self, values: Values) -> str:
        return bundle_text(self._workspace, self._contest, parameters=values)

    def fresh_seeds(self, after: int, wanted: int) -> list[int]:
        """Seeds that nobody has played under these conditions, an earlier confirmation included."""
        used = self._arena.store.seeds(self._arena.conditions)
        upwards = (seed % (LARGEST_SEED + 1) for seed in count(after + 1))
        return list(islice((seed for seed in upwards if seed not in used), wanted))

    def confirmation(self, values: Values) -> Schedule:
        """The games or cases that would compare these values with those in the source."""
        tuned, seats = self._enter("tuned", values), self._arena.conditions.seats
        if self._is_game and not self._opponents:
            return Schedule([tuned], seats, [self._main])
        return Schedule([self._main, tuned], seats, self._opponents)

    def confirm(self, schedule: Schedule, seeds: Sequence[int]) -> Report:
        arena, tuned = self._arena, schedule.players[-1]
        versions = list(dict.fromkeys([self._main, tuned, *self._opponents]))
        planned = schedule.fixtures_per_seed * len(seeds)
        run = arena.store.begin_run("tune", arena.conditions, versions, seeds, planned)
        arena.play(run, schedule, self._entrants.players, seeds, self._watcher)
        sheet = Sheet(
            arena.conditions,
            arena.store.columns(arena.conditions, [self._main.key, tuned.key], run),
        )
        basis = "opponents" if self._opponents else "meetings"
        question = replace(self._question, by=basis) if self._is_game else self._question
        return compare(sheet, self._main, tuned, question)

    def write(self, values: Values, tuned: Version) -> None:
        """Put the values into the source, if it is still the one that `tuned` was built from."""
        tested = self._entrants.players[tuned.key].submission
        if tested is None or self._source(values) != tested.source:
            raise OnesrcError("the source was edited during the search, so nothing was written")
        write_parameters(self._workspace, self._contest, values)


def _suggest(trial: optuna.Trial, parameter: Parameter) -> int | float:
    name, low, high = parameter.name, parameter.low, parameter.high
    if isinstance(low, int) and isinstance(high, int):
        return trial.suggest_int(name, low, high, log=parameter.log)
    value = trial.suggest_float(name, low, high, log=parameter.log)
    scale = value if parameter.log else high - low
    places = DIGITS - 1 - math.floor(math.log10(scale or 1))
    return float(min(high, max(low, round(value, places))))
