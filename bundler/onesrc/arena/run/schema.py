"""The store's tables, and the change from one version of them to the next.

Version 2 adds the table `origins`. And in it, the `conditions` of a result whose input is a file
end in "/" and that file's hash. A store of version 1 is read as it is, so that reading never needs
to write. It is upgraded when a run begins.
"""

import sqlite3
import time
from pathlib import Path

from onesrc.errors import newer_format

SCHEMA_VERSION = 2
PATIENCE_SECONDS = 60

_FIRST_TABLES = """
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
_ORIGINS = """
CREATE TABLE IF NOT EXISTS origins (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE, note TEXT, git TEXT, dirty INTEGER)
"""


def connect(path: Path | None) -> sqlite3.Connection:
    """Open a store, and create it if it is new. Without a path, it is an empty one in memory."""
    db = sqlite3.connect(path or ":memory:", timeout=PATIENCE_SECONDS, isolation_level=None)
    try:
        try:
            found = _version(db)
        except sqlite3.OperationalError as error:
            # Even a reader makes a log beside the file, which a read-only folder does not allow.
            refused = error.sqlite_errorcode & 0xFF in (
                sqlite3.SQLITE_READONLY,
                sqlite3.SQLITE_CANTOPEN,
            )
            if not (path and refused) or Path(f"{path}-wal").exists():
                raise
            db.close()
            address = f"{path.absolute().as_uri()}?immutable=1"
            db = sqlite3.connect(address, uri=True, isolation_level=None)
            found = _version(db)
        if found == 0:
            _create(db)
        elif path and found > SCHEMA_VERSION:
            raise newer_format(path, found, SCHEMA_VERSION)
        db.text_factory = lambda data: data.decode(errors="replace")
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA synchronous = NORMAL")  # With a log, safe against any crash.
    except BaseException:
        db.close()
        raise
    return db


def upgrade(db: sqlite3.Connection) -> None:
    """Call this inside a transaction."""
    db.execute(_ORIGINS)
    db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")


def has_origins(db: sqlite3.Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = 'origins'").fetchone())


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _create(db: sqlite3.Connection) -> None:
    # SQLite does not wait for the lock that this switch needs, so we do.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    db.execute("BEGIN IMMEDIATE")
    with db:
        if _version(db) == 0:
            for statement in _FIRST_TABLES.split(";"):
                db.execute(statement)
            upgrade(db)
