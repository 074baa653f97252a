"""The tunable parameters that a solution declares: find them, and write new values back."""

import ast
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from onesrc.bundle.base.diagnostics import BuildError, Diagnostic
from onesrc.bundle.base.limits import with_deep_stack
from onesrc.bundle.base.options import Options
from onesrc.bundle.build import analyse
from onesrc.bundle.load.fold import tunable_arguments
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.source import SourceFile, read_source_bytes
from onesrc.bundle.shake.shaken import Shaken
from onesrc.errors import InputError
from onesrc.workspace.encoding import source_encoding
from onesrc.workspace.files import write_atomically
from onesrc.workspace.text import did_you_mean


@dataclass(frozen=True)
class Parameter:
    name: str  # Its module's name, or the entry's stem, then its own: `search.WIDTH`.
    value: int | float  # All three are integers, or none is.
    low: int | float
    high: int | float
    log: bool = False


def find_parameters(shaken: Shaken) -> list[Parameter]:
    """Those that live code uses; tuning any other would only add noise."""
    program = shaken.program
    return [
        _parameter(program, name, call)
        for name, (module, call) in sorted(program.tunables.items())
        if module.bound(name.rpartition(".")[2]) in shaken.live_symbols
    ]


def _parameter(program: Program, name: str, call: ast.Call) -> Parameter:
    given = {key: ast.literal_eval(node) for key, node in (tunable_arguments(call) or {}).items()}
    log = bool(given.pop("log", False))
    kind = int if all(isinstance(number, int) for number in given.values()) else float
    value, low, high = (kind(given[key]) for key in ("value", "low", "high"))
    if not low <= value <= high or (log and low <= 0):
        cause = f"{name} needs low <= value <= high{', and low > 0 on a log scale' * log}"
        place = program.sources.place(call)
        raise BuildError(Diagnostic(place, "tunable", cause, "correct its range"))
    return Parameter(name, value, low, high, log)


def write_parameters(options: Options, values: Mapping[str, int | float]) -> None:
    """Change the first argument of each declaration, and no other byte of its file."""
    program = with_deep_stack(partial(analyse, options)).program
    edits: defaultdict[SourceFile, list[tuple[ast.expr, str]]] = defaultdict(list)
    for name, value in values.items():
        if name not in program.tunables:
            raise InputError(f"no tunable is called {name!r}{did_you_mean(name, program.tunables)}")
        module, call = program.tunables[name]
        assert module.source
        edits[module.source].append(((tunable_arguments(call) or {})["value"], repr(value)))
    for source, changes in edits.items():
        write_atomically(source.path, _edited(source, changes))


def _edited(source: SourceFile, changes: list[tuple[ast.expr, str]]) -> bytes:
    data = read_source_bytes(source.path)
    encoding = source_encoding(data, str(source.path))
    lines = [line.decode() for line in data.decode(encoding).encode().splitlines(keepends=True)]
    for node, text in sorted(changes, key=lambda change: -change[0].col_offset):
        line = node.lineno - source.offset
        mark = len(lines[line - 1]) - len(lines[line - 1].lstrip("\ufeff"))
        start, end = (
            source.column(line, at or 0) + mark for at in (node.col_offset, node.end_col_offset)
        )
        lines[line - 1] = lines[line - 1][:start] + text + lines[line - 1][end:]
    return "".join(lines).encode(encoding)
