"""Load a referee that contest.toml names, and keep its faults apart from the players'."""

import functools
import hashlib
import importlib
import inspect
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from onesrc.errors import InputError, OnesrcError
from onesrc.judge.process import JudgeError
from onesrc.rules import Game, Problem
from onesrc.workspace.files import read_text
from onesrc.workspace.text import did_you_mean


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


def _split(spec: str) -> tuple[str, str]:
    place, colon, name = spec.rpartition(":")
    return (place, name) if colon and name.isidentifier() else (spec, "")


def referee_source(spec: str) -> str | None:
    """Return the text of a referee that is named by file."""
    place, _ = _split(spec)
    return read_text(Path(place)) if place.endswith(".py") else None


def load_referee(spec: str, source: str | None = None) -> Problem | Game:
    """Return the referee at "package.module" or "file.py", with an optional ":name".

    This runs the module. Given its `source`, a file need not exist on this machine.
    """
    return _load(spec, source or referee_source(spec))


@functools.lru_cache(maxsize=32)
def _load(spec: str, source: str | None) -> Problem | Game:
    place, name = _split(spec)
    with blaming_referee():
        module = _import(place) if source is None else _execute(Path(place), source)
        found = _pick(module, name, spec)
        referee = found() if isinstance(found, type) else found
    if not isinstance(referee, Problem | Game):
        raise InputError(f"the referee {spec} is not a Problem or a Game from onesrc.rules")
    return referee


def _import(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        raise InputError(f"cannot import the referee {name}: {error}") from error


def _execute(path: Path, source: str) -> ModuleType:
    tag = hashlib.sha256(f"{path}\0{source}".encode(errors="replace")).hexdigest()[:12]
    module = sys.modules[f"onesrc_referee_{tag}"] = ModuleType(f"onesrc_referee_{tag}")
    module.__file__ = str(path)
    sys.path.append(str(path.parent))  # For the modules beside it.
    try:
        exec(compile(source, path, "exec"), vars(module))
    finally:
        sys.path.remove(str(path.parent))
    return module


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


def referee_code(referee: Problem | Game) -> list[bytes]:
    """Return the source files of an installed referee: its module, or its package's modules."""
    path = Path(inspect.getfile(type(referee)))
    in_package = (path.parent / "__init__.py").exists()
    return [
        file.read_bytes() for file in (sorted(path.parent.glob("*.py")) if in_package else [path])
    ]
