"""The judge of one contest: it picks the referee or the tools that contest.toml names."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, Self

from onesrc.errors import InputError
from onesrc.judge import answers, brutaltester, game, tools
from onesrc.judge.cases import Case, input_folders, read_input
from onesrc.judge.comparison import difference
from onesrc.judge.interaction import interact
from onesrc.judge.limits import FAILED_OUTPUT_BYTES, Failure, Limits
from onesrc.judge.player import Player, command_digest, digest_of, scratch_folder
from onesrc.judge.process import MIB, Launch, decode
from onesrc.judge.record import Data, Number, Record, Result, Turn, tagged_data
from onesrc.judge.referees import blaming_referee, load_referee, referee_code, referee_source
from onesrc.judge.run import Run, run, tool_launch
from onesrc.rules import Game, Invalid, Problem, State
from onesrc.workspace import Contest
from onesrc.workspace.contests import CONTEST_FILE, Setting
from onesrc.workspace.text import did_you_mean

_BRUTALTESTER_PLAYERS = range(1, 9)

Score = Number | Invalid | None  # None for an accepted output that has no score.


@dataclass(frozen=True)
class Judge:
    """Make one with `Judge.of`. It pickles, holds no process and is safe in any thread."""

    contest: Contest
    settings: Mapping[str, Setting]  # Checked, with the defaults filled in.
    source: str | None  # The text of a referee named by file, so that it travels too.

    @classmethod
    def of(cls, contest: Contest, settings: Mapping[str, Setting] | None = None) -> Self:
        """`settings`, as values or as text, override those in contest.toml."""
        given = {**contest.settings, **(settings or {})}
        if contest.referee is None:
            for name in given.keys() - contest.settings.keys():
                hint = did_you_mean(name, contest.settings)
                raise InputError(f"{contest.name} has no setting {name!r}{hint}")
            return cls(contest, given, None)
        source = referee_source(contest.referee)
        with blaming_referee():
            return cls(contest, load_referee(contest.referee, source).configure(given), source)

    @property
    def referee(self) -> Problem | Game | None:
        return load_referee(self.contest.referee, self.source) if self.contest.referee else None

    @property
    def is_game(self) -> bool:
        """Whether to call `play`, or else `run_case` and `run_seed`."""
        return self.contest.kind == "game" or isinstance(self.referee, Game)

    @property
    def objective(self) -> Literal["min", "max"]:
        referee = self.referee
        if isinstance(referee, Problem) and referee.objective != "correct":
            return referee.objective
        return self.contest.objective

    @property
    def limits(self) -> Limits:
        """The limits of the real judge."""
        contest, referee = self.contest, self.referee
        usual = referee if isinstance(referee, Game) else Game
        return Limits(
            contest.time_ms,
            contest.first_turn_ms or usual.first_ms,
            contest.turn_ms or usual.turn_ms,
            contest.memory_mb,
            contest.output_mb,
            contest.target.clock,
        )

    @property
    def digest(self) -> str:
        """A hash of whatever makes inputs and judges outputs. Settings and limits are not in it."""
        c, referee = self.contest, self.referee
        code = referee_code(c.referee, self.source) if c.referee else []
        commands = c.checker, c.interactor, c.generator, c.reference, c.brutaltester
        hashes = [each and command_digest(each) for each in (*commands, c.gen, c.vis, c.tester)]
        facts = c.kind, type(referee).__name__, c.comparison, c.tolerance, self.objective, hashes
        return digest_of([*code, repr(facts).encode()])

    @property
    def can_generate(self) -> bool:
        contest = self.contest
        return bool(contest.generator or contest.gen or self.referee or contest.interactor)

    def generate(self, seed: int) -> str:
        """Return the input for a seed; for a game, the first seat's first prompt."""
        contest, referee = self.contest, self.referee
        if contest.generator:
            return tools.generated_input(contest.generator, seed)
        if isinstance(referee, Problem):
            with blaming_referee():
                text = referee.generate(seed, self._rules_settings())
            return answers.checked(text, str, "the text of an input")
        if isinstance(referee, Game):
            self.check_seats(contest.players)
            state = self._start(referee, seed, contest.players)
            with blaming_referee():
                return next(iter(answers.checked_prompts(state, contest.players).values()), "")
        if contest.gen:
            return tools.atcoder_input(contest.gen, seed)
        for folder in input_folders(contest):
            if (path := folder / f"{seed:04}.txt").is_file():
                return read_input(path)
        if contest.interactor:  # It deals its own case from the seed.
            return f"{seed}\n"
        raise self._lacks("makes an input from a seed", "referee, generator or gen")

    def run_seed(self, player: Player, seed: int, limits: Limits | None = None) -> Record:
        return self.run_case(player, Case(f"seed-{seed}", self.generate(seed), seed=seed), limits)

    def run_case(self, player: Player, case: Case, limits: Limits | None = None) -> Record:
        """Judge one run. Whatever the player does, the answer is a record."""
        contest, limits = self.contest, limits or self.limits
        self._refuse_game()
        score: Score = None
        with player.launch() as launch:
            if contest.interactor:
                done, turns, said = interact(launch, contest.interactor, case, limits)
                score = tools.reported_score(said, self.objective == "min")
            else:
                done, score = self._run(launch, case, limits)
                output = done.output[:FAILED_OUTPUT_BYTES] if done.failure else done.output
                turns = (Turn(0, 0, case.input, decode(output), done.stderr, round(done.ms, 3)),)
        failure: Failure | None = done.failure
        if not failure and isinstance(score, Invalid):
            failure = "WA", str(score)
        if not failure and score is None and contest.kind == "scored":
            raise self._lacks("gave a score", "referee, vis, tester or checker")
        unchecked = "" if self.can_check(case) else "not checked: there is no expected output"
        result = Result(
            player.name,
            *(failure or ("AC", unchecked)),
            score=None if failure or isinstance(score, Invalid) else score,
            ms=round(done.ms, 3),
            memory_mb=round(done.end.memory / MIB, 1),
            data=tagged_data(done.stderr),
            digest=player.digest,
        )
        return self._record(case.name, case.seed, (result,), turns, "", self._features(case))

    def score(self, case: Case, output: bytes, stderr: str = "") -> Score:
        """Judge an output. With no other scorer, a `Score = N` line in `stderr` is believed."""
        contest, referee, minimising = self.contest, self.referee, self.objective == "min"
        self._refuse_game()
        scored = contest.kind == "scored"
        if case.expected is None and contest.reference and not scored:
            case = replace(
                case, expected=tools.printed_by("reference", contest.reference, case.input)
            )
        if contest.checker:
            failure, said = tools.check(contest.checker, case, output)
            checked = Invalid(failure[1]) if failure else tools.reported_score(said, minimising)
            if checked is not None or not scored:
                return checked
        try:
            text = output.decode()
        except UnicodeDecodeError as error:
            line = output.count(b"\n", 0, error.start) + 1
            return Invalid(f"line {line}: the output is not UTF-8 (byte {output[error.start]:#x})")
        if case.expected is not None and not scored:
            found = difference(text, case.expected, contest.comparison, contest.tolerance)
            return None if found is None else Invalid(found)
        if isinstance(referee, Problem):
            with blaming_referee():
                score = answers.checked_score(referee.score(case.input, text))
            return score if scored or isinstance(score, Invalid) else None
        if contest.vis:
            return tools.atcoder_score(contest.vis, case, output, minimising)
        return tools.reported_score(stderr, minimising) if scored else None

    def check_seats(self, count: int) -> None:
        """Raise `InputError` unless this is a game that `count` players can play."""
        name, referee = self.contest.name, self.referee
        if not self.is_game:
            raise InputError(f"{name} is not a game; judge it with `onesrc test {name}`")
        if not isinstance(referee, Game) and not self.contest.brutaltester:
            raise self._lacks("referees a game", "referee (a Game) or brutaltester")
        allowed = referee.players if isinstance(referee, Game) else _BRUTALTESTER_PLAYERS
        if count not in allowed:
            wanted = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else f"{allowed[0]}"
            raise InputError(f"{name} takes {wanted} players, not {count}")

    def play(
        self, players: Sequence[Player], seed: int, limits: Sequence[Limits] | None = None
    ) -> Record:
        """Play one game. `players` and `limits` are by seat."""
        contest, referee = self.contest, self.referee
        self.check_seats(len(players))
        if isinstance(referee, Game):
            state = self._start(referee, seed, len(players))
            limits = limits or [self.limits] * len(players)
            results, turns, outcome = game.play(state, players, limits)
        else:
            command = contest.brutaltester or ()
            results, turns, outcome = brutaltester.play(command, players, seed, self.settings)
        return self._record(f"seed-{seed}", seed, results, turns, outcome.summary, outcome.data)

    def _start(self, referee: Game, seed: int, players: int) -> State:
        with blaming_referee():
            return answers.checked_state(referee.start(seed, players, self._rules_settings()))

    def _run(self, launch: Launch, case: Case, limits: Limits) -> tuple[Run, Score]:
        """Run the player alone, or inside AtCoder's tester, and judge what comes out."""
        contest = self.contest
        if contest.tester and not contest.referee:
            with scratch_folder() as folder:
                command = (*contest.tester, *tools.launcher(launch, folder / "player.sh"))
                tester = replace(
                    tool_launch("tester", command, folder), environment=launch.environment
                )
                done = run(tester, case.input, replace(limits, clock="cpu"), tester=True)
            score = tools.reported_score(done.stderr, self.objective == "min")
            if score is not None or done.failure:
                return done, score
        elif contest.kind == "interactive":
            raise self._lacks("talks to the player", "interactor, tester or referee (a Game)")
        else:
            done = run(launch, case.input, limits)
        return done, None if done.failure else self.score(case, done.output, done.stderr)

    def can_check(self, case: Case) -> bool:
        """Say whether anything can tell a right output from a wrong one."""
        c = self.contest
        checks = c.checker or c.referee or c.reference or c.vis or c.tester
        return c.kind != "batch" or case.expected is not None or bool(checks or c.interactor)

    def _features(self, case: Case) -> Data:
        if isinstance(referee := self.referee, Problem):
            # A case with an expected output may lie outside the referee's bounds.
            with suppress(InputError), blaming_referee():
                return answers.checked_figures(referee.features(case.input))
        return {}

    def _rules_settings(self) -> dict[str, int | str]:
        return {name: v for name, v in self.settings.items() if isinstance(v, int | str)}

    def _record(
        self,
        case: str,
        seed: int | None,
        results: tuple[Result, ...],
        turns: tuple[Turn, ...],
        summary: str,
        data: Data,
    ) -> Record:
        contest, settings = self.contest, dict(self.settings)
        kind = "game" if self.is_game else contest.kind
        return Record(
            contest.name, kind, case, seed, contest.referee, settings, results, turns, summary, data
        )

    def _refuse_game(self) -> None:
        if self.is_game:
            raise InputError(f"{self.contest.name} is a game; play it with `onesrc match`")

    def _lacks(self, job: str, keys: str) -> InputError:
        return InputError(f"nothing in {self.contest.folder / CONTEST_FILE} {job}; set {keys}")
