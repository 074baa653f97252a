"""Test cases: NAME.in with NAME.out, or AtCoder's in/NNNN.txt."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from onesrc.workspace import Contest
from onesrc.workspace.files import read_text

MAX_CASE_BYTES = 256 << 20
_ANSWER_SUFFIXES = (".out", ".ans")


@dataclass(frozen=True)
class Case:
    name: str
    input: str
    expected: str | None = None
    seed: int | None = None


@dataclass(frozen=True)
class StoredCase:
    """A case on disk. It is read only when its turn comes, so many large ones fit in memory."""

    name: str
    path: Path
    keep_blanks: bool = False

    @property
    def answer_path(self) -> Path | None:
        candidates = (self.path.with_suffix(suffix) for suffix in _ANSWER_SUFFIXES)
        return next((path for path in candidates if path.is_file()), None)

    def read(self) -> Case:
        answer = self.answer_path
        expected = read_text(answer, MAX_CASE_BYTES) if answer else None
        return Case(self.name, read_input(self.path, self.keep_blanks), expected)


def read_input(path: Path, keep_blanks: bool = False) -> str:
    """Return an input as the judge would send it: UTF-8, LF, and a newline at the end.

    Trailing blanks go too. A program that keeps them, as `input()` does, would read another case.
    """
    lines = read_text(path, MAX_CASE_BYTES).removesuffix("\n").split("\n")
    if not keep_blanks:
        lines = [line.rstrip(" \t") for line in lines]
    return "" if lines == [""] else "\n".join(lines) + "\n"


def input_folders(contest: Contest) -> list[Path]:
    """Return the folders of AtCoder's kind: called `in`, and holding 0000.txt and so on."""
    return [folder for folder in contest.case_folders if folder.name == "in"]


def find_cases(contest: Contest) -> list[StoredCase]:
    """Return the contest's cases, folder by folder, with 2 before 10."""
    patterns = [(folder, "*.in") for folder in contest.case_folders]
    patterns += [(folder, "*.txt") for folder in input_folders(contest)]
    paths = [
        path
        for folder, pattern in patterns
        for path in sorted(folder.glob(pattern), key=_natural_order)
        if path.is_file() and not path.name.startswith(".")  # macOS leaves ._NAME files.
    ]
    uses = Counter(path.stem for path in paths)
    names = [p.stem if uses[p.stem] == 1 else f"{p.parent.name}-{p.stem}" for p in paths]
    exact = contest.comparison == "exact"
    return [StoredCase(name, path, exact) for name, path in zip(names, paths, strict=True)]


def _natural_order(path: Path) -> list[str]:
    return [part.zfill(30) if part.isdigit() else part for part in re.split(r"(\d+)", path.stem)]
