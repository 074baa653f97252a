"""An installed package: whether it can be inlined, what it requires, and whom to credit."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from onesrc.bundle.base.disk import Disk
from onesrc.bundle.base.installed import MOST_ACCELERATORS


@dataclass(eq=False)
class Library:
    """An installed top-level module or package."""

    name: str
    file: Path | None  # None for a namespace package.
    folders: tuple[Path, ...]
    disk: Disk = field(default_factory=Disk, repr=False)

    @cached_property
    def compiled_modules(self) -> int:
        """How many extension modules have no `.py` of the same name, counted up to a few."""
        if self.file and self.file.suffix != ".py":
            return MOST_ACCELERATORS + 1
        return self.disk.count_compiled(self.folders)

    @property
    def is_compiled(self) -> bool:
        return self.compiled_modules > MOST_ACCELERATORS

    @cached_property
    def credit(self) -> str:
        """One line: the distribution, its version, its author and its licence."""
        if self.name == "gridbits":
            return "gridbits, from onesrc; licence: MIT"
        fields = self._metadata

        def first(*keys: str) -> str:
            values = (value for key in keys for value in fields.get(key, ()))
            return next((value for value in values if value and value != "UNKNOWN"), "")

        classified = [
            text.rpartition(":: ")[2]
            for text in fields.get("Classifier", ())
            if text.startswith("License ::")
        ]
        stated = first("License-Expression", "License")
        # The License field sometimes holds the whole text of the licence.
        licence = stated if 0 < len(stated) < 40 else ", ".join(classified) or stated[:80]
        author = re.sub(r"\s*<[^>]*>|\"", "", first("Author", "Author-email", "Maintainer"))
        title = f"{first('Name') or self.name} {first('Version')}".strip()
        return f"{title}{author and ' by '}{author}; licence: {licence or 'not stated'}"

    def version_of(self, distribution: str) -> str | None:
        """This library's version, if that is the name of its distribution."""
        name, version = (self._metadata.get(key, [""])[0] for key in ("Name", "Version"))
        return version if name and _distribution(name) == _distribution(distribution) else None

    def requires(self, other: "Library") -> bool:
        """Whether its metadata requires `other`, extras apart. True if it has no metadata."""
        own, theirs = (_distribution(each._metadata.get("Name", [""])[0]) for each in (self, other))
        needs = self._metadata.get("Requires-Dist", ())
        return not own or theirs in {
            own,
            *(_distribution(need) for need in needs if "extra" not in need),
        }

    @cached_property
    def _metadata(self) -> dict[str, list[str]]:
        site = (self.folders[0] if self.folders else self.file or Path()).parent
        text = self.disk.metadata(site, self.name)
        return _header_fields(text) if text else {}


def _header_fields(metadata: str) -> dict[str, list[str]]:
    """The first line of every value of each field. A credit has to fit on one line."""
    from email.parser import HeaderParser  # Slow to import, and most builds inline no library.

    # Old packaging tools leave a value's later lines unindented, which would end the header.
    indented = re.sub(r"\n(?=\S)(?![\w-]+:)", "\n ", metadata.lstrip())
    fields: dict[str, list[str]] = {}
    for key, value in HeaderParser().parsestr(indented).items():
        fields.setdefault(key, []).append(value.partition("\n")[0].strip())
    return fields


def _distribution(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


def find_library(disk: Disk, name: str, python: str) -> Library | None:
    match disk.installed_at(name, python):
        case [file, *folders]:
            return Library(name, Path(file) if file else None, tuple(map(Path, folders)), disk)
    return None
