"""Many results as arrays: one row a result, and one column a seat."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import compress, repeat
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from onesrc.arena.compare.stats import Floats
from onesrc.arena.results import OK, Conditions, Figures, Fixture, Result, Version

Mask = NDArray[np.bool_]
Indices = NDArray[np.intp]
Seeds = NDArray[np.uint64]

MOST_FIGURES = 40  # Counters and features beyond this many names are stored but not summarised.
DECODED_AT_ONCE = 2000  # Few enough seats' counters to stay in the processor's cache.


class Sheet:
    """Results under one set of conditions. Only starts played from every seat are counted."""

    def __init__(
        self,
        conditions: Conditions,
        columns: Mapping[str, list[Any]],
        seeds: Sequence[int] | None = None,
        *,
        bests: Mapping[int, float] | None = None,
        run: int | None = None,
    ) -> None:
        """Read what `Store.columns` returns, leaving out any seed that is not in `seeds`.

        `bests` has the best of each seed's other stored scores. `run` has these conditions.
        """
        self.conditions, self.bests, self.run = conditions, bests or {}, run
        seats = conditions.seats
        lineup = number_alike(columns["lineup"])
        self.lineups = [text.split() for text in dict.fromkeys(columns["lineup"])]
        seed = np.array(columns["seed"], np.int64).view(np.uint64)

        circles = number_alike(
            min(tuple(keys[turn:] + keys[:turn]) for turn in range(seats)) for keys in self.lineups
        )
        start = combine(seed, circles[lineup])
        wanted = (
            np.ones(len(seed), bool) if seeds is None else np.isin(seed, np.array(seeds, np.uint64))
        )
        kept = wanted & (np.bincount(start)[start] == seats)
        self.unfinished = int(wanted.sum() - kept.sum())

        self.seed: Seeds = seed[kept]
        self.lineup: Indices = lineup[kept]  # Into `lineups`.
        self._columns, self._kept = columns, kept
        self.times: Floats = self._by_seat("times", float)
        self.verdicts = self._by_seat("verdicts", object)
        self.failed: Mask = self.verdicts != OK

    def only(self, seeds: Sequence[int]) -> "Sheet":
        return Sheet(self.conditions, self._columns, seeds, bests=self.bests, run=self.run)

    def _by_seat(self, column: str, kind: type) -> NDArray[Any]:
        rows: NDArray[Any] = np.fromiter(self._columns[column], kind).reshape(
            -1, self.conditions.seats
        )
        return rows.compress(self._kept, axis=0)

    @cached_property
    def ranks(self) -> Floats:
        return self._by_seat("ranks", float)

    @cached_property
    def scores(self) -> Floats:
        """NaN where a case failed."""
        return self._by_seat("scores", float)

    @property
    def values(self) -> Floats:
        """What cases are compared by, for each row: the score, or the time. NaN for a failure."""
        values = self.times if self.conditions.goal == "time" else self.scores
        return np.where(self.failed, np.nan, values)[:, 0]

    @property
    def sign(self) -> int:
        """1 where a higher value is better, and otherwise -1."""
        return 1 if self.conditions.goal == "max" else -1

    def best_ever(self, seeds: Seeds) -> Floats:
        """The best value of each seed, here or in the store; NaN where all have failed."""
        distinct, index = np.unique(np.concatenate([seeds, self.seed]), return_inverse=True)
        best = self.sign * np.array([self.bests.get(seed, np.nan) for seed in distinct.tolist()])
        np.fmax.at(best, index[len(seeds) :], self.sign * self.values)
        found: Floats = self.sign * best[index[: len(seeds)]]
        return found

    @cached_property
    def features(self) -> list[Figures]:
        return [*compress(self._columns["features"], self._kept.tolist())]

    @cached_property
    def _counters(self) -> NDArray[Any]:
        return self._by_seat("counters", object)

    def counters_in(self, rows: Indices | slice) -> list[Figures]:
        """Those of each seat of each of these rows."""
        decoded: list[Figures] = json.loads(f"[{','.join(self._counters[rows].ravel().tolist())}]")
        return decoded

    @classmethod
    def of(cls, conditions: Conditions, played: Sequence[tuple[Fixture, Result]]) -> Self:
        # Two names for one program bring the same result twice.
        once = {(f.seed, f.keys, f.repeat): result for f, result in played}
        return cls(conditions, columns_of([(*key[:2], result) for key, result in once.items()]))

    def seats_of(self, version: Version) -> Mask:
        taken = [[key == version.key for key in keys] for keys in self.lineups]
        return np.array(taken, bool).reshape(-1, self.conditions.seats)[self.lineup]

    def counters(self, seats: Mask) -> dict[str, float]:
        """The mean of each counter, over those of these seats that reported it."""
        texts = self._counters[seats].tolist()
        sums: defaultdict[str, Floats] = defaultdict(lambda: np.zeros(2))  # A total and a count.
        for start in range(0, len(texts), DECODED_AT_ONCE):
            rows = json.loads(f"[{','.join(texts[start : start + DECODED_AT_ONCE])}]")
            for name, values in by_name(rows).items():
                sums[name] += np.nansum(values), np.count_nonzero(~np.isnan(values))
        return {name: float(np.divide(*sums[name])) for name in sorted(sums)[:MOST_FIGURES]}

    @cached_property
    def meetings(self) -> Floats:
        """[row, i, j] is what seat i took from seat j: 1 for the better place, 1/2 for a tie."""
        mine, theirs = self.ranks[:, :, None], self.ranks[:, None, :]
        taken: Floats = np.add(mine < theirs, mine <= theirs, dtype=np.int8) / 2
        return taken

    @cached_property
    def places(self) -> Floats:
        """From 1; those who tie share the mean of their places."""
        places: Floats = self.conditions.seats + 0.5 - np.einsum("rij->ri", self.meetings)
        return places

    @cached_property
    def points(self) -> Floats:
        """The share of its opponents that a seat beat."""
        return (self.conditions.seats - self.places) / (self.conditions.seats - 1)

    @cached_property
    def wins(self) -> Floats:
        """1 for first place, split between those who tie for it."""
        first = self.ranks == self.ranks.min(axis=1, keepdims=True)
        wins: Floats = first / first.sum(axis=1, keepdims=True)
        return wins

    def by_seed(self, values: Floats, seats: Mask) -> Floats:
        """The mean of `values` over these seats, for each seed in rising order."""
        return group_means(self.seed[seats.nonzero()[0]], values[seats])[1]


def columns_of(results: Sequence[tuple[int, str, Result]]) -> dict[str, list[Any]]:
    """Lay out results as `Store.columns` does. Each comes with its seed and its `Fixture.keys`."""
    columns: dict[str, list[Any]] = {
        name: [value for *_, result in results for value in getattr(result, name)]
        for name in ("ranks", "scores", "verdicts", "times")
    }
    columns["counters"] = [json.dumps(own) for *_, result in results for own in result.counters]
    columns["seed"] = np.array([seed for seed, *_ in results], np.uint64).view(np.int64).tolist()
    columns["lineup"] = [keys for _, keys, _ in results]
    columns["features"] = [result.features for *_, result in results]
    return columns


def by_name(rows: Sequence[Figures], names: Iterable[str] | None = None) -> dict[str, Floats]:
    """Turn rows of named figures into columns, with NaN where a row lacks one."""
    if names is None:
        names = sorted(set().union(*rows))[:MOST_FIGURES]
    return {
        name: np.fromiter(map(dict.get, rows, repeat(name), repeat(np.nan)), float, len(rows))
        for name in names
    }


def number_alike(items: Iterable[object]) -> Indices:
    """Number the distinct items from 0, in order of first appearance."""
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(item, len(numbers)) for item in items], np.intp)


def combine(seed: Seeds, kind: Indices) -> Indices:
    """Number the distinct pairs from 0, in order of seed."""
    order = np.unique(seed, return_inverse=True)[1]
    return np.unique(order * (kind.max(initial=0) + 1) + kind, return_inverse=True)[1]


def group_means(groups: NDArray[Any], values: Floats) -> tuple[NDArray[Any], Floats]:
    """The distinct groups in rising order, and the mean of the values in each."""
    distinct, group = np.unique(groups, return_inverse=True)
    return distinct, np.bincount(group, values) / np.bincount(group)
