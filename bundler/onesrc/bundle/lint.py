"""Run ruff on the user's own sources."""

from typing import Literal

from onesrc.bundle.base import ruff
from onesrc.bundle.base.diagnostics import BuildError, Diagnostic
from onesrc.bundle.load.program import Program

LintMode = Literal["stop", "warn", "skip"]  # What to do about ruff's findings.


class LintError(BuildError):
    def __str__(self) -> str:
        return (
            f"{super().__str__()}\nruff's findings stop the build; correct them, or use --no-lint"
        )


def lint_sources(program: Program, mode: LintMode) -> list[Diagnostic]:
    if mode == "skip":
        return []
    options = program.options
    folder = options.workspace.root if options.workspace else options.entry.parent
    findings = ruff.findings({source.path: source.text for source in program.user_sources}, folder)
    if findings and mode == "stop":
        raise LintError(findings)
    return findings
