"""What the backends that run other people's programs share: how to start one, and read it."""

import os
import re
from pathlib import Path

from onesrc.errors import InputError
from onesrc.judge.cases import Case
from onesrc.judge.errors import JudgeError
from onesrc.judge.execution import Execution, execute
from onesrc.judge.limits import TOOL_SECONDS, Limits
from onesrc.judge.player import buffered_environment, scratch_folder
from onesrc.judge.record import Number, as_number
from onesrc.judge.system import Launch, printed_text
from onesrc.rules import Invalid
from onesrc.workspace.commands import Command
from onesrc.workspace.encoding import decode_text
from onesrc.workspace.text import last_lines

TOOL_MEMORY_MB = 16 * 1024

_SCORE = re.compile(
    r"^[ \t]*Score[ \t]*=[ \t]*(-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)\s*?$", re.MULTILINE
)
_TESTLIB_FAIL = 3
_TRACEBACK = "Traceback (most recent call last):"
# In a Python checker, most exceptions are its way of rejecting an output. These cannot be.
_BROKEN_SCRIPT = re.compile(r"(Syntax|Indentation|Tab|Import|ModuleNotFound|Name)Error\b")


def tool_launch(role: str, command: Command, folder: Path) -> Launch:
    # Python would only exit with status 2, which from a checker means a wrong answer.
    for word in command[1:2]:
        if word.endswith(".py") and os.path.isabs(word) and not os.path.isfile(word):
            raise InputError(f"the {role} {word} does not exist")
    return Launch(command, str(folder), buffered_environment())


def run_tool(
    role: str,
    command: Command,
    folder: Path,
    input_text: str = "",
    *,
    may_fail: bool = False,
    seconds: int = TOOL_SECONDS,
) -> Execution:
    """Run a judge's helper. Only with `may_fail` is an exit status other than 0 returned."""
    limits = Limits(time_ms=seconds * 1000, memory_mb=TOOL_MEMORY_MB, output_mb=1024)
    done = execute(tool_launch(role, command, folder), input_text, limits)
    if done.failure and not (may_fail and done.failure[0] == "RE"):
        said = last_lines(done.stderr or printed_text(done.output))
        raise JudgeError(f"the {role} failed: {done.failure[1]}\n{said}".rstrip())
    return done


def case_files(folder: Path, case: Case, output: bytes) -> tuple[str, str, str]:
    """Write INPUT, ACTUAL and EXPECTED, in the order that oj and testlib pass them."""
    paths = folder / "input.txt", folder / "output.txt", folder / "expected.txt"
    contents = case.input.encode(), output, (case.expected or "").encode()
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes(content)
    return str(paths[0]), str(paths[1]), str(paths[2])


def rejection(role: str, code: int | None, said: str) -> str | None:
    """Read a checker's or an interactor's exit status: why it rejects the output, if it does."""
    if code == 0:
        return None
    last = last_lines(said, 1)
    if (code == _TESTLIB_FAIL and last.startswith("FAIL")) or _BROKEN_SCRIPT.match(last):
        raise JudgeError(f"the {role} failed:\n{last_lines(said)}")
    reason = last if _TRACEBACK in said else last_lines(said, 3)
    return f"the {role} says: {reason}" if reason else f"the {role} rejected it"


def printed_by(role: str, command: Command, input_text: str = "") -> str:
    """Return what a generator or a reference solution prints."""
    with scratch_folder() as folder:
        done = run_tool(role, command, folder, input_text)
    return decode_text(done.output, f"the {role}'s output")


def reported_score(said: str, minimising: bool) -> Number | Invalid | None:
    """Read the last `Score = N` line.

    AtCoder's tools report an invalid output as a message and a score of 0. So 0 is a score only
    when nothing else is said, and never when it would be the best of all.
    """
    found = _SCORE.findall(said)
    score = as_number(found[-1]) if found else None
    if not isinstance(score, Number):
        return None
    reason = remarks(said)
    if score == 0 and (reason or minimising):
        return Invalid(reason or "Score = 0, which stands for an invalid output")
    return score


def remarks(said: str) -> str:
    """Return the end of what a tool said, apart from its `Score = N` lines."""
    return last_lines(_SCORE.sub("", said), 3)
