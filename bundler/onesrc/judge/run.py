"""Run a program once, from a whole input to its exit."""

import os
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from onesrc.errors import InputError
from onesrc.judge.limits import (
    OVERRUN,
    RUN_STDERR_BYTES,
    TOOL_SECONDS,
    Failure,
    Limits,
    Stopwatch,
    memory_failure,
    output_failure,
    run_failure,
)
from onesrc.judge.player import buffered_environment
from onesrc.judge.process import MIB, Exit, JudgeError, Launch, Process, decode
from onesrc.workspace.contests import Command

TOOL_MEMORY_MB = 16 * 1024
_QUOTED_LINES = 12


@dataclass(frozen=True)
class Run:
    output: bytes
    stderr: str
    ms: float
    end: Exit
    failure: Failure | None  # What went wrong, the output apart.


def run(launch: Launch, input_text: str, limits: Limits, *, tester: bool = False) -> Run:
    """With `tester`, the program starts the player itself, and its own time is not charged."""
    # A file, as on the real judges: programs size their one read by `os.fstat(0)`.
    with tempfile.TemporaryFile() as stdin:
        stdin.write(input_text.encode())
        stdin.seek(0)
        with Process(
            launch, memory_mb=limits.memory_mb, stderr_cap=RUN_STDERR_BYTES, stdin=stdin.fileno()
        ) as process:
            watch = Stopwatch(process, limits.clock, limits.time_ms, wrapped=tester)
            failure = None
            while process.exit is None and not failure:
                if not watch.wait(OVERRUN):
                    failure = watch.timeout("finish")
                elif tester and time.monotonic() - process.started > tool_seconds(limits):
                    raise JudgeError(f"the tester did not end in {tool_seconds(limits):.0f} s")
                failure = failure or output_failure(len(process.output), limits)
            end = process.stop()
    ms = watch.ms()
    failure = (
        memory_failure(end, limits)
        or failure
        or output_failure(len(process.output), limits)
        or run_failure(end, ms, limits)
    )
    output = bytes(process.output[: limits.output_mb * MIB])
    return Run(output, process.stderr.take(), ms, end, failure)


def tool_seconds(limits: Limits) -> float:
    """Return how long a tool may take when it has to wait for a player, on a busy machine too."""
    return TOOL_SECONDS + 20 * limits.time_ms / 1000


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
) -> Run:
    """Run a judge's helper. Only with `may_fail` is an exit status other than 0 returned."""
    limits = Limits(time_ms=seconds * 1000, memory_mb=TOOL_MEMORY_MB, output_mb=1024)
    done = run(tool_launch(role, command, folder), input_text, limits)
    if done.failure and not (may_fail and done.failure[0] == "RE"):
        said = last_lines(done.stderr or decode(done.output))
        raise JudgeError(f"the {role} failed: {done.failure[1]}\n{said}".rstrip())
    return done


def last_lines(text: str, count: int = _QUOTED_LINES) -> str:
    return "\n".join(line[:300] for line in text.strip().split("\n")[-count:])
