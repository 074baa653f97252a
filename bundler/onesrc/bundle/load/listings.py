"""Python's ways to list folders, as a build answers them for an edit of a search path."""

import fnmatch
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from onesrc.bundle.base.disk import Disk

_MAX_FOLDERS = 1000  # That one walk may find.


class Listings:
    """Each method raises ValueError if only the running program could know the answer."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self.functions: dict[str, Callable[..., Any]] = {
            "glob.glob": self._glob,
            "os.listdir": self._names,
            "os.path.exists": self._exists,
            "os.path.isdir": self._is_folder,
            "os.scandir": self._entries,
            "os.walk": self._walk,
        }
        # Of a `Path`, which also stands in for an entry from `os.scandir`.
        self.methods: dict[str, Callable[..., Any]] = {
            "exists": self._exists,
            "is_dir": self._is_folder,
            "iterdir": self._entries,
        }

    def _names(self, folder: str | Path) -> list[str]:
        return self._disk.names(_absolute(folder))

    def _entries(self, folder: str | Path) -> list[Path]:
        return [Path(folder, name) for name in self._names(folder)]

    def _is_folder(self, path: str | Path) -> bool:
        return self._disk.is_folder(_absolute(path))

    def _exists(self, path: str | Path) -> bool:
        path = _absolute(os.path.normpath(path))
        return self._disk.entry(path.parent, path.name) != "absent"

    def _glob(self, pattern: str) -> list[str]:
        folder, last = os.path.split(pattern.rstrip("/" + os.sep))
        if "*" in folder or last.startswith("."):
            raise ValueError(pattern)
        names = (name for name in self._names(folder) if not name.startswith("."))
        found = [os.path.join(folder, name) for name in fnmatch.filter(names, last)]
        return found if os.path.basename(pattern) else list(filter(self._is_folder, found))

    def _walk(self, top: str | Path) -> Iterator[tuple[str, list[str], list[str]]]:
        pending = [os.fspath(top)]
        for _ in range(_MAX_FOLDERS):
            folder = pending.pop()
            names = self._names(folder)
            inner = [name for name in names if self._is_folder(Path(folder, name))]
            yield folder, inner, [name for name in names if name not in inner]
            pending += [os.path.join(folder, name) for name in reversed(inner)]
            if not pending:
                return
        raise ValueError(top)


def _absolute(path: str | Path) -> Path:
    if not os.path.isabs(path):  # It depends on where the program is run.
        raise ValueError(path)
    return Path(path)
