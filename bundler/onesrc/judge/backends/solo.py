"""A player with no tool around it."""

from dataclasses import dataclass

from onesrc.judge.backends.roles import UNDECIDED, Attempt, Finding, Unchecked
from onesrc.judge.cases import Case
from onesrc.judge.content import Content
from onesrc.judge.execution import execute
from onesrc.judge.limits import Limits
from onesrc.judge.rulings import reported_score
from onesrc.judge.system import Launch
from onesrc.rules import Invalid


class Solo:
    """Gives the player the whole input, and waits for it to exit."""

    def run(self, launch: Launch, case: Case, limits: Limits) -> Attempt:
        return Attempt.in_one_turn(case, execute(launch, case.input, limits), UNDECIDED)


@dataclass(frozen=True)
class OwnScore:
    """Believes a `Score = N` line on stderr. It is the last resort of a scored contest."""

    minimising: bool
    is_checked: bool  # Whether a checker has accepted the output before.

    def score(self, case: Case, output: Content, stderr: str) -> Finding:
        score = reported_score(stderr, self.minimising)
        if score is None or isinstance(score, Invalid) or self.is_checked:
            return score
        return Unchecked("the score is the player's own", score)
