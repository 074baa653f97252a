"""Judge an output by the expected one: stored beside the case, or printed by a reference."""

from dataclasses import dataclass, replace

from onesrc.judge.backends.roles import UNDECIDED, Score, Undecided
from onesrc.judge.cases import Case
from onesrc.judge.comparison import difference
from onesrc.judge.tools import printed_by
from onesrc.rules import Invalid
from onesrc.workspace.commands import Command
from onesrc.workspace.contests import Comparison


@dataclass(frozen=True)
class ReferenceSolution:
    command: Command

    def with_answer(self, case: Case) -> Case:
        if case.expected is not None:
            return case
        return replace(case, expected=printed_by("reference", self.command, case.input))


class Utf8Only:
    """Rejects an output that is not text, so that every later scorer may decode it."""

    def score(self, case: Case, output: bytes, stderr: str) -> Invalid | Undecided:
        try:
            output.decode()
        except UnicodeDecodeError as error:
            line = output.count(b"\n", 0, error.start) + 1
            return Invalid(f"line {line}: the output is not UTF-8 (byte {output[error.start]:#x})")
        return UNDECIDED


@dataclass(frozen=True)
class ExpectedOutput:
    comparison: Comparison
    tolerance: float | None

    def score(self, case: Case, output: bytes, stderr: str) -> Score | Undecided:
        if case.expected is None:
            return UNDECIDED
        found = difference(output.decode(), case.expected, self.comparison, self.tolerance)
        return None if found is None else Invalid(found)
