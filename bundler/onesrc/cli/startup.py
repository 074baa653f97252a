"""Start and end quickly. Judging two samples is a moment's work; most of the wait is imports."""

import atexit
import dataclasses
import gc
import marshal
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any, NoReturn

import platformdirs

from onesrc.errors import OnesrcError

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_MOST_METHODS = 3000  # Beyond this, most are of earlier releases: start again.


@cache
def hurry() -> None:
    """Call it before importing a command."""
    # Imports make many objects and no garbage, and exit frees memory without a last collection.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    # Importing `workspace.files` for this folder would define dataclasses too early.
    folder = platformdirs.user_cache_path("onesrc", appauthor=False, opinion=False)
    methods = CompiledMethods(folder / f"methods.{sys.implementation.cache_tag}.{sys.hexversion:x}")
    vars(dataclasses)["exec"] = methods.execute
    atexit.register(methods.save)


def exit_at_once(status: int) -> NoReturn:
    """Exit without taking 300 modules apart. A file that is still open would not be flushed."""
    sys.stdout.flush()
    sys.stderr.flush()
    atexit._run_exitfuncs()
    os._exit(status)


class CompiledMethods:
    """What a .pyc is for a module, for the methods that `dataclasses` writes as text.

    Compiling them anew would be a sixth of `onesrc test`. A method is found by its whole text, so
    the cache cannot be stale. A Python that makes them in another way never asks.
    """

    def __init__(self, file: Path) -> None:
        self._file = file
        self._known: dict[str, CodeType] = {}
        with suppress(OSError, EOFError, ValueError, TypeError):  # Without it we are only slower.
            self._known = dict(marshal.loads(file.read_bytes()))
        if len(self._known) > _MOST_METHODS:
            self._known = {}
        self._saved_count = len(self._known)

    def execute(self, text: Any, *namespaces: Any, **options: Any) -> None:
        if isinstance(text, str):
            if text not in self._known:
                self._known[text] = compile(text, "<string>", "exec", dont_inherit=True)
            text = self._known[text]
        exec(text, *namespaces, **options)

    def save(self) -> None:
        if len(self._known) > self._saved_count:
            from onesrc.workspace.files import write_atomically

            with suppress(OnesrcError):
                write_atomically(self._file, marshal.dumps(self._known))
