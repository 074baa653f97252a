"""What the bundler tells its user: a place, a cause and a fix."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from onesrc.errors import OnesrcError


def shown_path(path: Path) -> Path:
    """From the current folder, if it lies inside."""
    here = Path.cwd()
    return path.relative_to(here) if path.is_relative_to(here) else path


@dataclass(frozen=True, order=True)
class Place:
    path: Path
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{shown_path(self.path)}:{self.line}:{self.column}"


@dataclass(frozen=True, order=True)
class Diagnostic:
    place: Place
    code: str
    cause: str
    fix: str = ""

    def __str__(self) -> str:
        text = f"{self.place}: {self.cause} [{self.code}]"
        return f"{text}\n  fix: {self.fix}" if self.fix else text


class BuildError(OnesrcError):
    """A refused build. Nothing has been written."""

    def __init__(self, diagnostics: Diagnostic | Iterable[Diagnostic]) -> None:
        found = [diagnostics] if isinstance(diagnostics, Diagnostic) else diagnostics
        self.diagnostics = sorted(set(found))
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))
