"""Search a solution's parameters with Optuna's TPE sampler.

Trials run one after another and read their seeds in a fixed order, so the search is a function of
the results. Those are stored, and so the same command retraces an interrupted search without
playing, and then carries on.
"""

import math
import random
import time
import warnings
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

import optuna

from onesrc.arena.compare.cases import Cases
from onesrc.arena.compare.headline import Question
from onesrc.arena.compare.sheet import Sheet
from onesrc.arena.compare.stats import sign_flip_p
from onesrc.arena.results import Version
from onesrc.arena.run.runner import Arena, Batch, Watcher
from onesrc.arena.run.schedule import Schedule
from onesrc.arena.run.trials import Trial, rounded
from onesrc.arena.run.variants import Variants
from onesrc.bundle.tunables import Parameter
from onesrc.errors import OnesrcError

# One-sided, against the best trial. Optuna's WilcoxonPruner does the same job, but takes seconds a
# trial when results tie, as those of games do.
PRUNING_P = 0.1


class Search:
    def __init__(
        self,
        arena: Arena,
        variants: Variants,
        opponents: Sequence[Version],
        question: Question,
        watcher: Watcher,
    ) -> None:
        """In a game with no `opponents`, trials play against `main`."""
        self._arena, self._variants, self._opponents = arena, variants, opponents
        self._question, self._watcher = question, watcher
        self._main, self._is_game = variants.main, arena.judge.is_game
        self._baseline: dict[int, Batch] = {}
        self._best: dict[int, float] = {}  # The best trial's gain, by seed.

    def trials(
        self, seeds: Sequence[int], trials: int, seconds: float = math.inf
    ) -> Iterator[Trial]:
        """Yield trial 0, and then up to `trials` more, starting none after `seconds`."""
        deadline, arena = time.monotonic() + seconds, self._arena
        current = self._variants.current
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        with warnings.catch_warnings(action="ignore"):  # Some releases call it experimental.
            sampler = optuna.samplers.TPESampler(seed=0, multivariate=True)
        study = optuna.create_study(direction="maximize", sampler=sampler)
        study.enqueue_trial(dict(current))
        versions = [self._main, *self._opponents]
        run = arena.begin_run("tune", versions, seeds, 0, current)
        for number in range(trials + 1):
            if number and time.monotonic() > deadline:
                return
            yield self._try(study, run, random.Random(number).sample(seeds, len(seeds)))

    def _try(self, study: optuna.Study, run: int, seeds: list[int]) -> Trial:
        trial = study.ask()
        values = {
            parameter.name: _suggest(trial, parameter) for parameter in self._variants.parameters
        }
        values = values if trial.number else dict(self._variants.current)
        version = self._variants.enter(f"trial {trial.number}", values)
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
        players = self._variants.entrants.players
        self._arena.play(run, schedule, players, seeds, self._watcher, hopeless)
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


def _suggest(trial: optuna.Trial, parameter: Parameter) -> int | float:
    name, low, high = parameter.name, parameter.low, parameter.high
    if isinstance(low, int) and isinstance(high, int):
        return trial.suggest_int(name, low, high, log=parameter.log)
    return rounded(parameter, trial.suggest_float(name, low, high, log=parameter.log))
