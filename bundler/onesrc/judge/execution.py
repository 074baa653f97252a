"""Run a program once, from a whole input to its exit."""

import tempfile
import time
from dataclasses import dataclass

from onesrc.judge.errors import JudgeError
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
from onesrc.judge.system import MIB, Exit, Launch, this_system


@dataclass(frozen=True)
class Execution:
    output: bytes
    stderr: str
    ms: float
    end: Exit
    failure: Failure | None  # What went wrong, the output apart.


def execute(launch: Launch, input_text: str, limits: Limits, *, tester: bool = False) -> Execution:
    """With `tester`, the program starts the player itself, and its own time is not charged."""
    # A file, as on the real judges: programs size their one read by `os.fstat(0)`.
    with tempfile.TemporaryFile() as stdin:
        stdin.write(input_text.encode())
        stdin.seek(0)
        with this_system().start(
            launch, memory_mb=limits.memory_mb, stderr_cap=RUN_STDERR_BYTES, stdin=stdin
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
    return Execution(output, process.stderr.take(), ms, end, failure)


def tool_seconds(limits: Limits) -> float:
    """Return how long a tool may take when it has to wait for a player, on a busy machine too."""
    return TOOL_SECONDS + 20 * limits.time_ms / 1000
