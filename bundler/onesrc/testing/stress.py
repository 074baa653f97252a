"""Hunt for a generated case that a player fails, then for a smaller one."""

import itertools
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from onesrc.judge import Case, Judge, Player, Record
from onesrc.judge.tools import printed_by
from onesrc.workspace.files import read_text, write_atomically


@dataclass(frozen=True)
class Finding:
    case: Case
    record: Record


def hunt(
    judge: Judge, player: Player, seeds: Iterable[int], further: int
) -> Iterator[Finding | None]:
    """After each seed, yield the shortest failure so far; stop `further` seeds after the first.

    A case is never edited to shrink it: only the generator knows which inputs are legal.
    """
    shortest: Finding | None = None
    for seed in seeds:
        text = judge.generate(seed)
        if shortest is None or len(text) < len(shortest.case.input):
            case = _with_answer(judge, Case(f"seed-{seed}", text, seed=seed))
            record = judge.run_case(player, case)
            if not record.results[0].ok:
                shortest = Finding(case, record)
        yield shortest
        if shortest and (further := further - 1) < 0:
            return


def _with_answer(judge: Judge, case: Case) -> Case:
    contest = judge.contest
    if contest.reference is None or contest.kind != "batch":
        return case
    return replace(case, expected=printed_by("reference", contest.reference, case.input))


def save_case(folder: Path, case: Case) -> Path:
    """Add a case beside the others, unless an earlier hunt has saved it; return its input file."""
    stem = f"stress-{case.seed}"
    for name in itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2))):
        path, answer = folder / f"{name}.in", folder / f"{name}.out"
        if path.is_file() and read_text(path) == case.input:
            break
        if not (os.path.lexists(path) or os.path.lexists(answer)):
            break
    if case.expected is not None and not os.path.lexists(answer):
        write_atomically(answer, case.expected)
    if not os.path.lexists(path):
        write_atomically(path, case.input)
    return path
