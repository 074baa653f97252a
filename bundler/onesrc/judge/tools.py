"""Other people's tools for one-player problems: oj's and testlib's checkers, AtCoder's programs."""

import re
import shlex
from pathlib import Path

from onesrc.judge.cases import MAX_CASE_BYTES, Case
from onesrc.judge.limits import Failure
from onesrc.judge.player import scratch_folder
from onesrc.judge.process import JudgeError, Launch, decode
from onesrc.judge.record import Number, as_number
from onesrc.judge.run import last_lines, run_tool
from onesrc.rules import Invalid
from onesrc.workspace.contests import Command
from onesrc.workspace.encoding import decode_text
from onesrc.workspace.files import read_text

_SCORE = re.compile(
    r"^[ \t]*Score[ \t]*=[ \t]*(-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)\s*?$", re.MULTILINE
)
_TESTLIB_FAIL = 3
_TRACEBACK = "Traceback (most recent call last):"
# In a Python checker, most exceptions are its way of rejecting an output. These cannot be.
_BROKEN_SCRIPT = re.compile(r"(Syntax|Indentation|Tab|Import|ModuleNotFound|Name)Error\b")


def case_files(folder: Path, case: Case, output: bytes) -> tuple[str, str, str]:
    """Write INPUT, ACTUAL and EXPECTED, in the order that oj and testlib pass them."""
    paths = folder / "input.txt", folder / "output.txt", folder / "expected.txt"
    contents = case.input.encode(), output, (case.expected or "").encode()
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes(content)
    return str(paths[0]), str(paths[1]), str(paths[2])


def rejection(role: str, code: int | None, said: str) -> Failure | None:
    """Read a checker's or an interactor's exit status."""
    if code == 0:
        return None
    last = last_lines(said, 1)
    if (code == _TESTLIB_FAIL and last.startswith("FAIL")) or _BROKEN_SCRIPT.match(last):
        raise JudgeError(f"the {role} failed:\n{last_lines(said)}")
    reason = last if _TRACEBACK in said else last_lines(said, 3)
    return "WA", f"the {role} says: {reason}" if reason else f"the {role} rejected it"


def check(checker: Command, case: Case, output: bytes) -> tuple[Failure | None, str]:
    """Return a checker's verdict, and all that it said."""
    with scratch_folder() as folder:
        command = (*checker, *case_files(folder, case, output))
        done = run_tool("checker", command, folder, may_fail=True)
    said = decode(done.output) + done.stderr
    return rejection("checker", done.end.code, said), said


def printed_by(role: str, command: Command, input_text: str = "") -> str:
    """Return what a generator or a reference solution prints."""
    with scratch_folder() as folder:
        done = run_tool(role, command, folder, input_text)
    return decode_text(done.output, f"the {role}'s output")


def generated_input(generator: Command, seed: int) -> str:
    """The seed replaces `{seed}`, or else becomes the last argument."""
    if not any("{seed}" in word for word in generator):
        generator = (*generator, "{seed}")
    return printed_by("generator", tuple(word.replace("{seed}", str(seed)) for word in generator))


def atcoder_input(gen: Command, seed: int) -> str:
    with scratch_folder() as folder:
        (folder / "seeds.txt").write_text(f"{seed}\n")
        run_tool("gen tool", (*gen, "seeds.txt"), folder, f"{seed}\n")  # Early ones read stdin.
        made = sorted(folder.glob("in/*.txt"))
        if not made:
            raise JudgeError("the gen tool wrote no in/0000.txt")
        return read_text(made[0], MAX_CASE_BYTES)


def atcoder_score(vis: Command, case: Case, output: bytes, minimising: bool) -> Number | Invalid:
    with scratch_folder() as folder:  # It writes vis.html where it runs.
        command = (*vis, *case_files(folder, case, output)[:2])
        done = run_tool("vis tool", command, folder, may_fail=True)
    said = f"{done.stderr}\n{decode(done.output)}"
    if done.end.code:  # Early ones panic at an invalid output.
        return Invalid(last_lines(_SCORE.sub("", said), 3) or f"the vis tool {done.end}")
    score = reported_score(said, minimising)
    if score is None:
        raise JudgeError(f"the vis tool printed no `Score = N` line\n{last_lines(said)}".rstrip())
    return score


def reported_score(said: str, minimising: bool) -> Number | Invalid | None:
    """Read the last `Score = N` line.

    AtCoder's tools report an invalid output as a message and a score of 0. So 0 is a score only
    when nothing else is said, and never when it would be the best of all.
    """
    found = _SCORE.findall(said)
    score = as_number(found[-1]) if found else None
    if not isinstance(score, Number):
        return None
    reason = last_lines(_SCORE.sub("", said), 3)
    if score == 0 and (reason or minimising):
        return Invalid(reason or "Score = 0, which stands for an invalid output")
    return score


def launcher(launch: Launch, script: Path) -> tuple[str, str]:
    """Return a command that starts a player from any folder, for a tool that starts it itself.

    Such tools often split a command at its spaces, so the real one goes into a script.
    """
    script.write_text(
        f"cd {shlex.quote(launch.folder)} && exec {shlex.join(launch.argv)}\n",
        encoding="utf-8",
        errors="surrogateescape",
    )
    return "sh", str(script)
