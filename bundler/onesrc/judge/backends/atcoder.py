"""The `tools/` folder of an AtCoder heuristic contest: gen, in/, tester and vis."""

from dataclasses import dataclass, replace
from pathlib import Path

from onesrc.judge.backends.roles import UNDECIDED, Attempt, InputMaker, Score
from onesrc.judge.cases import MAX_CASE_BYTES, Case, read_input
from onesrc.judge.errors import JudgeError
from onesrc.judge.execution import execute
from onesrc.judge.limits import Limits
from onesrc.judge.player import scratch_folder
from onesrc.judge.system import Launch, printed_text, this_system
from onesrc.judge.tools import case_files, remarks, reported_score, run_tool, tool_launch
from onesrc.rules import Invalid
from onesrc.workspace.commands import Command
from onesrc.workspace.files import read_text
from onesrc.workspace.text import last_lines


@dataclass(frozen=True)
class GenTool:
    command: Command

    def generate(self, seed: int) -> str:
        with scratch_folder() as folder:
            (folder / "seeds.txt").write_text(f"{seed}\n")
            # Those of early contests read the seeds from stdin.
            run_tool("gen tool", (*self.command, "seeds.txt"), folder, f"{seed}\n")
            made = sorted(folder.glob("in/*.txt"))
            if not made:
                raise JudgeError("the gen tool wrote no in/0000.txt")
            return read_text(made[0], MAX_CASE_BYTES)


@dataclass(frozen=True)
class InputFolders:
    """Inputs that were generated beforehand: that of seed 7 is 0007.txt."""

    folders: tuple[Path, ...]
    otherwise: InputMaker

    def generate(self, seed: int) -> str:
        for folder in self.folders:
            if (path := folder / f"{seed:04}.txt").is_file():
                return read_input(path)
        return self.otherwise.generate(seed)


@dataclass(frozen=True)
class Tester:
    """Starts the player itself and talks to it. The player is charged its own CPU time."""

    command: Command
    minimising: bool

    def run(self, launch: Launch, case: Case, limits: Limits) -> Attempt:
        with scratch_folder() as folder:
            command = (*self.command, *this_system().launcher(launch, folder / "player"))
            tester = replace(tool_launch("tester", command, folder), environment=launch.environment)
            done = execute(tester, case.input, replace(limits, clock="cpu"), tester=True)
        score = reported_score(done.stderr, self.minimising)
        return Attempt.in_one_turn(case, done, UNDECIDED if score is None else score)


@dataclass(frozen=True)
class VisTool:
    command: Command
    minimising: bool

    def score(self, case: Case, output: bytes, stderr: str) -> Score:
        with scratch_folder() as folder:  # It writes vis.html where it runs.
            command = (*self.command, *case_files(folder, case, output)[:2])
            done = run_tool("vis tool", command, folder, may_fail=True)
        said = f"{done.stderr}\n{printed_text(done.output)}"
        if done.end.code:  # Those of early contests panic at an invalid output.
            return Invalid(remarks(said) or f"the vis tool {done.end}")
        score = reported_score(said, self.minimising)
        if score is None:
            complaint = f"the vis tool printed no `Score = N` line\n{last_lines(said)}"
            raise JudgeError(complaint.rstrip())
        return score
