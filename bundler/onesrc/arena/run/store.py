"""The result store: one SQLite file that several commands may use at once.

A result is keyed by conditions, lineup, seed and repeat, and is written together with its record
in one transaction. So a killed run leaves whole results only, and no fixture is stored twice.
A run is a list of links to results, which it shares with any other run that needed the same ones.
"""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from onesrc.arena.compare.sheet import Sheet
from onesrc.arena.results import Conditions, Fixture, Result, Run, Version, hash_json
from onesrc.arena.run import rows, schema
from onesrc.arena.run.columns import UNDER_KEY, ColumnReader
from onesrc.arena.run.origin import RunOrigin
from onesrc.arena.run.rows import JSON_COLUMNS, RESULT_COLUMNS
from onesrc.errors import InputError, OnesrcError
from onesrc.workspace.text import counted, seeds_text, shown, terminal_safe

STORE_FILE = "results.db"
_KEY = "conditions = ? AND seed = ? AND lineup = ? AND repeat = ?"


class Stored(NamedTuple):
    """A result as one run saw it."""

    id: int
    seed: int
    names: list[str]
    keys: list[str]
    result: Result
    input: str  # As in `Fixture`.


@contextmanager
def open_store(folder: Path, warn: Callable[[str], None], create: bool = True) -> Iterator["Store"]:
    """Open the store in a workspace's state folder. Without `create`, a missing one is empty.

    Damaged rows are passed over, and `warn` hears of them at the end.
    """
    path = folder / STORE_FILE
    if create:
        folder.mkdir(parents=True, exist_ok=True)
    try:
        connection = schema.connect(path if create or path.exists() else None)
        damaged: dict[str, None] = {}
        try:
            yield Store(connection, damaged)
        finally:
            connection.close()
            if damaged:
                warn(
                    f"{shown(path)} is damaged: {counted(len(damaged), 'row')} could not be read "
                    f"({', '.join([*damaged][:5])}) and the others were used; "
                    "run the same `onesrc arena` again to play what is lost"
                )
    except sqlite3.OperationalError as error:
        raise OnesrcError(f"cannot use {path}: {error}") from error
    except sqlite3.DatabaseError as error:
        raise InputError(f"{path} is damaged ({error}); move it away to start afresh") from error


