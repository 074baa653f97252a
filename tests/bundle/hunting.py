"""Try one generated program against its bundle, quickly: both run inside this process."""

import builtins
import collections
import contextlib
import decimal
import importlib
import io
import math
import sys
import types
from typing import NamedTuple

from bundling import bundle_of, run_alone, run_script, write_project
from programs import write_valid_program
from scenes import scene_program

from onesrc.workspace.targets import LEVELS

STDIN = "".join(f"{number}\n" for number in range(1, 400))
PATCHED = builtins, collections.Counter, math  # Those that generated programs store into.


class Trial(NamedTuple):
    level: str
    bundle: object
    expected: tuple  # The output, and the name of the exception that ended the run.
    actual: tuple

    @property
    def had_code_dropped(self):
        """Other than imports, which flattening removes anyway."""
        shaken = self.bundle.shaken
        parts = (part for module in shaken.reachable for part in shaken.parts.of(module))
        return any(part not in shaken.live and not part.alias for part in parts)

    @property
    def had_globals_renamed(self):
        return bool(self.bundle.source_map.renamed)


def write_program(seed, folder):
    """Every fourth program is hard to link. The others are hard to shake and to rename."""
    if seed % 4 == 0:
        write_valid_program(seed, folder)
    else:
        write_project(folder, scene_program(seed))
    return folder / "main.py"


def level_of(seed):
    return LEVELS[seed // 4 % 4] if seed % 3 == 0 else "min"


def try_seed(seed, folder):
    entry = write_program(seed, folder)
    bundle = bundle_of(entry, level_of(seed))
    expected = run_here(entry.read_text(), folder)
    return Trial(level_of(seed), bundle, expected, run_here(bundle.text, None))


def in_real_processes(entry, bundle, folder):
    """What the source and the bundle do, in the form of `Trial.expected`."""

    def outcome(done):
        last_line = done.stderr.strip().rpartition("\n")[2] if done.returncode else ""
        return done.stdout, last_line.partition(":")[0]

    stdin = STDIN.encode()
    return outcome(run_script(entry, stdin)), outcome(run_alone(bundle, folder, stdin))


def run_here(code, folder):
    output, ending = io.StringIO(), ""
    with _fresh_interpreter(folder) as main, contextlib.redirect_stdout(output):
        try:
            exec(compile(code, "main.py", "exec", dont_inherit=True), vars(main))
        except Exception as error:
            ending = type(error).__name__
        return output.getvalue(), ending


@contextlib.contextmanager
def _fresh_interpreter(folder):
    """Yields a new `__main__`, and afterwards undoes what a generated program can change."""
    modules, path, finders = dict(sys.modules), list(sys.path), list(sys.meta_path)
    stdin, writes = sys.stdin, sys.dont_write_bytecode
    names = [set(vars(owner)) for owner in PATCHED]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__annotations__ = {}
    sys.stdin, sys.dont_write_bytecode = io.StringIO(STDIN), True
    sys.path[:0] = [str(folder)] if folder else []
    importlib.invalidate_caches()
    decimal.getcontext().clear_flags()
    try:
        yield main
    finally:
        for name in sys.modules.keys() - modules.keys():
            if name.partition(".")[0] not in sys.stdlib_module_names:
                del sys.modules[name]
        for owner, before in zip(PATCHED, names, strict=True):
            for name in vars(owner).keys() - before:
                delattr(owner, name)
        for place in [place for place in sys.path_importer_cache if place.startswith(str(folder))]:
            del sys.path_importer_cache[place]
        sys.modules["__main__"] = modules["__main__"]
        sys.path[:], sys.meta_path[:] = path, finders
        sys.stdin, sys.dont_write_bytecode = stdin, writes
