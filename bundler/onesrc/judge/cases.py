"""Test cases: NAME.in with NAME.out, or a folder in/ with out/ beside it."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from onesrc.errors import InputError
from onesrc.judge.attachments import InputFile
from onesrc.judge.content import Content, as_text, file_chunks
from onesrc.workspace import Contest
from onesrc.workspace.contests import CONTEST_FILE
from onesrc.workspace.text import shown

# Suffixes match in any letter case, and the first that fits wins. Notepad adds the .txt.
_INPUT_SUFFIXES = (".in", ".in.txt")
_ANSWER_SUFFIXES = (".out", ".ans", ".out.txt", ".ans.txt")
_LOOKS_LIKE_A_CASE = re.compile(
    r".+\.(in|out|ans|inp|input|output|answer|expected)(\.txt)?|\d+\.a|.+\.(in|out|ans)\.?\d+"
    r"|(.*[-_ ])?(in|out|ans|input|output|answer|expected)([-_ ]?\d+)?\.txt",
    re.IGNORECASE,
)
_CASE_FOLDER = r"(?i)(sample|example|test_?case|case|data|input|answer|ans|expected)s?"
_DEEPEST_FOLDER = 3  # As in tests/data/secret.
_MOST_WARNINGS = 10


class Case:
    def __init__(
        self,
        name: str,
        input: Content | str,
        expected: Content | str | None = None,
        seed: int | None = None,
        source: InputFile | None = None,
    ) -> None:
        self.name, self.seed, self.source = name, seed, source
        self.input = Content.of(input) if isinstance(input, str) else input
        self.expected = Content.of(expected) if isinstance(expected, str) else expected

    def with_expected(self, expected: Content | None) -> "Case":
        return Case(self.name, self.input, expected, self.seed, self.source)


@dataclass(frozen=True)
class StoredCase:
    """A case on disk. It is read only when its turn comes."""

    name: str
    path: Path
    keep_blanks: bool = False
    answer_path: Path | None = None

    def read(self) -> Case:
        source, answer = InputFile(self.path, self.keep_blanks), self.answer_path
        expected = as_text(file_chunks(answer), str(answer)) if answer else None
        return Case(self.name, source.read(), expected, source=source)


def keeps_blanks(contest: Contest) -> bool:
    """Say whether the blanks at the end of a line are part of the contest's inputs."""
    return contest.comparison == "exact"


def input_folders(contest: Contest) -> list[Path]:
    """Return the folders of AtCoder's kind: called `in`, and holding 0000.txt and so on."""
    return [folder for folder in _searched_folders(contest) if _is_called(folder, "in")]


def find_cases(contest: Contest) -> list[StoredCase]:
    """Return the contest's cases, folder by folder, with 2 before 10."""
    found: list[tuple[str, Path, Path | None]] = []
    for folder in _searched_folders(contest):
        answers = _Answers(contest, folder)
        inputs = [(stem, path) for path in _files(folder) if (stem := answers.input_stem(path))]
        inputs.sort(key=lambda each: _natural_order(each[0]))
        found += [(stem, path, answers.find(stem)) for stem, path in inputs]
    names = _unique_names([(stem, path) for stem, path, _ in found])
    return [
        StoredCase(name, path, keeps_blanks(contest), answer)
        for name, (_, path, answer) in zip(names, found, strict=True)
    ]


def stored_case(contest: Contest, path: Path) -> StoredCase:
    """Return the case whose input is this file, which may have any name."""
    answers = _Answers(contest, path.absolute().parent, path.name.partition(".")[0])
    stem = answers.input_stem(path) or path.stem
    return StoredCase(stem, path, keeps_blanks(contest), answers.find(stem))


def may_hold_answers(contest: Contest, folder: Path) -> bool:
    """Say whether an out/ in this folder, beside an in/, may be read as the contest's answers."""
    tops = [*contest.case_folders, *(each.parent for each in input_folders(contest))]
    tops += [contest.folder / name for name in ("test", "tests", "tools")]
    return _has_answers_in_out(contest) and folder.resolve() in {top.resolve() for top in tops}


def case_warnings(contest: Contest) -> list[str]:
    """Name the files that look like cases, and that `find_cases` does not use."""
    used = {path for case in find_cases(contest) for path in (case.path, case.answer_path)}
    folders = _searched_folders(contest)
    unused = [path for path in _suspects(contest, folders) if path not in used]
    warnings = [
        f"{shown(path)} looks like part of a case, but is not used; "
        "a case is NAME.in with one NAME.out"
        for path in dict.fromkeys(unused)
    ]
    warnings[:0] = [
        f"{shown(folder)} holds cases that are not used; `cases` in contest.toml adds a folder of "
        "NAME.in and NAME.out, or an in/ with out/ beside it"
        for folder in _unused_folders(contest, folders)
    ]
    if (more := len(warnings) - _MOST_WARNINGS) > 1:
        warnings[_MOST_WARNINGS:] = [f"{more} more such files are not used"]
    return warnings


