"""The `tools/` folder of an AtCoder heuristic contest: gen, tester and vis."""

from dataclasses import dataclass, replace
from pathlib import Path

from onesrc.judge.backends.roles import UNDECIDED, Attempt, Finding, Score
from onesrc.judge.cases import Case
from onesrc.judge.content import ABRIDGED_BYTES, Content, file_chunks
from onesrc.judge.counters import Counters
from onesrc.judge.errors import JudgeError
from onesrc.judge.execution import Execution, execute
from onesrc.judge.limits import RUN_STDERR_BYTES, Limits
from onesrc.judge.player import scratch_folder
from onesrc.judge.rulings import TRACEBACK, check_ran, remarks, reported_score, tool_failure
from onesrc.judge.system import Capture, Launch, SideStream, this_system
from onesrc.judge.tools import TOOL_STACK_MB, Tool
from onesrc.rules import Invalid
from onesrc.workspace.files import read_text
from onesrc.workspace.text import last_lines

MAX_PICTURE_BYTES = 32 << 20


@dataclass(frozen=True)
class GenTool:
    tool: Tool

    def generate(self, seed: int) -> Content:
        seeds = Content.of(f"{seed}\n")
        with scratch_folder() as folder:
            seeds.save(folder / "seeds.txt")
            # Those of early contests read the seeds from stdin.
            self.tool.with_arguments("seeds.txt").run(folder, seeds)
            made = sorted(folder.glob("in/*.txt"))
            if not made:
                raise JudgeError("the gen tool wrote no in/0000.txt")
            return Content(file_chunks(made[0]))


@dataclass(frozen=True)
class Tester:
    """Starts the player itself and talks to it. The player is charged its own CPU time.

    The player's stderr is kept apart from the tester's, so it can neither give nor hide a score.
    """

    tool: Tool
    minimising: bool
    must_score: bool  # Whether nothing else can give the score that the contest needs.

    def run(self, launch: Launch, case: Case, limits: Limits) -> Attempt:
        counters = Counters()
        with scratch_folder() as folder:
            side = SideStream(folder / "stderr", Capture(RUN_STDERR_BYTES, counters.add))
            player = this_system().launcher(launch, folder / "player", limits.stack_mb, side)
            tester = self.tool.with_arguments(*player).launch(folder)
            own = replace(limits, clock="cpu", stack_mb=TOOL_STACK_MB)
            done = execute(tester, case.input, own, side)
            if done.end.code and not side.pid_path.exists():  # It never started the player.
                raise tool_failure("tester", done.end, done.stderr)
        player_stderr = side.capture.take()
        done, score = self._read(done, crashed=TRACEBACK in player_stderr)
        counters.finish().of_player.update(done.counters.of_player)
        stderr = "\n".join(filter(None, [player_stderr.removesuffix("\n"), done.stderr]))
        return Attempt.in_one_turn(case, replace(done, stderr=stderr, counters=counters), score)

    def _read(self, done: Execution, crashed: bool) -> tuple[Execution, Finding]:
        if done.end.broken_pipe:
            return replace(done, failure=("RE", "it ended before the tester was done")), UNDECIDED
        check_ran("tester", done.end, done.stderr)
        score = reported_score(done.stderr, self.minimising)
        if done.failure:
            return done, UNDECIDED
        if crashed and not score:
            return replace(done, failure=("RE", "it crashed under the tester")), UNDECIDED
        if score is None and self.must_score:
            raise _no_score("tester", done.stderr)
        return done, UNDECIDED if score is None else score


@dataclass(frozen=True)
class VisTool:
    tool: Tool
    minimising: bool

    def score(self, case: Case, output: Content, stderr: str) -> Score:
        with scratch_folder() as folder:
            done = self._run(folder, case, output)
        said = f"{done.stderr}\n{done.output.abridged(ABRIDGED_BYTES)}"
        if done.end.code:  # Those of early contests panic at an invalid output.
            return Invalid(remarks(said) or f"the vis tool {done.end}")
        score = reported_score(said, self.minimising)
        if score is None:
            raise _no_score("vis tool", said)
        return score

    def picture(self, case: Case, output: Content) -> str:
        """Return the HTML or SVG that it draws, if any. That markup is not to be trusted."""
        with scratch_folder() as folder:
            self._run(folder, case, output)
            drawn = [*sorted(folder.glob("*.html")), *sorted(folder.glob("*.svg"))]
            return read_text(drawn[0], MAX_PICTURE_BYTES) if drawn else ""

    def _run(self, folder: Path, case: Case, output: Content) -> Execution:
        """It writes its picture into the folder where it runs."""
        tool = self.tool
        tool = tool if tool.places_files else tool.with_arguments("{input}", "{output}")
        done = tool.on_case(folder, case, output).run(folder, may_fail=True)
        check_ran("vis tool", done.end, done.stderr)
        return done


def _no_score(role: str, said: str) -> JudgeError:
    return JudgeError(f"the {role} printed no `Score = N` line\n{last_lines(said)}".rstrip())
