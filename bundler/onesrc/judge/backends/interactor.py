"""Run a player against an interactor, relaying between them so that there is a transcript."""

import time
from dataclasses import dataclass, field, replace
from functools import partial

from onesrc.judge.backends.roles import Attempt
from onesrc.judge.cases import Case
from onesrc.judge.errors import JudgeError
from onesrc.judge.execution import Execution, tool_seconds
from onesrc.judge.limits import (
    FAILED_OUTPUT_BYTES,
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
from onesrc.judge.record import Turn
from onesrc.judge.system import MIB, Launch, Process, printed_text, this_system
from onesrc.judge.tools import TOOL_MEMORY_MB, case_files, rejection, reported_score, tool_launch
from onesrc.workspace.commands import Command

MAX_TRANSCRIPT_TURNS = 10_000  # Later exchanges are added to the last of these.
_INTERACTOR_OUTPUT_MB = 256
_LAST_WORDS_SECONDS = 2


@dataclass
class _Exchange:
    input: bytearray = field(default_factory=bytearray)
    output: bytearray = field(default_factory=bytearray)
    asked: float = field(default_factory=time.monotonic)
    answered: float = 0.0


class _Relay:
    def __init__(self, player: Process, interactor: Process) -> None:
        self.player, self.interactor = player, interactor
        self.exchanges = [_Exchange()]
        self.player_bytes = self._interactor_bytes = 0

    def carry(self) -> None:
        """Pass on what each has printed, and the end of its output once it has ended well."""
        player, interactor, last = self.player, self.interactor, self.exchanges[-1]
        if player.output:
            last.output += player.output
            last.answered = time.monotonic()
            self.player_bytes += len(player.output)
        if interactor.output:
            if last.output and len(self.exchanges) < MAX_TRANSCRIPT_TURNS:
                self.exchanges.append(last := _Exchange())
            last.input += interactor.output
            self._interactor_bytes += len(interactor.output)
        for source, sink in (player, interactor), (interactor, player):
            if source.output:
                sink.send(source.output)
                source.output.clear()
            if source.exit is not None and source.exit.code == 0:
                sink.end_input()
        if self._interactor_bytes > _INTERACTOR_OUTPUT_MB * MIB:
            raise JudgeError(f"the interactor printed more than {_INTERACTOR_OUTPUT_MB} MiB")

    def turns(self, stderr: str, kept_bytes: int) -> tuple[Turn, ...]:
        turns = []
        for step, each in enumerate(self.exchanges):
            ms = round(max(0.0, each.answered - each.asked) * 1000, 3)
            turns.append(
                Turn(
                    step, 0, printed_text(each.input), printed_text(each.output[:kept_bytes]), ms=ms
                )
            )
        return (*turns[:-1], replace(turns[-1], stderr=stderr))


@dataclass(frozen=True)
class Interactor:
    command: Command
    minimising: bool

    def generate(self, seed: int) -> str:
        """With no generator, it is given the seed and deals its own case."""
        return f"{seed}\n"

    def run(self, launch: Launch, case: Case, limits: Limits) -> Attempt:
        """The player is charged CPU time on any target: a wall clock would count the interactor."""
        start = partial(this_system().start, stderr_cap=RUN_STDERR_BYTES)
        with scratch_folder() as folder:
            command = (*self.command, *case_files(folder, case, b""))
            with (
                start(tool_launch("interactor", command, folder), memory_mb=TOOL_MEMORY_MB) as tool,
                start(launch, memory_mb=limits.memory_mb) as player,
            ):
                relay = _Relay(player, tool)
                watch = Stopwatch(player, "cpu", limits.time_ms, partner=tool)
                failure = _converse(relay, watch, limits)
                end, ms = player.stop(), watch.ms()
                _await_last_words(tool)
                tool_end, said = tool.stop(), tool.stderr.take()
        if tool_end.memory > TOOL_MEMORY_MB * MIB:
            raise JudgeError(f"the interactor used more than {TOOL_MEMORY_MB} MiB")
        # The interactor is never told of a crash, so a rejection is always the earlier fault.
        reason = rejection("interactor", tool_end.code or 0, said)
        rejected: Failure | None = ("WA", reason) if reason else None
        failure = memory_failure(end, limits) or failure or rejected or run_failure(end, ms, limits)
        stderr = player.stderr.take()
        turns = relay.turns(stderr, FAILED_OUTPUT_BYTES if failure else relay.player_bytes)
        score = reported_score(said, self.minimising)
        return Attempt(Execution(b"", stderr, ms, end, failure), turns, score)


def _converse(relay: _Relay, watch: Stopwatch, limits: Limits) -> Failure | None:
    """Relay until the two are done, or the player breaks a limit on time or output."""
    player, interactor = relay.player, relay.interactor
    deadline = time.monotonic() + tool_seconds(limits)
    failure: Failure | None = None
    while not failure and not _decided(player, interactor):
        if player.exit is not None:
            this_system().pump([interactor], 1)
        elif not watch.wait(OVERRUN):
            failure = watch.timeout("finish" if interactor.exit else "answer")
        relay.carry()
        failure = failure or output_failure(relay.player_bytes, limits)
        if time.monotonic() > deadline:
            raise JudgeError(f"the interactor did not end in {tool_seconds(limits):.0f} s")
    return failure


def _await_last_words(interactor: Process) -> None:
    """An interactor that has just sent a rejection may be about to exit with the reason."""
    deadline = time.monotonic() + _LAST_WORDS_SECONDS
    while interactor.busy() and time.monotonic() < deadline:
        this_system().pump([interactor], 0.002)
        interactor.output.clear()


def _decided(player: Process, interactor: Process) -> bool:
    """Say whether both have ended well, or one badly. The other would only fail in its wake."""
    ends = [process.exit for process in (player, interactor) if process.exit is not None]
    return len(ends) == 2 or any(end.code != 0 for end in ends)
