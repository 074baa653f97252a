"""The judge of one contest: it puts a player through the backends, and writes the record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from onesrc.errors import InputError
from onesrc.judge.backends.choose import Backends, choose_backends, nothing_in
from onesrc.judge.backends.referee import PythonReferee, python_referee
from onesrc.judge.backends.roles import Attempt, Score, Undecided
from onesrc.judge.cases import Case
from onesrc.judge.limits import Failure, Limits
from onesrc.judge.player import Player, command_digest, hash_parts
from onesrc.judge.record import Data, Number, Record, SeatResult, Turn, tagged_data
from onesrc.judge.system import MIB
from onesrc.rules import Game, Invalid, Problem
from onesrc.workspace import Contest
from onesrc.workspace.contests import Objective, SettingValue
from onesrc.workspace.text import did_you_mean


@dataclass(frozen=True)
class Judge:
    """Make one with `Judge.of`. It pickles, holds no process and is safe in any thread."""

    contest: Contest  # Its settings are checked, with the defaults filled in.
    objective: Objective
    limits: Limits  # Those of the real judge.
    backends: Backends
    python_referee: PythonReferee | None

    @classmethod
    def of(cls, contest: Contest, settings: Mapping[str, SettingValue] | None = None) -> Self:
        """`settings`, as values or as text, override those in contest.toml."""
        contest, referee = _configured(contest, settings or {})
        rules = referee.rules if referee else None
        objective = contest.objective
        if isinstance(rules, Problem) and rules.objective != "correct":
            objective = rules.objective
        backends = choose_backends(contest, referee, minimising=objective == "min")
        return cls(contest, objective, _limits(contest, rules), backends, referee)

    @property
    def referee(self) -> Problem | Game | None:
        return self.python_referee.rules if self.python_referee else None

    @property
    def is_game(self) -> bool:
        """Whether to call `play`, or else `run_case` and `run_seed`."""
        return self.backends.is_game

    @property
    def can_generate(self) -> bool:
        return self.backends.can_generate

    @property
    def digest(self) -> str:
        """A hash of whatever makes inputs and judges outputs, as the files are now.

        Settings and limits are not in it. Stored results are found by it, so its recipe is part of
        the store's format.
        """
        contest = self.contest
        code = self.python_referee.code if self.python_referee else []
        hashes = [command and command_digest(command) for command in contest.commands]
        compared_by = contest.comparison, contest.tolerance, self.objective
        facts = contest.kind, type(self.referee).__name__, *compared_by, hashes
        return hash_parts([*code, repr(facts).encode()])

    def generate(self, seed: int) -> str:
        """Return the input for a seed; for a game, the first seat's first prompt."""
        return self.backends.inputs.generate(seed)

    def can_check(self, case: Case) -> bool:
        """Say whether anything can tell a right output from a wrong one."""
        return case.expected is not None or not self.backends.needs_answer

    def score(self, case: Case, output: bytes, stderr: str = "") -> Score:
        """Judge an output."""
        case = self.backends.with_answer(case)
        for scorer in self.backends.scorers:
            if not isinstance(score := scorer.score(case, output, stderr), Undecided):
                return score
        return None

    def run_seed(self, player: Player, seed: int, limits: Limits | None = None) -> Record:
        return self.run_case(player, Case(f"seed-{seed}", self.generate(seed), seed=seed), limits)

    def run_case(self, player: Player, case: Case, limits: Limits | None = None) -> Record:
        """Judge one run. Whatever the player does, the answer is a record."""
        with player.launch() as launch:
            attempt = self.backends.runner.run(launch, case, limits or self.limits)
        failure, score = self._assess(case, attempt)
        done = attempt.execution
        unchecked = "" if self.can_check(case) else "not checked: there is no expected output"
        result = SeatResult(
            player.name,
            *(failure or ("AC", unchecked)),
            score=score,
            ms=round(done.ms, 3),
            memory_mb=round(done.end.memory / MIB, 1),
            data=tagged_data(done.stderr),
            digest=player.digest,
        )
        features = self.backends.features(case.input)
        return self._record(case.name, case.seed, (result,), attempt.turns, "", features)

    def _assess(self, case: Case, attempt: Attempt) -> tuple[Failure | None, Number | None]:
        """A broken limit or a crash comes first, then the runner's score, then the scorers'."""
        done, score = attempt.execution, attempt.score
        if done.failure:
            return done.failure, None
        if isinstance(score, Undecided):
            score = self.score(case, done.output, done.stderr)
        if isinstance(score, Invalid):
            return ("WA", str(score)), None
        if score is None and self.contest.kind == "scored":
            keys = "referee, vis, tester or checker"
            raise InputError(nothing_in(self.contest, "gave a score", keys))
        return None, score

    def check_seats(self, count: int) -> None:
        """Raise `InputError` unless this is a game that `count` players can play."""
        self.backends.host.check_seats(count)

    def play(
        self, players: Sequence[Player], seed: int, limits: Sequence[Limits] | None = None
    ) -> Record:
        """Play one game. `players` and `limits` are by seat."""
        self.check_seats(len(players))
        limits = limits or [self.limits] * len(players)
        results, turns, outcome = self.backends.host.play(players, seed, limits)
        return self._record(f"seed-{seed}", seed, results, turns, outcome.summary, outcome.data)

    def _record(
        self,
        case: str,
        seed: int | None,
        results: tuple[SeatResult, ...],
        turns: tuple[Turn, ...],
        summary: str,
        data: Data,
    ) -> Record:
        contest, settings = self.contest, dict(self.contest.settings)
        kind = "game" if self.is_game else contest.kind
        return Record(
            contest.name, kind, case, seed, contest.referee, settings, results, turns, summary, data
        )


def _configured(
    contest: Contest, settings: Mapping[str, SettingValue]
) -> tuple[Contest, PythonReferee | None]:
    """A Python referee declares its settings. Without one, those in contest.toml are all."""
    changed = replace(contest, settings={**contest.settings, **settings})
    if contest.referee:
        referee = python_referee(changed, contest.referee)
        return referee.contest, referee
    for name in settings.keys() - contest.settings.keys():
        hint = did_you_mean(name, contest.settings)
        raise InputError(f"{contest.name} has no setting {name!r}{hint}")
    return changed, None


def _limits(contest: Contest, rules: Problem | Game | None) -> Limits:
    usual = rules if isinstance(rules, Game) else Game
    return Limits(
        contest.time_ms,
        contest.first_turn_ms or usual.first_ms,
        contest.turn_ms or usual.turn_ms,
        contest.memory_mb,
        contest.output_mb,
        contest.target.clock,
    )
