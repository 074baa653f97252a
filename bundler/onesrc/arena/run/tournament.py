"""What `onesrc arena` plays: some versions on some seeds, to the end or until SPRT decides."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from onesrc.arena.compare.comparison import compare, ranking, shares
from onesrc.arena.compare.headline import Question
from onesrc.arena.compare.report import Report
from onesrc.arena.compare.sheet import Sheet
from onesrc.arena.compare.stats import Sprt
from onesrc.arena.run import SPRT_SEEDS, USUAL_SEEDS
from onesrc.arena.run.entrants import Entrant
from onesrc.arena.run.runner import Arena, Batch, Watcher
from onesrc.arena.run.schedule import Schedule


@dataclass(frozen=True)
class Tournament:
    arena: Arena
    schedule: Schedule
    seeds: Sequence[int]
    question: Question
    run: int
    planned: int  # How many games or cases.

    @classmethod
    def begin(
        cls,
        arena: Arena,
        schedule: Schedule,
        seeds: Sequence[int] | None,
        alpha: float,
        sprt: Sprt | None,
    ) -> Self:
        """Enter a run in the store, or take up the earlier one that asked for the same."""
        seeds = sorted(seeds or range(SPRT_SEEDS if sprt else USUAL_SEEDS))
        by = "opponents" if schedule.opponents else None
        question = Question(by, arena.judge.contest.scoring, alpha, sprt)
        planned = schedule.fixtures_per_seed * len(seeds)
        details = len(schedule.players), sprt and (sprt.elo0, sprt.elo1)
        run = arena.begin_run("arena", schedule.versions, seeds, planned, details)
        return cls(arena, schedule, seeds, question, run, planned)

    def play(self, players: Mapping[str, Entrant], watcher: Watcher) -> None:
        """`players` is by `Version.key`."""
        arena, enough = self.arena, self._stopping_rule(watcher)
        judge_errors = arena.play(self.run, self.schedule, players, self.seeds, watcher, enough)
        if not judge_errors:
            arena.store.end_run(self.run)

    def _stopping_rule(self, watcher: Watcher) -> Callable[[Batch], bool]:
        sprt = self.question.sprt
        evidence: list[float] = []

        def decided(batch: Batch) -> bool:
            if sprt is None or len(batch) < self.schedule.fixtures_per_seed:
                return False
            old, new = self.schedule.players
            evidence.extend(shares(Sheet.of(self.arena.conditions, batch), old, new, self.question))
            state = sprt.judge(evidence)
            watcher.evidence(state.llr, sprt.bound)
            return state.accepted is not None

        return decided

    def report(self) -> Report | None:
        """The answer and its main table, from this run's results; None if there are none."""
        conditions, players = self.arena.conditions, self.schedule.players
        sheet = self.arena.store.sheet(conditions, players, self.run, only_its_own=True)
        if not len(sheet.seed):
            return None
        if len(players) == 2:
            report = compare(sheet, players[0], players[1], self.question)
        else:
            report = ranking(sheet, self.schedule.versions, replace(self.question, by=None))
        for command in [table.commands[0] for table in report.tables if table.commands]:
            report.notes.append(f"To watch the worst seed: {command}")
        report.tables[1:] = []
        report.data["run"] = self.run
        return report
