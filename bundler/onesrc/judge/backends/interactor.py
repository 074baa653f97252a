"""Run a player against an interactor, relaying between them so that there is a transcript."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from onesrc.judge.backends.roles import (
    Attempt,
    Finding,
    Score,
    Scorer,
    Unchecked,
    Undecided,
)
from onesrc.judge.cases import Case
from onesrc.judge.content import Content, file_chunks
from onesrc.judge.counters import Counters
from onesrc.judge.errors import JudgeError
from onesrc.judge.execution import Execution, tool_seconds
from onesrc.judge.limits import (
    LOOK_SECONDS,
    OVERRUN,
    RUN_STDERR_BYTES,
    Failure,
    Limits,
    Stopwatch,
    memory_failure,
    output_failure,
    run_failure,
)
from onesrc.judge.player import scratch_folder
from onesrc.judge.rulings import TRACEBACK, ruling, tool_failure
from onesrc.judge.system import MIB, Capture, Exit, Launch, Process, this_system
from onesrc.judge.tools import TOOL_MEMORY_MB, TOOL_STACK_MB, Tool, output_file
from onesrc.judge.transcript import Transcript
from onesrc.rules import Invalid

_INTERACTOR_OUTPUT_MB = 256
_LAST_WORDS_SECONDS = 2


class _Relay:
    def __init__(
        self, player: Process, interactor: Process, read: Callable[[Exit, str], Score]
    ) -> None:
        self.player, self.interactor, self._read = player, interactor, read
        self.transcript = Transcript()
        self.score: Score = None  # The interactor's ruling, once it has exited.
        self._has_ruled = self._told_of_end = False

    def carry(self) -> None:
        """Pass on what each has printed, and the end of its output once it has ended well."""
        player, interactor, transcript = self.player, self.interactor, self.transcript
        transcript.carry_output(player.output, interactor.send)
        transcript.carry_input(interactor.output, player.send)
        if transcript.input_bytes > _INTERACTOR_OUTPUT_MB * MIB:
            raise JudgeError(f"the interactor printed more than {_INTERACTOR_OUTPUT_MB} MiB")
        if player.exit is not None and player.exit.code == 0 and interactor.exit is None:
            interactor.end_input()
            self._told_of_end = True
        if interactor.exit is not None and not self.rejected():
            player.end_input()

    def rejected(self) -> Failure | None:
        """Return why the interactor has rejected the player, if it has."""
        end = self.interactor.exit
        if end is None:
            return None
        if end.memory > TOOL_MEMORY_MB * MIB:
            raise JudgeError(f"the interactor used more than {TOOL_MEMORY_MB} MiB")
        if end.code is not None and not self._has_ruled:
            said = self.interactor.stderr.take()
            self.score, self._has_ruled = self._read(end, said), True
            has_heard_nothing = not (self.transcript.output_bytes or self._told_of_end)
            if end.code and TRACEBACK in said and has_heard_nothing:
                raise tool_failure("interactor", end, said)
        return ("WA", str(self.score)) if isinstance(self.score, Invalid) else None

    def is_over(self) -> bool:
        """Say whether both have ended well, or one badly. The other would only fail in its wake."""
        if self.player.exit is not None:
            return self.player.exit.code != 0 or self.interactor.exit is not None
        return self.interactor.exit is not None and self.rejected() is not None


@dataclass(frozen=True)
class Interactor:
    tool: Tool
    minimising: bool
    scored: bool
    checker: Scorer | None  # It judges the file that the interactor writes.
    expected_output: Scorer

    def generate(self, seed: int) -> Content:
        """With no generator, it is given the seed and deals its own case."""
        return Content.of(f"{seed}\n")

    def run(self, launch: Launch, case: Case, limits: Limits) -> Attempt:
        """The player is charged CPU time on any target: a wall clock would count the interactor."""
        start, counters = this_system().start, Counters()
        with (
            scratch_folder() as folder,
            start(
                self.tool.on_case(folder, case, Content()).launch(folder),
                memory_mb=TOOL_MEMORY_MB,
                stack_mb=TOOL_STACK_MB,
                stderr=Capture(RUN_STDERR_BYTES),
            ) as tool,
            start(
                launch,
                memory_mb=limits.memory_mb,
                stack_mb=limits.stack_mb,
                stderr=Capture(RUN_STDERR_BYTES, counters.add),
            ) as player,
        ):
            relay = _Relay(player, tool, lambda end, said: self._read(case, folder, end, said))
            watch = Stopwatch(player, "cpu", limits.time_ms, partner=tool)
            failure = _converse(relay, watch, limits)
            end, ms = player.stop(), watch.ms()
            _await_last_words(tool)
            tool.stop()
            # The interactor is never told of a crash, so a rejection is always the earlier fault.
            rejected = relay.rejected()
            failure = memory_failure(end, limits) or failure or rejected
            failure = failure or run_failure(end, ms, limits)
            score = None if failure else self._check(case, output_file(folder), relay.score)
        done = Execution(Content(), player.stderr.take(), counters.finish(), ms, end, failure)
        return Attempt.of_dialogue(relay.transcript, done, score)

    def _read(self, case: Case, folder: Path, end: Exit, said: str) -> Score:
        try:
            return ruling(
                "interactor", end, said, folder, scored=self.scored, minimising=self.minimising
            )
        except JudgeError as error:
            if case.expected is None and "answer" in said.lower():
                raise JudgeError(f"{error}\nthis case has no answer file") from error
            raise

    def _check(self, case: Case, written: Path, score: Score) -> Finding:
        """The interactor has accepted the dialogue. Judge what it has written down."""
        output = Content(file_chunks(written) if written.is_file() else ())
        if self.checker:
            found = self.checker.score(case, output, "")
            return score if found is None or isinstance(found, Undecided) else found
        # The file may be only a log, so that it differs from the answer proves nothing.
        is_for_a_checker = output.size and score is None and not self.scored
        if is_for_a_checker and isinstance(self.expected_output.score(case, output, ""), Invalid):
            return Unchecked("the interactor's output file is not the answer; set `checker`")
        return score


def _converse(relay: _Relay, watch: Stopwatch, limits: Limits) -> Failure | None:
    """Relay until the two are done, or the player breaks a limit on time or output."""
    player, interactor = relay.player, relay.interactor
    failure: Failure | None = None
    allowed = tool_seconds(limits)
    while not failure and not relay.is_over():
        if player.exit is not None:
            this_system().pump([interactor], LOOK_SECONDS)
        elif not watch.wait(OVERRUN):
            failure = watch.timeout("finish" if interactor.exit else "answer")
        relay.carry()
        failure = failure or output_failure(relay.transcript.output_bytes, limits)
        if watch.elapsed() > allowed:
            raise JudgeError(f"the interactor did not end in {allowed:.0f} s")
    return failure


def _await_last_words(interactor: Process) -> None:
    """An interactor that has just sent a rejection may be about to exit with the reason."""
    deadline = time.perf_counter() + _LAST_WORDS_SECONDS
    while interactor.busy() and time.perf_counter() < deadline:
        this_system().pump([interactor], 0.002)
        interactor.output.clear()
