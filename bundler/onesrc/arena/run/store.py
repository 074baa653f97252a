"""The result store: one SQLite file that several commands may use at once.

A result is keyed by conditions, lineup, seed and repeat, and is written together with its record
in one transaction. So a killed run leaves whole results only, and no fixture is stored twice.
A run is a list of links to results, which it shares with any other run that needed the same ones.

In version 2 the `conditions` of a result whose input is a file end in "/" and that file's hash.
A store of version 1 is a valid one of version 2, so its mark changes only when a run begins.
"""

import json
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from onesrc.arena.results import Conditions, Fixture, Result, Run, Version, hash_json
from onesrc.arena.run import rows
from onesrc.arena.run.columns import UNDER_KEY, ColumnReader
from onesrc.arena.run.rows import JSON_COLUMNS, RESULT_COLUMNS
from onesrc.errors import InputError, OnesrcError, newer_format
from onesrc.workspace.text import counted, seeds_text, shown

STORE_FILE = "results.db"
SCHEMA_VERSION = 2
PATIENCE_SECONDS = 60

_SCHEMA = """
CREATE TABLE results (
    id INTEGER PRIMARY KEY, conditions TEXT, lineup TEXT, seed INTEGER, repeat INTEGER,
    ranks TEXT, scores TEXT, verdicts TEXT, messages TEXT, times TEXT, counters TEXT, features TEXT,
    worker TEXT, UNIQUE (conditions, seed, lineup, repeat));
CREATE TABLE records (result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE, body BLOB);
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, signature TEXT UNIQUE, command TEXT, conditions TEXT,
    versions TEXT, seeds TEXT, planned INTEGER, started TEXT, recency INTEGER);
CREATE TABLE links (
    run INTEGER REFERENCES runs ON DELETE CASCADE, result INTEGER REFERENCES results, names TEXT,
    PRIMARY KEY (run, result, names)) WITHOUT ROWID;
CREATE INDEX links_by_result ON links (result)
"""
_KEY = "conditions = ? AND seed = ? AND lineup = ? AND repeat = ?"


class Stored(NamedTuple):
    """A result as one run saw it."""

    id: int
    seed: int
    names: list[str]
    keys: list[str]
    result: Result


@contextmanager
def open_store(folder: Path, warn: Callable[[str], None], create: bool = True) -> Iterator["Store"]:
    """Open the store in a workspace's state folder. Without `create`, a missing one is empty.

    Damaged rows are passed over, and `warn` hears of them at the end.
    """
    path = folder / STORE_FILE
    if create:
        folder.mkdir(parents=True, exist_ok=True)
    try:
        place = path if create or path.exists() else ":memory:"
        connection = sqlite3.connect(place, timeout=PATIENCE_SECONDS, isolation_level=None)
        damaged: dict[str, None] = {}
        try:
            yield Store(connection, path, damaged)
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
    def __init__(
        self, connection: sqlite3.Connection, path: Path, damaged: dict[str, None]
    ) -> None:
        self._db, self._damaged = connection, damaged
        connection.text_factory = lambda data: data.decode(errors="replace")
        if self._schema_version() == 0:
            self._create()
        if (found := self._schema_version()) > SCHEMA_VERSION:
            raise newer_format(path, found, SCHEMA_VERSION)
        self._db.execute("PRAGMA foreign_keys = ON")
        self._db.execute("PRAGMA synchronous = NORMAL")  # With a log, safe against any crash.

    def _schema_version(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    def _create(self) -> None:
        # SQLite does not wait for the lock that this switch needs, so we do.
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                self._db.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
        with self.transaction():
            if self._schema_version() == 0:
                for statement in _SCHEMA.split(";"):
                    self._db.execute(statement)
                self._db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")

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
            self._db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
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
        done = "(SELECT count(*) FROM links WHERE run = id)" if count else "0"
        runs = []
        for row in self._db.execute(
            f"SELECT id, command, conditions, versions, seeds, planned, {done}, started "
            "FROM runs ORDER BY recency DESC"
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

    def results(self, run: int) -> Iterator[Stored]:
        for number, seed, names, lineup, *rest in self._db.execute(
            f"SELECT id, seed, names, lineup, {RESULT_COLUMNS} FROM links "
            "JOIN results ON result = id WHERE run = ? ORDER BY seed < 0, seed, id",
            [run],
        ):
            try:
                names, keys = rows.read_lineup(names, lineup)
                result = rows.read_result(rest, len(keys))
                yield Stored(number, int(seed) % 2**64, names, keys, result)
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


def _key(conditions: Conditions, fixture: Fixture) -> tuple[str, int, str, int]:
    signed_seed = (fixture.seed + 2**63) % 2**64 - 2**63  # SQLite has no unsigned integers.
    key = f"{conditions.key}/{fixture.input}" if fixture.input else conditions.key
    return key, signed_seed, fixture.keys, fixture.repeat
