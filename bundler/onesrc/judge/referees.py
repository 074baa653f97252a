"""Load a referee that contest.toml names, and keep its faults apart from the players'."""

import functools
import hashlib
import importlib
import inspect
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from onesrc.errors import InputError, OnesrcError
from onesrc.judge.errors import JudgeError
from onesrc.judge.referee_checks import check_attributes
from onesrc.rules import Game, Problem
from onesrc.workspace.files import read_text
from onesrc.workspace.text import did_you_mean

PICTURE_MODULE = "picture.py"  # It decides no verdict, so editing it keeps stored results valid.
_IMPORTING = threading.Lock()


class _Loaded(NamedTuple):
    referee: Problem | Game
    imported: dict[Path, bytes]  # The sources that its file took from its folder and the roots.


@contextmanager
def blaming_referee() -> Iterator[None]:
    """Turn whatever a referee's code raises into a `JudgeError` that says where."""
    try:
        yield
    except OnesrcError:
        raise
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{frame.filename}:{frame.lineno}"
        if isinstance(error, SyntaxError):
            place = f"{error.filename}:{error.lineno}"
        reason = f"{type(error).__name__}: {error}"
        raise JudgeError(f"the referee failed at {place}: {reason}") from error


def split_spec(spec: str) -> tuple[str, str]:
    place, colon, name = spec.rpartition(":")
    return (place, name) if colon and name.isidentifier() else (spec, "")


def referee_source(spec: str) -> str | None:
    """Return the text of a referee that is named by file."""
    place, _ = split_spec(spec)
    return read_text(Path(place)) if place.endswith(".py") else None


def load_referee(
    spec: str, source: str | None = None, roots: tuple[Path, ...] = ()
) -> Problem | Game:
    """Return the referee at "package.module" or "file.py", with an optional ":name".

    This runs the module. Given its `source`, a file need not exist on this machine. A file may
    import from its own folder, and from `roots`.
    """
    return _load(spec, source or referee_source(spec), roots).referee


def forget_edited_referee(spec: str, source: str | None, roots: tuple[Path, ...]) -> None:
    """Have a referee loaded anew if a module that it imports has changed, as under `--watch`."""
    imported = _load(spec, source, roots).imported
    if any(not file.is_file() or file.read_bytes() != text for file, text in imported.items()):
        _load.cache_clear()


@functools.lru_cache(maxsize=32)
def _load(spec: str, source: str | None, roots: tuple[Path, ...]) -> _Loaded:
    place, name = split_spec(spec)
    with blaming_referee():
        module, files = (
            (_import(place), []) if source is None else _execute(Path(place), source, roots)
        )
        found = _pick(module, name, spec)
        referee = found() if isinstance(found, type) else found
    if not isinstance(referee, Problem | Game):
        raise InputError(f"the referee {spec} is not a Problem or a Game from onesrc.rules")
    check_attributes(referee)
    return _Loaded(referee, {file: file.read_bytes() for file in files})


def _import(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        raise InputError(f"cannot import the referee {name}: {error}") from error


def _execute(path: Path, source: str, roots: tuple[Path, ...]) -> tuple[ModuleType, list[Path]]:
    """Run a referee's file. Return it, and what it imported from its folder or `roots`."""
    tag = hashlib.sha256(f"{path}\0{source}".encode(errors="replace")).hexdigest()[:12]
    module = sys.modules[f"onesrc_referee_{tag}"] = ModuleType(f"onesrc_referee_{tag}")
    module.__file__ = str(path)
    with _IMPORTING:
        before, usual_path, writes = set(sys.modules), sys.path[:], sys.dont_write_bytecode
        folders = path.parent, *roots
        sys.path += map(str, folders)
        sys.dont_write_bytecode = True  # A .pyc would hide an edit made within the same second.
        importlib.invalidate_caches()
        try:
            exec(compile(source, path, "exec"), vars(module))
        finally:
            files = _forget_modules(set(sys.modules) - before, folders)
            sys.path[:], sys.dont_write_bytecode = usual_path, writes
    return module, files


def _forget_modules(names: set[str], folders: tuple[Path, ...]) -> list[Path]:
    """Unregister those that were found in `folders`: another contest may use the same names."""
    files = []
    for name in sorted(names):
        places = [folder.joinpath(*name.split(".")) for folder in folders]
        file = getattr(sys.modules[name], "__file__", None)
        if any(file in (f"{place}.py", str(place / "__init__.py")) for place in places):
            files.append(Path(str(file)))
            del sys.modules[name]
        elif file is None and any(place.is_dir() for place in places):  # It has no __init__.py.
            del sys.modules[name]
    return files


def _pick(module: ModuleType, name: str, spec: str) -> object:
    """Return `name`, or else what is called `referee`, or else the module's only referee class."""
    members = vars(module)
    if name:
        if name not in members:
            public = (each for each in members if not each.startswith("_"))
            raise InputError(f"the referee {spec} does not exist{did_you_mean(name, public)}")
        return members[name]
    if "referee" in members and not isinstance(members["referee"], ModuleType):
        return members["referee"]
    classes = [
        each
        for each in members.values()
        if isinstance(each, type) and issubclass(each, Problem | Game)
        if each not in (Problem, Game)
    ]
    classes = [each for each in classes if each.__module__ == module.__name__] or classes
    if len(classes) != 1:
        raise InputError(
            f"{spec} has {len(classes)} subclasses of Problem or Game; "
            f"name the referee, as in {spec}:MyReferee"
        )
    return classes[0]


def referee_code(spec: str, source: str | None, roots: tuple[Path, ...] = ()) -> list[bytes]:
    """Return the sources that a referee's verdicts depend on.

    They are a file and the modules that it imports from its folder or `roots`; or an installed
    module, or the modules of its package.
    """
    referee, imported = _load(spec, source, roots)
    if source is None:
        path = Path(inspect.getfile(type(referee)))
        in_package = (path.parent / "__init__.py").exists()
        files = sorted(path.parent.glob("*.py")) if in_package else [path]
        return [each.read_bytes() for each in files if each.name != PICTURE_MODULE or each == path]
    return [source.encode(), *(v for file, v in imported.items() if file.name != PICTURE_MODULE)]
