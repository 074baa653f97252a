"""Judge an output by the expected one: stored beside the case, or printed by a reference."""

import codecs
from dataclasses import dataclass
from itertools import chain

from onesrc.judge.backends.roles import UNDECIDED, Finding
from onesrc.judge.cases import Case
from onesrc.judge.comparison import Rules, difference
from onesrc.judge.content import Content, as_text
from onesrc.judge.tools import Tool
from onesrc.rules import Invalid


@dataclass(frozen=True)
class ReferenceSolution:
    tool: Tool

    def with_answer(self, case: Case) -> Case:
        if case.expected is not None:
            return case
        printed = self.tool.printed(case.input)
        return case.with_expected(as_text(printed.chunks(), "the reference's output"))


class Utf8Only:
    """Rejects an output that is not text, so that every later scorer may decode it."""

    def score(self, case: Case, output: Content, stderr: str) -> Finding:
        decoder, end = codecs.getincrementaldecoder("utf-8")(), 0
        for chunk in chain(output.chunks(), [b""]):
            end += len(chunk)
            try:
                decoder.decode(chunk, final=not chunk)
            except UnicodeDecodeError as error:
                line = output.line_at(end - len(error.object) + error.start)[0]
                byte = error.object[error.start]
                return Invalid(f"line {line}: the output is not UTF-8 (byte {byte:#x})")
        return UNDECIDED


@dataclass(frozen=True)
class ExpectedOutput:
    rules: Rules

    def score(self, case: Case, output: Content, stderr: str) -> Finding:
        return UNDECIDED if case.expected is None else difference(output, case.expected, self.rules)
