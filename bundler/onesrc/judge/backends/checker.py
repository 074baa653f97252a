"""A checker, as oj and testlib run one: `checker INPUT ACTUAL EXPECTED`."""

from dataclasses import dataclass

from onesrc.judge.backends.roles import UNDECIDED, Score, Undecided
from onesrc.judge.cases import Case
from onesrc.judge.player import scratch_folder
from onesrc.judge.system import printed_text
from onesrc.judge.tools import case_files, rejection, reported_score, run_tool
from onesrc.rules import Invalid
from onesrc.workspace.commands import Command


@dataclass(frozen=True)
class Checker:
    command: Command
    minimising: bool
    needs_score: bool  # Then an output that it accepts without one goes on to the next scorer.

    def score(self, case: Case, output: bytes, stderr: str) -> Score | Undecided:
        with scratch_folder() as folder:
            command = (*self.command, *case_files(folder, case, output))
            done = run_tool("checker", command, folder, may_fail=True)
        said = printed_text(done.output) + done.stderr
        if reason := rejection("checker", done.end.code, said):
            return Invalid(reason)
        score = reported_score(said, self.minimising)
        return UNDECIDED if score is None and self.needs_score else score
