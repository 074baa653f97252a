"""What each version of Python comes with. The Python that runs onesrc is never asked.

The facts are in pythons.json, which tools/standard_library.py writes by asking real interpreters.
There, names are grouped under the labels of the interpreters that have them: `cpython-3.13`.
"""

import json
import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from onesrc.workspace.targets import Target

TABLE = Path(__file__).with_suffix(".json")
EVERYWHERE = "everywhere"  # The group of the names that every interpreter has, on every system.

Groups = Mapping[str, str]  # Labels -> names, both separated by spaces.


@cache
def _table() -> Any:
    return json.loads(TABLE.read_bytes())


@cache
def _versions(implementation: str) -> list[tuple[int, int]]:
    """Those in the table, oldest first."""
    labels = (label for label in _table()["interpreters"] if label.startswith(implementation))
    return [(3, int(label.partition(".")[2])) for label in labels]


def _names(groups: Groups, implementation: str, version: tuple[int, int]) -> set[str]:
    label = f"{implementation}-{version[0]}.{version[1]}"
    chosen = (text for key, text in groups.items() if key == EVERYWHERE or label in key.split())
    return set(" ".join(chosen).split())


def _added_by_pypy(groups: Groups) -> set[str]:
    version = _versions("pypy")[-1]
    return _names(groups, "pypy", version) - _names(groups, "cpython", version)


@cache
def _modules(implementation: str, version: tuple[int, int]) -> frozenset[str]:
    groups, known = _table()["modules"], _versions("cpython")
    names = _names(groups, "cpython", min(max(version, known[0]), known[-1]))
    if implementation == "pypy":
        # PyPy takes its public modules from CPython, but has private ones of its own choice.
        public = {name for name in names if not name.startswith("_")}
        private = {name for name in _names(groups, "pypy", _versions("pypy")[-1]) if name[0] == "_"}
        names = public | private | _added_by_pypy(groups)
    return frozenset(names)


def is_standard(name: str, target: Target) -> bool:
    """Whether the target's Python comes with this top-level module."""
    if name in target.missing_modules:
        return False
    if target.version == sys.version_info[:2] > _versions("cpython")[-1]:
        return name in sys.stdlib_module_names  # Too new for the table, and the target's version.
    return name in _modules(target.implementation, target.version)


def is_only_in_pypy(name: str) -> bool:
    return name in _added_by_pypy(_table()["modules"]) and not in_standard_library(name)


@cache
def _modules_of_any_cpython() -> frozenset[str]:
    groups = _table()["modules"]
    return frozenset(
        " ".join(text for key, text in groups.items() if not key.startswith("pypy")).split()
    )


def in_standard_library(path: str) -> bool:
    """Whether a dotted path starts with a module that some version of CPython comes with."""
    return path.partition(".")[0] in _modules_of_any_cpython()


def builtin_names() -> frozenset[str]:
    """Those of every version, and of every system."""
    return frozenset(" ".join(_table()["builtins"].values()).split()) | {"WindowsError"}


def exists_everywhere(path: str) -> bool:
    """Whether a dotted path surely exists, on any system and any Python that a judge runs."""
    common = _table()["attributes everywhere"]
    owner, _, name = path.rpartition(".")
    return (
        path in common or path in ("os", "os.path") or f" {name} " in f" {common.get(owner, '')} "
    )


def may_be_misspelt(path: str) -> bool:
    """Whether the table lists the names of this one's module, and no Python has it among them."""
    owner, _, name = path.rpartition(".")
    groups = _table()["stars"].get(owner, {})
    listed = exists_everywhere(path) or any(f" {name} " in f" {text} " for text in groups.values())
    return bool(groups) and not listed


def star_names(module: str, target: Target) -> dict[str, bool] | None:
    """What `from module import *` may bind on the target, and whether every Python binds it.

    None if that is not known: for a third party's module, or one whose names depend on the system.
    """
    groups = _table()["stars"].get(module)
    if groups is None or target.version not in _versions("cpython"):
        return None
    names = _names(groups, "cpython", target.version)
    if target.implementation == "pypy":
        names |= _added_by_pypy(groups)
    sure = set(groups.get(EVERYWHERE, "").split())
    return {name: name in sure for name in sorted(names)}
