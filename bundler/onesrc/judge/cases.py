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

    def read(self) -> Case:
        answers = [self.path.with_suffix(suffix) for suffix in _ANSWER_SUFFIXES]
        answer = next((path for path in answers if path.is_file()), None)
        expected = read_text(answer, MAX_CASE_BYTES) if answer else None
        return Case(self.name, read_input(self.path), expected)


def read_input(path: Path) -> str:
    """Return an input as the judge would send it: UTF-8, LF, and a newline at the end.

    Trailing blanks go too. A program that keeps them, as `input()` does, would read another case.
    """
    lines = read_text(path, MAX_CASE_BYTES).removesuffix("\n").split("\n")
    return "" if lines == [""] else "".join(line.rstrip(" \t") + "\n" for line in lines)


def input_folders(contest: Contest) -> list[Path]:
    """Return the folders of AtCoder's kind: called `in`, and holding 0000.txt and so on."""
    named = [folder for folder in contest.case_folders if folder.name == "in"]
    tools = [Path(tool[0]) for tool in (contest.gen, contest.vis, contest.tester) if tool]
    beside = [tool.parents[2] / "in" for tool in tools if tool.match("*/target/release/*")]
    usual = contest.folder / "tools" / "in"
    return [folder for folder in dict.fromkeys([*named, usual, *beside]) if folder.is_dir()]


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
    return [
        StoredCase(path.stem if uses[path.stem] == 1 else f"{path.parent.name}-{path.stem}", path)
        for path in paths
    ]


def _natural_order(path: Path) -> list[str]:
    return [part.zfill(30) if part.isdigit() else part for part in re.split(r"(\d+)", path.stem)]