class Store:
    def __init__(self, connection: sqlite3.Connection, damaged: dict[str, None]) -> None:
        self._db, self._damaged = connection, damaged

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit the block's writes together. Inside another transaction, join it."""
        if self._db.in_transaction:
            yield
            return
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield

    def begin_run(
        self,
        command: str,
        conditions: Conditions,
        versions: Sequence[Version],
        seeds: Sequence[int],
        planned: int,
        details: object = None,
    ) -> int:
        """Return the id of a run, which is an earlier one's if it asked for just the same."""
        described = [json.dumps(asdict(conditions)), json.dumps([*map(asdict, versions)])]
        described.append(seeds_text(seeds))
        signature = hash_json(command, described, planned, details)
        now = datetime.now(UTC).isoformat(timespec="seconds")
        with self.transaction():
            schema.upgrade(self._db)
            latest = "(SELECT coalesce(max(recency), 0) + 1 FROM runs)"
            resumed = (  # Writing the description again mends it, if it was damaged.
                "UPDATE runs SET command = ?, conditions = ?, versions = ?, seeds = ?, "
                f"recency = {latest} WHERE signature = ?"
            )
            if not self._db.execute(resumed, [command, *described, signature]).rowcount:
                self._db.execute(
                    f"INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, {latest})",
                    [signature, command, *described, planned, now],
                )
            query = "SELECT id FROM runs WHERE signature = ?"
            return int(self._db.execute(query, [signature]).fetchone()[0])

    def set_origin(self, run: int, origin: RunOrigin) -> None:
        """A resumed run has the same code, so it keeps its commit unless that was not exact."""
        note = origin.note and terminal_safe(origin.note)  # SQLite refuses a lone surrogate.
        with self.transaction():
            schema.upgrade(self._db)
            self._db.execute("INSERT OR IGNORE INTO origins VALUES (?, '', '', 0)", [run])
            self._db.execute(
                "UPDATE origins SET note = coalesce(?, note) WHERE run = ?", [note, run]
            )
            self._db.execute(
                "UPDATE origins SET git = :git, dirty = :dirty "
                "WHERE run = :run AND :git != '' AND (git = '' OR dirty > :dirty)",
                {"run": run, "git": origin.commit, "dirty": origin.dirty},
            )

    def end_run(self, run: int) -> None:
        """Note that a run needs no more results, though it may have stopped short of its plan."""
        done = "SELECT count(*) FROM links WHERE run = runs.id"
        self._db.execute(f"UPDATE runs SET planned = ({done}) WHERE id = ?", [run])

    def claim(self, run: int, conditions: Conditions, fixture: Fixture) -> Result | None:
        """If the fixture has a result already, make it part of the run and return it."""
        query = f"SELECT id, {RESULT_COLUMNS} FROM results WHERE {_KEY}"
        row = self._db.execute(query, _key(conditions, fixture)).fetchone()
        if row is None:
            return None
        try:
            result = rows.read_result(row[1:], conditions.seats)
            rows.check_scores(conditions, result.verdicts, result.scores)
        except ValueError:
            self._forget(row[0])
            return None
        self._link(run, row[0], fixture)
        return result

    def _forget(self, result: int) -> None:
        """Make room for a damaged result to be played again."""
        with self.transaction():
            self._db.execute("DELETE FROM links WHERE result = ?", [result])
            self._db.execute("DELETE FROM results WHERE id = ?", [result])

    def add(
        self, run: int, conditions: Conditions, fixture: Fixture, result: Result, record: bytes
    ) -> Result:
        """Store a result and return it; or, if another command was quicker, return that one."""
        values = [*_key(conditions, fixture)]
        values += [json.dumps(getattr(result, column)) for column in JSON_COLUMNS]
        values.append(result.worker)
        body = zlib.compress(record)
        with self.transaction():
            if earlier := self.claim(run, conditions, fixture):
                return earlier
            added = self._db.execute(
                f"INSERT INTO results (conditions, seed, lineup, repeat, {RESULT_COLUMNS}) "
                f"VALUES ({', '.join('?' * len(values))})",
                values,
            ).lastrowid
            assert added is not None
            self._db.execute("INSERT INTO records VALUES (?, ?)", [added, body])
            self._link(run, added, fixture)
        return result

    def _link(self, run: int, result: int, fixture: Fixture) -> None:
        names = json.dumps([version.name for version in fixture.lineup])
        try:
            self._db.execute("INSERT OR IGNORE INTO links VALUES (?, ?, ?)", [run, result, names])
        except sqlite3.IntegrityError as error:
            raise OnesrcError(f"run {run} was deleted while it was in progress") from error

    def runs(self, contest: str | None = None, count: bool = True) -> list[Run]:
        """The runs, the latest first. Without `count`, which takes time, `done` is 0."""
        done = "(SELECT count(*) FROM links WHERE links.run = id)" if count else "0"
        origins = "origins"
        if not schema.has_origins(self._db):
            origins = "(SELECT NULL AS run, NULL AS note, NULL AS git, NULL AS dirty)"
        runs = []
        for row in self._db.execute(
            f"SELECT id, command, conditions, versions, seeds, planned, {done}, started, "
            "coalesce(note, ''), coalesce(git, ''), dirty "
            f"FROM runs LEFT JOIN {origins} ON run = id ORDER BY recency DESC"
        ):
            try:
                runs.append(rows.read_run(row))
            except ValueError:
                self._damaged[f"run {row[0]}"] = None
        return [run for run in runs if contest in (None, run.conditions.contest)]

    def run(self, number: int, contest: str | None = None) -> Run:
        for run in self.runs(contest):
            if run.id == number:
                return run
        of = f" of {contest}" if contest else ""
        raise InputError(f"there is no run {number}{of}; `onesrc runs` lists them")

    def delete_run(self, run: int) -> int:
        """Forget a run and the results that no other run shares. Return how many those were."""
        with self.transaction():
            self._db.execute("DELETE FROM runs WHERE id = ?", [run])
            orphans = "DELETE FROM results WHERE id NOT IN (SELECT result FROM links)"
            return self._db.execute(orphans).rowcount

    def results(self, run: int, only_seed: int | None = None) -> Iterator[Stored]:
        for number, seed, names, lineup, key, *rest in self._db.execute(
            f"SELECT id, seed, names, lineup, conditions, {RESULT_COLUMNS} FROM links "
            "JOIN results ON result = id WHERE run = :run AND (:seed IS NULL OR seed = :seed) "
            "ORDER BY seed < 0, seed, id",
            {"run": run, "seed": None if only_seed is None else _signed(only_seed)},
        ):
            try:
                names, keys = rows.read_lineup(names, lineup)
                result = rows.read_result(rest, len(keys))
                given = str(key).partition("/")[2]
                yield Stored(number, int(seed) % 2**64, names, keys, result, given)
            except (ValueError, TypeError):
                self._damaged[f"result {number}"] = None

    def record(self, result: int) -> bytes:
        row = self._db.execute("SELECT body FROM records WHERE result = ?", [result]).fetchone()
        try:
            return zlib.decompress(row[0])
        except (zlib.error, TypeError) as error:
            raise InputError(f"the stored record of result {result} is damaged") from error

    def seeds(self, conditions: Conditions) -> set[int]:
        """Every seed that has been played under these conditions."""
        query = f"SELECT DISTINCT seed FROM results WHERE {UNDER_KEY} AND typeof(seed) = 'integer'"
        return {seed % 2**64 for (seed,) in self._db.execute(query, {"key": conditions.key})}

    def columns(
        self,
        conditions: Conditions,
        keys: Sequence[str],
        run: int | None = None,
        only_its_own: bool = True,
    ) -> dict[str, list[Any]]:
        """The results in which any of these versions played, as one flat list per column.

        Where a seed has had several inputs, only one counts: that of `run`, or else the latest.
        """
        return ColumnReader(self._db, conditions, self._damaged).read(keys, run, only_its_own)

    def bests(
        self, conditions: Conditions, but: Sequence[str] = ()
    ) -> dict[tuple[int, str], float]:
        """The best score ever stored, by seed and `Fixture.input`, of any version not in `but`."""
        if conditions.goal == "place":
            return {}
        others = (run.conditions for run in self.runs(conditions.contest, count=False))
        alike = {each.key for each in others if conditions.shares_bests_with(each)}
        return ColumnReader(self._db, conditions, self._damaged).bests(alike, but)

    def sheet(
        self,
        conditions: Conditions,
        versions: Sequence[Version],
        run: int,
        *,
        only_its_own: bool,
        seeds: Sequence[int] | None = None,
    ) -> Sheet:
        """These versions' results under the conditions of `run`, with the best of all others."""
        keys = [version.key for version in versions]
        columns = self.columns(conditions, keys, run, only_its_own)
        others = self.bests(conditions, but=keys)
        inputs = ColumnReader(self._db, conditions, self._damaged).inputs(run) if others else {}
        bests = {
            seed: score
            for (seed, given), score in others.items()
            if given == str(inputs.get(_signed(seed), "")).partition("/")[2]
        }
        return Sheet(conditions, columns, seeds, bests=bests, run=run)


def _key(conditions: Conditions, fixture: Fixture) -> tuple[str, int, str, int]:
    key = f"{conditions.key}/{fixture.input}" if fixture.input else conditions.key
    return key, _signed(fixture.seed), fixture.keys, fixture.repeat


def _signed(seed: int) -> int:
    return (seed + 2**63) % 2**64 - 2**63  # SQLite has no unsigned integers.
