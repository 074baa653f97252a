"""Compare versions of a solver, case by case.

A failed case has no score, and is never dropped. Each measure charges for it in its own terms:
see `Cases.charged`, `Cases.ratios` and `Cases.rank_points`.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Literal

import numpy as np

from onesrc.arena.compare.conclusion import Conclusion, decide
from onesrc.arena.compare.sheet import Mask, Sheet
from onesrc.arena.compare.stats import (
    Floats,
    Interval,
    mean_interval,
    ratio_interval,
    score_interval,
    share_interval,
)
from onesrc.arena.results import Version
from onesrc.errors import InputError

Measure = Literal["mean", "ratio", "rank"]

FAILURE_RATIO = 10.0


@dataclass(frozen=True)
class CaseStanding:
    name: str
    cases: int
    mean: Interval
    relative: float | None  # The mean of its score over the best here, or of the inverse.
    relative_ever: float | None  # The same, with each seed's best stored score.
    rank_points: float
    bests: int
    failures: dict[str, int]  # By verdict.
    slowest_ms: float
    slowest_seed: int
    margin_ms: float | None  # What its slowest case left of the time limit.
    counters: dict[str, float]


class Cases:
    """The seeds that all of some versions have finished. Arrays are [version, seed]."""

    def __init__(self, sheet: Sheet, versions: Sequence[Version]) -> None:
        self.sheet, self.versions = sheet, versions
        own = [np.flatnonzero(sheet.seats_of(version)) for version in versions]
        own = [rows[np.argsort(sheet.seed[rows])] for rows in own]
        seeds = [sheet.seed[rows] for rows in own]
        self.seeds = reduce(lambda a, b: np.intersect1d(a, b, assume_unique=True), seeds)
        if not len(self.seeds):
            names = " and ".join(version.name for version in versions)
            raise InputError(
                f"{names} have no seed in common; run `onesrc arena` on the same seeds"
            )
        self.rows = np.array(
            [rows[np.searchsorted(its, self.seeds)] for rows, its in zip(own, seeds, strict=True)]
        )
        self.unpaired = len(set(np.concatenate(seeds).tolist())) - len(self.seeds)
        self.failed: Mask = sheet.failed[self.rows, 0]
        self.scores: Floats = (sheet.times if self.goal == "time" else sheet.scores)[self.rows, 0]
        self.sign = sheet.sign
        self.positive = bool((self.scores[~self.failed] > 0).all())

    @property
    def goal(self) -> str:
        return self.sheet.conditions.goal

    @cached_property
    def penalty(self) -> float:
        """What a failure scores: 0 when maximising, else twice the worst valid score.

        Where that would not be worse than every valid score, it lies as far beyond the worst as
        the largest score is from 0.
        """
        valid = self.scores[~self.failed]
        if valid.size == 0 or (self.goal == "max" and self.positive):
            return 0.0
        worst = valid.min() if self.goal == "max" else valid.max()
        return float(worst - self.sign * (np.abs(valid).max() or 1))

    @cached_property
    def charged(self) -> Floats:
        return np.where(self.failed, self.penalty, self.scores)

    @cached_property
    def ratios(self) -> Floats:
        """The second version's score over the first's, for positive scores.

        Failing alone is FAILURE_RATIO times worse, or as bad as the widest valid ratio if that is
        more; if both fail, the ratio is 1.
        """
        valid = ~self.failed.any(axis=0)
        logs = np.log(self.scores[1, valid] / self.scores[0, valid])
        lost = np.abs(logs).max(initial=np.log(FAILURE_RATIO))
        every = self.sign * lost * (self.failed[0].astype(float) - self.failed[1])
        every[valid] = logs
        ratios: Floats = np.exp(every)
        return ratios

    @cached_property
    def _edges(self) -> Floats:
        """[i, j, seed] is 1 where version i beat version j, and -1 where it lost."""
        edges: Floats = np.sign(self.sign * (self.charged[:, None] - self.charged[None, :]))
        return edges

    @cached_property
    def rank_points(self) -> Floats:
        """1 - (better + tied / 2) / versions, as AtCoder ranks a case; a failure earns 0."""
        better, tied = (self._edges < 0).sum(axis=1), (self._edges == 0).sum(axis=1) - 1
        return np.where(self.failed, 0.0, 1 - (better + tied / 2) / len(self.versions))

    @property
    def shares(self) -> Floats:
        """For each seed, 1 if the second version beat the first, and 1/2 for a tie."""
        shares: Floats = (1 + self._edges[1, 0]) / 2
        return shares

    def gains(self, measure: Measure) -> Floats:
        """By how much the second version beat the first on each seed."""
        if measure == "ratio":
            return self.sign * np.log(self.ratios)
        if measure == "rank":
            return self.shares - 0.5
        gains: Floats = self.sign * (self.charged[1] - self.charged[0])
        return gains

    def estimate(self, measure: Measure, alpha: float, among: Mask | slice) -> Interval:
        if measure == "ratio":
            return ratio_interval(self.ratios[among], alpha)
        if measure == "rank":
            return share_interval(self.shares[among], alpha)
        return mean_interval((self.charged[1] - self.charged[0])[among], alpha)

    def conclusion(self, measure: Measure, alpha: float) -> Conclusion:
        if measure == "ratio" and not self.positive:
            raise InputError("a ratio needs positive scores; use --by mean or --by rank")
        even = {"mean": 0.0, "ratio": 1.0, "rank": 0.5}[measure]
        estimate = self.estimate(measure, alpha, slice(None))
        return decide(measure, estimate, even, self.gains(measure), alpha)

    @cached_property
    def relative_ever(self) -> Floats | None:
        """Each score over its seed's best ever, or the best over it; None if any is negative."""
        best = self.sheet.best_ever(self.seeds)
        scores = np.where(self.failed, np.nan, self.scores)
        low, high = np.minimum(scores, best), np.maximum(scores, best)
        if (low < 0).any():
            return None
        shares: Floats = np.divide(low, high, out=(~self.failed).astype(float), where=high > 0)
        return shares

    def standings(self, alpha: float) -> list[CaseStanding]:
        """One for each version, in the order given."""
        return [self._standing(index, alpha) for index in range(len(self.versions))]

    def _standing(self, index: int, alpha: float) -> CaseStanding:
        sheet, version, rows = self.sheet, self.versions[index], self.rows[index]
        valid = ~self.failed[index]
        relative, ever = None, self.relative_ever
        if self.positive:
            best = (self.sign * self.charged[:, valid]).max(axis=0) * self.sign
            relative = float(((self.scores[index, valid] / best) ** self.sign).sum() / len(rows))
        slowest = rows[sheet.times[rows, 0].argmax()]
        slowest_ms = float(sheet.times[slowest, 0])
        limit = sheet.conditions.limits.get("time_ms")
        seats = np.zeros_like(sheet.failed)
        seats[rows] = True
        return CaseStanding(
            name=version.name,
            cases=len(rows),
            mean=score_interval(self.charged[index], alpha),
            relative=relative,
            relative_ever=None if ever is None else float(ever[index].mean()),
            rank_points=float(self.rank_points[index].mean()),
            bests=int(((self._edges[index] >= 0).all(axis=0) & valid).sum()),
            failures=dict(Counter(sheet.verdicts[rows[~valid], 0].tolist())),
            slowest_ms=slowest_ms,
            slowest_seed=int(sheet.seed[slowest]),
            margin_ms=limit * version.slack - slowest_ms
            if isinstance(limit, int | float)
            else None,
            counters=sheet.counters(seats),
        )
