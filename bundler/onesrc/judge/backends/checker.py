"""A checker, as oj and testlib run one: `checker INPUT ACTUAL EXPECTED`; or as Kattis does."""

import os
from dataclasses import dataclass

from onesrc.judge.backends.roles import UNDECIDED, Finding, Score, Unchecked
from onesrc.judge.cases import Case
from onesrc.judge.content import ABRIDGED_BYTES, Content
from onesrc.judge.errors import JudgeError
from onesrc.judge.player import scratch_folder
from onesrc.judge.rulings import ruling
from onesrc.judge.tools import Tool
from onesrc.rules import Invalid

_NEEDS_ANSWER = "the checker needs an answer file, and this case has none"
_MAY_NEED_ANSWER = "this case has no answer file; the checker may need one"


@dataclass(frozen=True)
class Checker:
    tool: Tool
    minimising: bool
    needs_score: bool  # Then an output that it accepts without one goes on to the next scorer.

    def score(self, case: Case, output: Content, stderr: str) -> Finding:
        score = self._ask(case, output) if case.expected else self._ask_blind(case, output)
        return UNDECIDED if score is None and self.needs_score else score

    def _ask(self, case: Case, output: Content) -> Score:
        tool = self.tool
        on_stdin = tool.places_files and not tool.names("{output}")
        with scratch_folder() as folder:
            ready = tool.on_case(folder, case, Content() if on_stdin else output)
            done = ready.run(folder, output if on_stdin else None, may_fail=True)
            said = f"{done.output.abridged(ABRIDGED_BYTES)}\n{done.stderr}"
            said = said.replace(f"{folder}{os.sep}", "")  # So that two runs can say the same.
            return ruling(
                "checker",
                done.end,
                said,
                folder,
                scored=self.needs_score,
                minimising=self.minimising,
            )

    def _ask_blind(self, case: Case, output: Content) -> Score | Unchecked:
        """With no answer it gets an empty file, which is enough for many checkers.

        To learn whether this is one of them, it is asked again with another answer.
        """
        score = self._try(case, output)
        if isinstance(score, JudgeError):
            if isinstance(self._try(case.with_expected(output), output), JudgeError):
                raise JudgeError(f"{score}\n{_MAY_NEED_ANSWER}") from score
            raise JudgeError(f"{_NEEDS_ANSWER}\n{score}") from score
        if isinstance(score, Invalid):
            other = self._try(case.with_expected(output), output)
            # Other words show that it has read the answer, unless its words always vary.
            if not isinstance(other, Invalid) or (
                str(other) != str(score) == str(self._try(case, output))
            ):
                raise JudgeError(f"{_NEEDS_ANSWER}; add NAME.out, or set `reference`")
            return Invalid(f"{score}\n{_MAY_NEED_ANSWER}")
        if score is None and not self.needs_score:
            unlike = Content([b"-1234567 "])
            for chunk in output.chunks():
                unlike.add(chunk)
            if isinstance(self._try(case.with_expected(unlike), output), Invalid | JudgeError):
                return Unchecked("the checker reads an answer file, and this case has none")
        return score

    def _try(self, case: Case, output: Content) -> Score | JudgeError:
        try:
            return self._ask(case, output)
        except JudgeError as error:
            return error
