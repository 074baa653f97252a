"""Find installed packages in the user's environment, without importing them."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

from onesrc.errors import InputError

EXTENSION_SUFFIXES = ".so", ".pyd"

# A package with more compiled modules than this cannot run without them. A few may be optional.
_MOST_ACCELERATORS = 3

_PROBE = """
import sys
del sys.path[0]
import importlib.util, json
spec = importlib.util.find_spec(sys.argv[1])
print(json.dumps(spec and [spec.origin, list(spec.submodule_search_locations or ())]))
"""


@dataclass(eq=False)
class Library:
    """An installed top-level module or package."""

    name: str
    file: Path | None  # None for a namespace package.
    folders: tuple[Path, ...]

    @cached_property
    def compiled_modules(self) -> int:
        """How many extension modules have no `.py` of the same name, counted up to a few."""
        if self.file and self.file.suffix != ".py":
            return _MOST_ACCELERATORS + 1
        found = zip(range(_MOST_ACCELERATORS + 1), self._extensions(), strict=False)
        return len(list(found))

    @property
    def is_compiled(self) -> bool:
        return self.compiled_modules > _MOST_ACCELERATORS

    def _extensions(self) -> Iterator[str]:
        for top in self.folders:
            for _, _, files in os.walk(top):
                for file in files:
                    twin = file.partition(".")[0] + ".py"
                    if file.endswith(EXTENSION_SUFFIXES) and twin not in files:
                        yield file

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
        owns = re.compile(rf"^{re.escape(self.name)}(/|\.py,|$)", re.MULTILINE)
        for info in sorted([*site.glob("*.dist-info"), *site.glob("*.egg-info")]):
            if owns.search(_read(info / "RECORD") or _read(info / "top_level.txt")):
                return _header_fields(_read(info / "METADATA") or _read(info / "PKG-INFO"))
        return {}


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


def _read(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig", "replace")
    except OSError:
        return ""


def users_python(given: Path | None) -> Path | None:
    """The interpreter whose packages to inline; None means the one that runs onesrc."""
    if given:
        import shutil

        found = _python_in(given) if given.is_dir() else shutil.which(given)
        if found is None:
            raise InputError(f"--python {given} is neither a Python nor an environment with one")
        return Path(found).absolute()
    for variable in "VIRTUAL_ENV", "CONDA_PREFIX":
        if (prefix := os.environ.get(variable)) and (python := _python_in(Path(prefix))):
            return None if os.path.samefile(prefix, sys.prefix) else python
    return None


def _python_in(prefix: Path) -> Path | None:
    programs = "bin/python", "bin/python3", "Scripts/python.exe", "python.exe"
    return next((prefix / name for name in programs if (prefix / name).is_file()), None)


def find_library(name: str, python: Path | None) -> Library | None:
    """Ask an interpreter's own finders, so that editable installs are found as well."""
    if python is None:
        spec = find_spec(name)
        answer = spec and [spec.origin, list(spec.submodule_search_locations or ())]
    else:
        done = subprocess.run(
            [python, "-c", _PROBE, name], stdin=subprocess.DEVNULL, capture_output=True
        )
        try:
            answer = json.loads(done.stdout.splitlines()[-1])
        except (IndexError, ValueError) as error:
            raise InputError(
                f"{python} does not run as Python 3; name another with --python"
            ) from error
    match answer:
        case [str() | None as origin, list(folders)]:
            return Library(name, Path(origin) if origin else None, tuple(map(Path, folders)))
    return None
