"""The checks that a finished bundle has to pass before it is written."""

import subprocess
import sys
from pathlib import Path

from onesrc.bundle.base import ruff
from onesrc.bundle.base.diagnostics import BuildError, Diagnostic, Place
from onesrc.bundle.base.options import Options
from onesrc.bundle.emit.notices import CREDIT
from onesrc.bundle.link.link import Linked
from onesrc.bundle.load.program import Program
from onesrc.bundle.maps.sourcemap import Span
from onesrc.bundle.maps.spans import MisprintError, trace_spans
from onesrc.workspace.targets import LEVELS

_COMPILE = """
import sys, warnings
warnings.simplefilter("ignore")
try:
    compile(sys.stdin.buffer.read(), "bundle", "exec")
except (SyntaxError, RecursionError, MemoryError) as error:
    print(getattr(error, "lineno", 0) or 0, getattr(error, "msg", "it is nested too deeply"))
"""
_OUTPUT = Path("bundle")


def verify(program: Program, linked: Linked, code: str) -> list[Span]:
    """Check that `code` is the linked tree and suits the target. Returns where each node went."""
    try:
        spans = trace_spans(linked.tree, code, program.sources, linked.original_names)
    except (MisprintError, SyntaxError) as error:
        place = program.sources.place(getattr(error, "node", linked.tree))
        raise _does_not_compile(place, getattr(error, "msg", "it was misprinted")) from error
    _check_syntax(program, code, spans)
    return spans


def _check_syntax(program: Program, code: str, spans: list[Span]) -> None:
    """Refuse syntax that is newer than the target, and output that does not compile there."""
    target = program.options.target
    if target.version < sys.version_info[:2]:
        texts = {source.path: source.text for source in program.user_sources} | {_OUTPUT: code}
        found = ruff.newer_syntax(texts, target.version)
        # A library is checked only through the output, since its dead code does not matter.
        in_sources = [each for each in found if each[0].path != _OUTPUT]
        if found:
            raise BuildError(
                Diagnostic(
                    place if in_sources else _origin(program, spans, place.line),
                    "too-new",
                    message,
                    f"rewrite it: it needs Python {needed}; {target.name} runs {target.python}",
                )
                for place, message, needed in in_sources or found
            )
    try:
        compile(code, "bundle", "exec", dont_inherit=True)
    except SyntaxError as error:
        raise _does_not_compile(_origin(program, spans, error.lineno or 0), error.msg) from error
    _compile_on_target(program, code, spans)


def _does_not_compile(place: Place, reason: str) -> BuildError:
    fix = "write this statement more simply, and report the fault to onesrc"
    return BuildError(Diagnostic(place, "compile", f"the bundle does not compile: {reason}", fix))


def _compile_on_target(program: Program, code: str, spans: list[Span]) -> None:
    options = program.options
    if options.target.name == "local":
        return
    from onesrc.workspace.interpreters import find_interpreter

    interpreter = find_interpreter(options.target, options.workspace)
    if interpreter.exact and interpreter.path != Path(sys.executable):
        command = [str(interpreter.path), "-I", "-S", "-c", _COMPILE]
        done = subprocess.run(command, input=code.encode(), capture_output=True)
        if complaint := done.stdout.decode(errors="replace").strip():
            line, _, reason = complaint.partition(" ")
            place = _origin(program, spans, int(line) if line.isdigit() else 0)
            cause = f"{options.target.python} cannot compile this: {reason}"
            raise BuildError(Diagnostic(place, "compile", cause, "rewrite it for that version"))


def _origin(program: Program, spans: list[Span], line: int) -> Place:
    span = next((span for span in spans if span.line == line and span.file >= 0), None)
    if span is None:
        return Place(program.options.entry)
    return Place(program.sources.files[span.file].path, span.source_line)


def check_size(options: Options, text: str) -> None:
    target = options.target
    size = target.measure(text)
    if target.size_limit is not None and size > target.size_limit:
        limit = f"{target.name}'s limit of {target.size_limit:,}"
        cause = f"the bundle is {size:,} {target.unit_label}, over {limit}"
        fix = "see what is large with --report"
        if smaller := LEVELS[LEVELS.index(options.level) + 1 :]:
            fix += f", or try --level {smaller[0]}"
        if f"\n{CREDIT}" in text:
            fix += "; keep a library that is only for debugging out with local_only in onesrc.toml"
        raise BuildError(Diagnostic(Place(options.entry), "too-large", cause, fix))
