"""Run the players that a tester or a referee asks for, and carry what they say to it.

`system/doors.py` explains how. Each player is measured and limited as if no tool were there.
"""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace

from onesrc.judge.content import Content
from onesrc.judge.counters import Counters
from onesrc.judge.errors import JudgeError
from onesrc.judge.limits import Failure, Limits, memory_failure, output_failure
from onesrc.judge.system import MIB, Capture, Door, Launch, Process, StandIn, this_system
from onesrc.judge.tools import TOOL_MEMORY_MB
from onesrc.judge.transcript import Transcript

MOST_INPUT_MB = 256
TICK_SECONDS = 0.02


class Visit:
    """One run of a player, which the tool knows as its stand-in."""

    def __init__(self, stand_in: StandIn, process: Process) -> None:
        self.stand_in, self.process = stand_in, process
        self.input_ended_at = 0.0  # When the tool closed its input.
        self._has_left = False

    def pass_on_exit(self) -> None:
        """Let the tool see that the player has ended."""
        if (end := self.process.exit) and not self._has_left:
            self._has_left = True
            self.stand_in.exit_as(1 if end.code is None else end.code)


class Guest:
    """A player, with the command for a tool to start. Most tools do so once."""

    def __init__(
        self,
        launch: Launch,
        limits: Limits,
        transcript: Transcript,
        stderr_bytes: int,
        cleanup: ExitStack,
    ) -> None:
        self.limits, self.transcript, self.counters = limits, transcript, Counters()
        self.stderr = Capture(stderr_bytes, self.counters.add)
        self.visits: list[Visit] = []
        self.door = cleanup.enter_context(this_system().door())
        self._launch, self._cleanup = launch, cleanup

    def admit(self) -> None:
        """Start the player for each stand-in that has arrived."""
        while stand_in := self.door.admit():
            self._cleanup.callback(stand_in.close)
            stdin = None
            if stand_in.reads_file:  # Then so does the player, which may ask for its size.
                stdin = self._cleanup.enter_context(Content([bytes(stand_in.received)]).opened())
            process = this_system().start(
                replace(self._launch, argv=(*self._launch.argv, *stand_in.arguments)),
                memory_mb=self.limits.memory_mb,
                stack_mb=self.limits.stack_mb,
                stderr=self.stderr,
                stdin=stdin,
            )
            self.visits.append(Visit(stand_in, self._cleanup.enter_context(process)))

    def carry(self) -> None:
        """Pass on what each side has printed. Exits and ends of input are left to the caller."""
        transcript = self.transcript
        for visit in self.visits:
            stand_in, process = visit.stand_in, visit.process
            transcript.carry_output(process.output, stand_in.send)
            transcript.carry_input(stand_in.received, process.send)
            if transcript.input_bytes > MOST_INPUT_MB * MIB:
                raise JudgeError(f"a player was sent more than {MOST_INPUT_MB} MiB")
            if stand_in.input_ended and not visit.input_ended_at:
                visit.input_ended_at = time.perf_counter()

    def excess(self) -> Failure | None:
        """Return the limit on memory or output that it has broken, if any."""
        for visit in self.visits:
            if (end := visit.process.exit) and (failure := memory_failure(end, self.limits)):
                return failure
        return output_failure(self.transcript.output_bytes, self.limits)

    def stop(self) -> None:
        for visit in self.visits:
            visit.process.stop()
        self.carry()


def tick(role: str, tool: Process, guests: Sequence[Guest], printed: Content) -> None:
    """Wait a moment for anything to happen. What the tool itself prints is added to `printed`."""
    processes = [tool]
    beside: list[Door | StandIn] = []
    for guest in guests:
        beside.append(guest.door)
        for visit in guest.visits:
            processes.append(visit.process)
            beside.append(visit.stand_in)
    this_system().pump(processes, TICK_SECONDS, beside)
    if tool.output:
        printed.add(tool.output)
        tool.output.clear()
    if printed.size > 4 * MOST_INPUT_MB * MIB:
        raise JudgeError(f"the {role} printed more than {4 * MOST_INPUT_MB} MiB")
    if tool.exit and tool.exit.memory > TOOL_MEMORY_MB * MIB:
        raise JudgeError(f"the {role} used more than {TOOL_MEMORY_MB} MiB")
    for guest in guests:
        guest.admit()
