"""Score an output that is in a file already."""

from pathlib import Path
from typing import IO

from onesrc.errors import InputError
from onesrc.judge import Case, Content, Judge
from onesrc.judge.backends.roles import Unchecked
from onesrc.judge.cases import stored_case
from onesrc.judge.content import CHUNK_BYTES, as_text
from onesrc.judge.record import Number
from onesrc.judge.system import MIB
from onesrc.rules import Invalid


def case_for(judge: Judge, input_file: Path, output_file: Path) -> Case:
    stored = stored_case(judge.contest, input_file)
    case, answer = stored.read(), stored.answer_path
    if judge.referee or (answer and answer.resolve() == output_file.resolve()):
        return case.with_expected(None)  # An output beside its input must not vouch for itself.
    return case


def read_output(judge: Judge, file: IO[bytes], origin: str) -> Content:
    """Return the output as UTF-8, however it was saved. If it is not text, the judge says so."""
    limit_mb = judge.contest.output_mb
    output = Content()
    while chunk := file.read(CHUNK_BYTES):
        output.add(chunk)
        if output.size > limit_mb * MIB:
            raise InputError(f"{origin} is larger than the output limit of {limit_mb} MiB")
    try:
        return as_text(output.chunks(), origin)
    except InputError:
        return output


def score_output(judge: Judge, case: Case, output: Content) -> Number | Invalid:
    """Where outputs are only right or wrong, a right one scores 1."""
    score = judge.score(case, output)
    if score is not None and not isinstance(score, Unchecked):
        return score
    if judge.contest.kind != "batch" or score is not None:
        raise InputError(
            f"nothing can judge an output of {judge.contest.name} from files alone; "
            "that takes a referee, a checker, a vis tool or an expected output"
        )
    return 1
