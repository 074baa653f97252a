"""Decide what a module name means: a file to bundle, something the judge has, or nothing."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from onesrc.bundle.base import stdlib
from onesrc.bundle.load.libraries import EXTENSION_SUFFIXES, Library, find_library
from onesrc.workspace.targets import Target
from onesrc.workspace.text import did_you_mean


class Location(NamedTuple):
    file: Path | None  # None for a namespace package.
    folders: tuple[Path, ...] = ()  # Where a package's submodules are.
    library: Library | None = None


class Provided:
    """The judge has it, so it stays an import."""


class Missing(NamedTuple):
    """Why something cannot be bundled, in the words of a diagnostic."""

    cause: str
    fix: str
    is_compiled: bool = False


class Finder:
    def __init__(self, roots: Sequence[Path], target: Target, python: Path | None) -> None:
        self._first_roots = list(roots)  # Searched before the standard library.
        self._last_roots: list[Path] = []
        self._target = target
        self._python = python
        self._listings: dict[Path, frozenset[str]] = {}
        self._installed: dict[str, Location | Provided | Missing] = {}

    def add_roots(self, folders: Sequence[Path], in_front: bool) -> None:
        """Search these too from now on, as Python does after an edit of `sys.path`."""
        if in_front:
            self._first_roots[:0] = folders
        else:
            self._last_roots += folders

    def top_level(self, name: str) -> Location | Provided | Missing:
        standard = stdlib.is_standard(name, self._target)
        if standard and name in stdlib.PRELOADED:
            return Provided()
        first = self._search(name, self._first_roots)
        if first and first.file:
            return first
        if standard or name in self._target.packages:
            return Provided()
        own = self._search(name, self._first_roots + self._last_roots)
        if own and own.file:
            return own
        if name not in self._installed:
            self._installed[name] = self._find_installed(name)
        # A plain folder is a package only when nothing else has its name.
        return own if own and isinstance(self._installed[name], Missing) else self._installed[name]

    def submodule(self, package: Location, name: str) -> Location | Missing:
        parent, _, last = name.rpartition(".")
        if found := self._search(last, package.folders):
            return Location(found.file, found.folders, package.library)
        files = [file for folder in package.folders for file in sorted(self._listing(folder))]
        if any(file.startswith(last + ".") and file.endswith(EXTENSION_SUFFIXES) for file in files):
            return self._compiled(name)
        if not package.folders:
            return Missing(f"no module {name!r}: {parent} is not a package", "correct the import")
        hint = _near_miss(last, files)
        return Missing(f"no module {name!r}{hint}", "correct the name, or create the module")

    def _find_installed(self, name: str) -> Location | Provided | Missing:
        target = self._target
        if stdlib.in_standard_library(name):
            cause = f"{target.name} ({target.python}) lacks the standard module {name!r}"
            return Missing(cause, "put the import in `try`, or do without it")
        library = find_library(name, self._python)
        if library is None and self._python:
            ours = find_library(name, None)
            if ours and (name == "gridbits" or ours.is_compiled):
                library = ours
        if library is None:
            files = [file for root in self._first_roots for file in sorted(self._listing(root))]
            return Missing(
                f"no module {name!r} is in the sources, installed, or on {target.name}"
                + _near_miss(name, files),
                "correct the name, add its folder as a root, or install it (see --python)",
            )
        if target.open_packages and library.compiled_modules:
            return Provided()
        if library.is_compiled:
            return self._compiled(name)
        return Location(library.file, library.folders, library)

    def _compiled(self, name: str) -> Missing:
        return Missing(
            f"{name} is compiled code that {self._target.name} lacks, so it cannot be inlined",
            "do without it, or choose a target that provides it",
            is_compiled=True,
        )

    def _search(self, name: str, folders: Iterable[Path]) -> Location | None:
        portions = []
        for folder in dict.fromkeys(folders):
            # Listings keep the match case-sensitive on file systems that are not.
            if name in self._listing(folder) and (folder / name).is_dir():
                if "__init__.py" in self._listing(folder / name):
                    return Location(folder / name / "__init__.py", (folder / name,))
                portions.append(folder / name)
            if f"{name}.py" in self._listing(folder):
                return Location(folder / f"{name}.py")
        return Location(None, tuple(portions)) if portions else None

    def _listing(self, folder: Path) -> frozenset[str]:
        if folder not in self._listings:
            try:
                self._listings[folder] = frozenset(os.listdir(folder))
            except OSError:
                self._listings[folder] = frozenset()
        return self._listings[folder]


def _near_miss(name: str, files: Iterable[str]) -> str:
    hint = did_you_mean(
        name, filter(str.isidentifier, (file.removesuffix(".py") for file in files))
    )
    return hint if hint.endswith("?") else ""  # A list of every module would not help.
