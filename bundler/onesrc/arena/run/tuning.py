"""What `onesrc tune` does: search, confirm the winner on fresh seeds, and only then write it."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from itertools import count, islice

from onesrc.arena.compare.comparison import compare
from onesrc.arena.compare.headline import Question
from onesrc.arena.compare.report import Report, Table, signed
from onesrc.arena.results import Version
from onesrc.arena.run.runner import Arena, Watcher
from onesrc.arena.run.schedule import Schedule
from onesrc.arena.run.spsa import Spsa
from onesrc.arena.run.trials import Trial
from onesrc.arena.run.variants import Variants
from onesrc.workspace.text import LARGEST_SEED

FEWEST_CONFIRMING_SEEDS = 20


@dataclass(frozen=True)
class Effort:
    seeds: Sequence[int]  # To search on.
    trials: int
    minutes: float | None = None  # No trial starts after this long.
    confirming_seeds: int | None = None
    spsa_batch: int | None = None  # The seeds of one step of SPSA. None chooses TPE.


@dataclass(frozen=True)
class Tuner:
    arena: Arena
    variants: Variants
    opponents: Sequence[Version]  # In a game with none, the variants play `main`.
    question: Question
    watcher: Watcher

    def tune(self, effort: Effort, dry_run: bool) -> Report:
        seconds = math.inf if effort.minutes is None else 60 * effort.minutes
        with self.watcher.stage("searching", None):
            if effort.spsa_batch is None:
                tried = self._search_by_tpe(effort, seconds)
                best = max(tried, key=lambda trial: trial.gain)
            else:
                tried = self._search_by_spsa(effort, effort.spsa_batch, seconds)
                best = tried[-1]
        confirmed = False
        if best.values == self.variants.current:
            report = Report(
                str(self.arena.conditions), "No trial beat the values in the source.", {}
            )
        else:
            tuned, seeds = self.variants.enter("tuned", best.values), self._fresh_seeds(effort)
            self.watcher.remark(f"confirming trial {best.number} on {len(seeds):,} fresh seeds")
            report = self._confirm(tuned, seeds)
            confirmed = report.data["verdict"] == "better"
            if confirmed and not dry_run:
                self.variants.write(best.values)
        return self._summary(report, tried, best, confirmed, written=confirmed and not dry_run)

    def _search_by_tpe(self, effort: Effort, seconds: float) -> list[Trial]:
        from onesrc.arena.run.search import Search  # It needs Optuna, which is optional.

        search = Search(self.arena, self.variants, self.opponents, self.question, self.watcher)
        tried: list[Trial] = []
        for trial in search.trials(effort.seeds, effort.trials, seconds):
            is_best = all(trial.gain > earlier.gain for earlier in tried)
            tried.append(trial)
            self.watcher.remark(_described(trial, effort.trials, is_best))
        return tried

    def _search_by_spsa(self, effort: Effort, batch: int, seconds: float) -> list[Trial]:
        search = Spsa(self.arena, self.variants, self.opponents, self.question, self.watcher)
        tried: list[Trial] = []
        for trial in search.trials(effort.seeds, effort.trials, batch, seconds):
            tried.append(trial)
            self.watcher.remark(f"trial {trial.number}/{effort.trials}: {_listed(trial)}")
        return tried

    def _fresh_seeds(self, effort: Effort) -> list[int]:
        """Seeds that nobody has played under these conditions, an earlier confirmation included."""
        wanted = effort.confirming_seeds or max(FEWEST_CONFIRMING_SEEDS, 2 * len(effort.seeds))
        used = self.arena.store.seeds(self.arena.conditions)
        upwards = (seed % (LARGEST_SEED + 1) for seed in count(max(effort.seeds) + 1))
        return list(islice((seed for seed in upwards if seed not in used), wanted))

    def _confirm(self, tuned: Version, seeds: Sequence[int]) -> Report:
        """Compare the winner with `main`, as `onesrc compare` would."""
        arena, main, opponents = self.arena, self.variants.main, self.opponents
        conditions, is_game = arena.conditions, arena.judge.is_game
        if is_game and not opponents:
            schedule = Schedule([tuned], conditions.seats, [main])
        else:
            schedule = Schedule([main, tuned], conditions.seats, opponents)
        versions = list(dict.fromkeys([main, tuned, *opponents]))
        planned = schedule.fixtures_per_seed * len(seeds)
        with self.watcher.stage("confirming", planned):
            run = arena.begin_run("tune", versions, seeds, planned)
            arena.play(run, schedule, self.variants.entrants.players, seeds, self.watcher)
        sheet = arena.store.sheet(conditions, [main, tuned], run, only_its_own=True)
        basis = "opponents" if opponents else "meetings"
        question = replace(self.question, by=basis) if is_game else self.question
        return compare(sheet, main, tuned, question)

    def _summary(
        self, report: Report, tried: Sequence[Trial], best: Trial, confirmed: bool, written: bool
    ) -> Report:
        current = self.variants.current
        report.notes.append(
            "The winner is now in the source." if written else "The source is unchanged."
        )
        rows = [[name, str(current[name]), str(value)] for name, value in best.values.items()]
        report.tables[1:] = [Table("", ["parameter", "main", "tuned"], rows)]
        report.data = {
            "values": best.values,
            "previous": current,
            "confirmed": confirmed,
            "written": written,
            "confirmation": report.data or None,
            "trials": [*map(asdict, tried)],
        }
        return report


def _described(trial: Trial, trials: int, is_best: bool) -> str:
    ending = f"gain {signed(trial.gain)}" + " (best)" * is_best
    if trial.pruned:
        ending = f"pruned after {trial.seeds} seeds"
    return f"trial {trial.number}/{trials}: {_listed(trial)}: {ending}"


def _listed(trial: Trial) -> str:
    return " ".join(f"{name.rpartition('.')[2]}={value}" for name, value in trial.values.items())
