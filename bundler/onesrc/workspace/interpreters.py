"""Find the Python that a target's judge runs, or the nearest one on this machine."""

import contextlib
import json
import os
import re
import sys
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

from onesrc.errors import InputError, OnesrcError
from onesrc.workspace.files import user_cache_folder, write_atomically
from onesrc.workspace.project import Workspace
from onesrc.workspace.targets import LOCAL, Implementation, Target, python_name

_PROBE = (
    "import json,sys;print(json.dumps("
    "[sys.executable,sys.implementation.name,sys.version_info[:2],sys.path]))"
)
_PROBE_SECONDS = 20
_PROGRAM_NAME = r"(python|pypy)3(\.\d+)?(\.exe)?|(python|pypy)\.exe"


@dataclass(frozen=True)
class Interpreter:
    path: Path
    implementation: Implementation
    version: tuple[int, int]
    import_path: tuple[str, ...]
    exact: bool = True  # False for a stand-in: not the target's implementation and version.
    note: str | None = None  # For a stand-in, the sentence to show the user.

    @property
    def python(self) -> str:
        return python_name(self.implementation, self.version)

    def provides(self, package: str) -> bool:
        return PathFinder.find_spec(package, list(self.import_path)) is not None


def find_interpreter(
    target: Target, workspace: Workspace | None = None, needs: Collection[str] = ()
) -> Interpreter:
    """The configured interpreter; else the nearest to the target's that has the packages `needs`.

    An interpreter is run once to learn what it is, and the answer is cached until its file
    changes, so that later calls start no process.
    """
    variable = environment_variable(target)
    configured = os.environ.get(variable) or (workspace and workspace.interpreters.get(target.name))
    found = _configured(configured, target) if configured else _nearest(target, needs)
    if (found.implementation, found.version) == (target.implementation, target.version):
        return found
    note = f"{target.name} runs {target.python}; using {found.python} instead"
    if not configured:
        having = f" that has {', '.join(sorted(needs))}" if needs else ""
        note += f" (put a {target.python}{having} on PATH, or name it in {variable})"
    return replace(found, exact=False, note=note)


def environment_variable(target: Target) -> str:
    return "ONESRC_PYTHON_" + re.sub(r"\W", "_", target.name).upper()


def _configured(program: str, target: Target) -> Interpreter:
    import shutil

    path = shutil.which(os.path.expanduser(program))
    found = _probe(os.path.abspath(path)) if path else None
    if found is None:
        raise InputError(
            f"{program} is set as the interpreter for {target.name}, but it does not run as "
            f"Python 3; correct {environment_variable(target)} or the workspace's [interpreters]"
        )
    return found


def _nearest(target: Target, needs: Collection[str]) -> Interpreter:
    def distance(candidate: Interpreter) -> tuple[int, bool, bool, int]:
        gap = candidate.version[1] - target.version[1]
        return (
            sum(not candidate.provides(package) for package in needs),
            candidate.implementation != target.implementation,
            gap < 0,  # A newer Python accepts all of the target's syntax; an older one may not.
            abs(gap),
        )

    best = Interpreter(Path(sys.executable), LOCAL.implementation, LOCAL.version, tuple(sys.path))
    if target.name == LOCAL.name or not any(distance(best)):
        return best
    for path in _installed_programs(target):
        candidate = _probe(path)
        if candidate and distance(candidate) < distance(best):
            best = candidate
            if not any(distance(best)):
                break
    return best


def _installed_programs(target: Target) -> Iterator[str]:
    """Programs named like the target's implementation, on PATH and under pyenv."""
    pyenv = Path(os.environ.get("PYENV_ROOT") or os.path.expanduser("~/.pyenv"))
    # What a shim runs depends on the current folder, so look behind the shims instead.
    folders = [folder for folder in os.get_exec_path() if Path(folder) != pyenv / "shims"]
    folders += sorted(map(str, pyenv.glob("versions/*/bin")), reverse=True)
    stem = "pypy" if target.implementation == "pypy" else "python"
    seen = set()
    for folder in filter(os.path.isabs, dict.fromkeys(folders)):
        try:
            names = sorted(name for name in os.listdir(folder) if name.startswith(stem))
        except OSError:
            continue
        for name in names:
            path = os.path.join(folder, name)
            identity = os.path.realpath(folder), os.path.realpath(path)
            if re.fullmatch(_PROGRAM_NAME, name) and identity not in seen:
                seen.add(identity)
                yield path


def _probe(path: str) -> Interpreter | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    stamp = [status.st_mtime_ns, status.st_size]
    cache_file = user_cache_folder() / "interpreters-1.json"
    cache: dict[str, Any] = {}
    with contextlib.suppress(OSError, ValueError, TypeError, KeyError):
        cache = dict(json.loads(cache_file.read_bytes()))
        if cache[path]["stamp"] == stamp:
            return _described(cache[path]["answer"])
    try:
        answer = _ask(path)
    except TimeoutError:
        return None  # Perhaps only a busy machine, so this is not remembered.
    with contextlib.suppress(OnesrcError):  # Without a cache, lookups are only slower.
        entry = {"stamp": stamp, "answer": answer}
        write_atomically(cache_file, json.dumps({**cache, path: entry}))
    return _described(answer)


def _ask(path: str) -> Any:
    """What the program says of itself, or None if it is no working Python 3."""
    import subprocess

    try:
        done = subprocess.run(
            [path, "-E", "-c", "import sys;del sys.path[0];" + _PROBE],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_PROBE_SECONDS,
            check=True,
        )
        return json.loads(done.stdout.splitlines()[-1])
    except subprocess.TimeoutExpired as error:
        raise TimeoutError from error
    except (OSError, ValueError, IndexError, subprocess.CalledProcessError):
        return None


def _described(answer: Any) -> Interpreter | None:
    match answer:
        case [str(program), "cpython" | "pypy" as name, [3, int(minor)], list(import_path)]:
            return Interpreter(Path(program), name, (3, minor), tuple(import_path))
    return None
