"""Hash what goes into a result, and remember enough to notice when one of its files changes."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path
from stat import S_ISDIR
from typing import NamedTuple

from onesrc.judge.player import hash_parts

# No edit leaves these as they were, not even one that is undone. None for a missing file.
FileStamp = tuple[int, ...] | None


class Portable(NamedTuple):
    """The part of an identity that another machine can share."""

    code: str  # A hash of the programs and their data, wherever they are kept.
    versions: tuple[str, ...]  # Of the interpreters and packages, such as "CPython 3.13".


class Identity(NamedTuple):
    portable: Portable
    installation: str  # A hash of the interpreters and packages, as they are on this machine.
    stamps: Mapping[Path, FileStamp]  # From before each file was read, or was found to be missing.

    @property
    def digest(self) -> str:
        """What results are stored under."""
        return f"{self.portable.code}-{self.installation}"

    def changed(self) -> Path | None:
        """A file that has been written, made or removed since. This is quick."""
        return next((path for path, old in self.stamps.items() if file_stamp(path) != old), None)


def code_of(digest: str) -> str:
    return digest.partition("-")[0]


def installation_of(digest: str) -> str:
    return digest.partition("-")[2]


def file_stamp(path: Path) -> FileStamp:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    if S_ISDIR(status.st_mode):  # Its times move whenever Python leaves a __pycache__ in it.
        return (status.st_ino,)
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class Reader:
    """Gathers the parts of one identity."""

    def __init__(self) -> None:
        self._code: list[object] = []
        self._versions: set[str] = set()
        self._installed: list[object] = []
        self._stamps: dict[Path, FileStamp] = {}

    def add(self, *facts: object) -> None:
        """Add to the code. Each fact must have the same `repr` in every process."""
        self._code.append(facts)

    def add_installed(self, *facts: object, version: str | None = None) -> None:
        self._installed.append(facts)
        if version:
            self._versions.add(version)

    def watch(self, path: Path) -> FileStamp:
        return self._stamps.setdefault(path, file_stamp(path))

    def content(self, path: Path) -> str:
        """Watch a file and return its hash, or an empty string if it cannot be read."""
        self.watch(path)
        try:
            with open(path, "rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
        except OSError:
            return ""

    def identity(self) -> Identity:
        code, installation = (
            hash_parts(ascii(facts).encode() for facts in parts)
            for parts in (self._code, self._installed)
        )
        return Identity(
            Portable(code, tuple(sorted(self._versions))), installation, dict(self._stamps)
        )
