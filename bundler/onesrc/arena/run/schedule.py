"""Who sits where. A start is one seed and one table of players, played once from every seat."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from onesrc.arena.results import Fixture, Version, hash_json

Start = tuple[Fixture, ...]


@dataclass(frozen=True)
class Schedule:
    """Every table of `seats` players; or, given `opponents`, each player in turn against them."""

    players: Sequence[Version]
    seats: int
    opponents: Sequence[Version] = ()

    @property
    def versions(self) -> list[Version]:
        return list(dict.fromkeys([*self.players, *self.opponents]))

    @property
    def fixtures_per_seed(self) -> int:
        tables = len(self.players) if self.opponents else math.comb(len(self.players), self.seats)
        return tables * self.seats

    def starts(self, seeds: Iterable[int]) -> Iterator[Start]:
        for seed in seeds:
            for first, *others in self._tables(seed):
                yield _rotations(seed, [first, *_shuffled(others, seed, "order")])

    def _tables(self, seed: int) -> Iterable[Sequence[Version]]:
        if not self.opponents:
            return combinations(self.players, self.seats)
        # The draw depends on the seed alone, so that all players meet the same opponents.
        drawn = (_shuffled(self.opponents, seed, "draw") * self.seats)[: self.seats - 1]
        return [(player, *drawn) for player in self.players]


def _shuffled(versions: Sequence[Version], seed: int, purpose: str) -> list[Version]:
    """An order that depends on the seed and on who they are, but not on how they were listed.

    Rotation alone would have one player always move just after another, which can favour either.
    """
    copies: Counter[str] = Counter()

    def lot(version: Version) -> str:
        copies[version.key] += 1
        return hash_json(purpose, seed, version.key, copies[version.key])

    return sorted(versions, key=lot) if len(versions) > 1 else list(versions)


def _rotations(seed: int, table: list[Version]) -> Start:
    fixtures: list[Fixture] = []
    for turn in range(len(table)):
        fixture = Fixture(seed, (*table[turn:], *table[:turn]))
        repeat = sum(fixture.keys == earlier.keys for earlier in fixtures)
        fixtures.append(fixture._replace(repeat=repeat))
    return tuple(fixtures)
