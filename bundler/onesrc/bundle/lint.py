"""Run ruff on the user's own sources."""

from collections import defaultdict
from pathlib import Path
from typing import Literal

from onesrc.bundle.base import ruff
from onesrc.bundle.base.diagnostics import BuildError, Diagnostic
from onesrc.bundle.shake.shaken import Shaken

LintMode = Literal["stop", "warn", "skip"]  # What to do about ruff's findings.


class LintError(BuildError):
    def __str__(self) -> str:
        return (
            f"{super().__str__()}\nruff's findings stop the build; correct them, or use --no-lint"
        )


def lint_sources(shaken: Shaken, mode: LintMode) -> list[Diagnostic]:
    """A finding in library code that the bundle leaves out is no finding."""
    if mode == "skip":
        return []
    program, options = shaken.program, shaken.program.options
    folder = options.workspace.root if options.workspace else options.entry.parent
    findings = ruff.findings({source.path: source.text for source in program.user_sources}, folder)
    if findings:
        dropped = _dropped_lines(shaken)
        findings = [each for each in findings if each.place.line not in dropped[each.place.path]]
    if findings and mode == "stop":
        raise LintError(findings)
    return findings


def _dropped_lines(shaken: Shaken) -> defaultdict[Path, set[int]]:
    """In each file but the entry, the lines on which no live statement stands."""
    dropped: defaultdict[Path, set[int]] = defaultdict(set)
    for module in shaken.program.modules.values():
        if module.source and module is not shaken.program.entry:
            source = module.source
            lines = dropped[source.path] = set(range(1, len(source.lines) + 1))
            for part in shaken.live_parts(module):
                decorators = getattr(part.statement, "decorator_list", [])
                first = min(getattr(node, "lineno", 0) for node in (part.statement, *decorators))
                last = getattr(part.statement, "end_lineno", None) or first
                lines -= set(range(first - source.offset, last - source.offset + 1))
    return dropped
