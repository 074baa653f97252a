"""A player with no tool around it."""

from dataclasses import dataclass

from onesrc.judge.backends.roles import UNDECIDED, Attempt, Score
from onesrc.judge.cases import Case
from onesrc.judge.execution import execute
from onesrc.judge.limits import Limits
from onesrc.judge.system import Launch
from onesrc.judge.tools import reported_score


class Solo:
    """Gives the player the whole input, and waits for it to exit."""

    def run(self, launch: Launch, case: Case, limits: Limits) -> Attempt:
        return Attempt.in_one_turn(case, execute(launch, case.input, limits), UNDECIDED)


@dataclass(frozen=True)
class OwnScore:
    """Believes a `Score = N` line on stderr. It is the last resort of a scored contest."""

    minimising: bool

    def score(self, case: Case, output: bytes, stderr: str) -> Score:
        return reported_score(stderr, self.minimising)
