"""Hunt for a generated case that a player fails, then for a smaller one."""

import itertools
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from onesrc.errors import InputError
from onesrc.judge import Case, Judge, Player, Record
from onesrc.workspace.contests import CONTEST_FILE
from onesrc.workspace.files import read_text, write_atomically
from onesrc.workspace.text import shown


@dataclass(frozen=True)
class Counterexample:
    case: Case
    record: Record


def check_huntable(judge: Judge, warn: Callable[[str], None]) -> None:
    contest = judge.contest
    if judge.is_game:
        raise InputError(f"{contest.name} is a game; play many seeds with `onesrc arena`")
    if not judge.can_generate:
        raise InputError(
            f"{contest.name} has no generator; give --generator, or set one in "
            f"{shown(contest.folder / CONTEST_FILE)}"
        )
    if judge.backends.needs_answer:
        warn("without a reference or a checker, only crashes and broken limits can be found")


def hunt(
    judge: Judge, player: Player, seeds: Iterable[int], further: int
) -> Iterator[tuple[Counterexample | None, bool]]:
    """After each seed, yield the shortest failure so far, and whether its run went unchecked.

    It stops `further` seeds after the first failure.

    A case is never edited to shrink it: only the generator knows which inputs are legal.
    """
    shortest: Counterexample | None = None
    for seed in seeds:
        case, is_unchecked = judge.case_of(seed), False
        if shortest is None or case.input.size < shortest.case.input.size:
            if judge.contest.kind == "batch":  # So that the answer is saved with a failing case.
                case = judge.backends.with_answer(case)
            record = judge.run_case(player, case)
            is_unchecked = not record.results[0].checked
            if not record.results[0].ok:
                shortest = Counterexample(case, record)
        yield shortest, is_unchecked
        if shortest and (further := further - 1) < 0:
            return


def save_case(folder: Path, case: Case) -> Path:
    """Add a case beside the others, unless an earlier hunt has saved it; return its input file."""
    stem = f"stress-{case.seed}"
    for name in itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2))):
        path, answer = folder / f"{name}.in", folder / f"{name}.out"
        if path.is_file() and read_text(path) == case.input.text():
            break
        if not (os.path.lexists(path) or os.path.lexists(answer)):
            break
    if case.expected is not None and not os.path.lexists(answer):
        write_atomically(answer, case.expected.text())
    if not os.path.lexists(path):
        write_atomically(path, case.input.text())
    return path