def _unused_folders(contest: Contest, searched: list[Path]) -> Iterator[Path]:
    # Around a lone script, a folder with any other name may well be another problem's.
    is_own = os.path.isfile(contest.folder / CONTEST_FILE)
    used = {*searched, *(out for each in searched for out in _answer_folders(contest, each))}
    for top, folders, names in os.walk(contest.folder):
        place = Path(top)
        depth = len(place.relative_to(contest.folder).parts)
        is_named = _is_called(place, "in") or re.fullmatch(_CASE_FOLDER, place.name)
        if place not in used and any(
            _stem(Path(name), *_INPUT_SUFFIXES)
            or (is_named and (_LOOKS_LIKE_A_CASE.fullmatch(name) or re.match(r"\d+\b", name)))
            for name in names
        ):
            yield place
        folders[:] = sorted(
            name
            for name in folders
            if depth < _DEEPEST_FOLDER and not name.startswith(".")
            if is_own or depth or place / name in used or re.fullmatch(_CASE_FOLDER, name)
        )


class _Answers:
    """The answers to the inputs of one folder: beside them, or in the out/ beside an in/."""

    def __init__(self, contest: Contest, folder: Path, prefix: str = "") -> None:
        """It looks only at names that start with `prefix`, which saves time in a large folder."""
        self._in_folder = _is_called(folder, "in")
        places: list[tuple[Path, tuple[str, ...]]] = [(folder, _ANSWER_SUFFIXES)]
        for out in _answer_folders(contest, folder):
            places.append((out, (*_ANSWER_SUFFIXES, ".txt", ".in", "")))
        self._by_stem: dict[str, Path] = {}
        for place, suffixes in places:
            files = _files(place, prefix)
            for suffix in suffixes:
                for path in files:
                    if stem := _stem(path, suffix):
                        self._by_stem.setdefault(stem, path)
        # On Windows, A.out is the answer to a.in. It is here too, unless there is an A.in.
        stems = {self.input_stem(path) for path in _files(folder, prefix)}
        for stem in [stem for stem in self._by_stem if stem not in stems]:
            self._by_stem.setdefault(stem.casefold(), self._by_stem[stem])

    def find(self, stem: str) -> Path | None:
        return self._by_stem.get(stem) or self._by_stem.get(stem.casefold())

    def input_stem(self, path: Path) -> str | None:
        """Return the name of the case, if this file is an input."""
        if stem := _stem(path, *_INPUT_SUFFIXES):
            return stem
        if not self._in_folder or _stem(path, *_ANSWER_SUFFIXES):
            return None
        return _stem(path, ".txt") or (path.name if path.name in self._by_stem else None)


def _has_answers_in_out(contest: Contest) -> bool:
    """In a heuristic contest, out/ is where people keep their own outputs."""
    has_answers = contest.checker or contest.interactor or contest.kind == "batch"
    return bool(has_answers) and not contest.tester


def _answer_folders(contest: Contest, folder: Path) -> list[Path]:
    is_paired = _has_answers_in_out(contest) and _is_called(folder, "in")
    return _subfolders(folder.parent, "out") if is_paired else []


def _suspects(contest: Contest, folders: list[Path]) -> Iterator[Path]:
    for folder in folders:
        for name in _names(folder):
            is_program = name == "a.out"
            if _LOOKS_LIKE_A_CASE.fullmatch(name) and not is_program:
                yield folder / name
        if _is_called(folder, "in"):
            for place in folder, *_answer_folders(contest, folder):
                yield from _files(place)


def _searched_folders(contest: Contest) -> list[Path]:
    folders = (each for top in contest.case_folders for each in (top, *_subfolders(top, "in")))
    return list(dict.fromkeys(folders))


def _names(folder: Path) -> list[str]:
    try:
        names = os.listdir(folder)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise InputError(f"cannot read {folder}: {error.strerror}") from error
    return sorted(name for name in names if not name.startswith("."))  # macOS leaves ._NAME files.


def _files(folder: Path, prefix: str = "") -> list[Path]:
    prefix = prefix.casefold()
    paths = (folder / name for name in _names(folder) if name.casefold().startswith(prefix))
    return list(filter(os.path.isfile, paths))


def _subfolders(folder: Path, *names: str) -> list[Path]:
    paths = (folder / name for name in _names(folder) if name.lower() in names)
    return [path for path in paths if path.is_dir()]


def _is_called(folder: Path, name: str) -> bool:
    return folder.name.lower() == name


def _stem(path: Path, *suffixes: str) -> str | None:
    name = path.name
    ends = (len(name) - len(suffix) for suffix in suffixes if name.lower().endswith(suffix))
    return next((name[:end] for end in ends), None)


def _unique_names(inputs: list[tuple[str, Path]]) -> list[str]:
    """A name is also that of the record, so those that clash get as much of their path as helps."""
    names = [stem for stem, _ in inputs]
    for depth in range(1, 4):
        uses = Counter(names)
        for index, (stem, path) in enumerate(inputs):
            if uses[names[index]] > 1:
                longer = (*path.parent.parts[1:][-depth:], stem) if depth < 3 else (path.name,)
                names[index] = "-".join(longer) + f"-{index}" * (depth == 3)
    return names


def _natural_order(stem: str) -> list[str]:
    return [part.zfill(30) if part.isdigit() else part for part in re.split(r"(\d+)", stem)]
