"""Score an output that is in a file already."""

from dataclasses import replace
from pathlib import Path
from typing import IO

from onesrc.errors import InputError
from onesrc.judge import Case, Judge, StoredCase
from onesrc.judge.record import Number
from onesrc.judge.system import MIB
from onesrc.rules import Invalid
from onesrc.workspace.encoding import decode_text


def case_for(judge: Judge, input_file: Path, output_file: Path) -> Case:
    stored = StoredCase(input_file.stem, input_file, judge.contest.comparison == "exact")
    case, answer = stored.read(), stored.answer_path
    if judge.referee or (answer and answer.resolve() == output_file.resolve()):
        return replace(case, expected=None)  # An output beside its input must not vouch for itself.
    return case


def read_output(judge: Judge, file: IO[bytes], origin: str) -> bytes:
    """Return the output as UTF-8, however it was saved. If it is not text, the judge says so."""
    limit_mb = judge.contest.output_mb
    data = file.read(limit_mb * MIB + 1)
    if len(data) > limit_mb * MIB:
        raise InputError(f"{origin} is larger than the output limit of {limit_mb} MiB")
    try:
        return decode_text(data, origin).encode()
    except InputError:
        return data


def score_output(judge: Judge, case: Case, output: bytes) -> Number | Invalid:
    """Where outputs are only right or wrong, a right one scores 1."""
    score = judge.score(case, output)
    if score is not None:
        return score
    if judge.contest.kind != "batch" or not judge.can_check(case):
        raise InputError(
            f"nothing can judge an output of {judge.contest.name} from files alone; "
            "that takes a referee, a checker, a vis tool or an expected output"
        )
    return 1
