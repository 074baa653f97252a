"""Run a player against an interactor, relaying between them so that there is a transcript."""

import time
from dataclasses import dataclass, field

from onesrc.judge.cases import Case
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
from onesrc.judge.process import MIB, JudgeError, Launch, Process, decode, pump
from onesrc.judge.record import Turn
from onesrc.judge.run import TOOL_MEMORY_MB, Run, tool_launch, tool_seconds
from onesrc.judge.tools import case_files, rejection
from onesrc.workspace.contests import Command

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
        self._player, self._interactor = player, interactor
        self.exchanges = [_Exchange()]
        self.player_bytes = self._interactor_bytes = 0

    def carry(self) -> None:
        """Pass on what each has printed, and the end of its output once it has ended well."""
        player, interactor, last = self._player, self._interactor, self.exchanges[-1]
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
            turns.append(Turn(step, 0, decode(each.input), decode(each.output[:kept_bytes]), ms=ms))
        return (*turns[:-1], turns[-1]._replace(stderr=stderr))


def interact(
    launch: Launch, command: Command, case: Case, limits: Limits
) -> tuple[Run, tuple[Turn, ...], str]:
    """Return the player's run, the transcript and what the interactor said.

    The player is charged CPU time on any target: a wall clock would include the interactor's.
    """
    with scratch_folder() as folder:
        files = case_files(folder, case, b"")
        judge_launch = tool_launch("interactor", (*command, *files), folder)
        with (
            Process(judge_launch, memory_mb=TOOL_MEMORY_MB, stderr_cap=RUN_STDERR_BYTES) as judge,
            Process(launch, memory_mb=limits.memory_mb, stderr_cap=RUN_STDERR_BYTES) as player,
        ):
            relay = _Relay(player, judge)
            watch = Stopwatch(player, "cpu", limits.time_ms, partner=judge)
            deadline = time.monotonic() + tool_seconds(limits)
            failure: Failure | None = None
            while not failure and not _decided(player, judge):
                if player.exit is not None:
                    pump([judge], 1)
                elif not watch.wait(OVERRUN):
                    failure = watch.timeout("finish" if judge.exit else "answer")
                relay.carry()
                failure = failure or output_failure(relay.player_bytes, limits)
                if time.monotonic() > deadline:
                    raise JudgeError(f"the interactor did not end in {tool_seconds(limits):.0f} s")
            end, ms = player.stop(), watch.ms()
            # An interactor that has just sent a rejection may be on its way out with the reason.
            deadline = time.monotonic() + _LAST_WORDS_SECONDS
            while judge.busy() and time.monotonic() < deadline:
                pump([judge], 0.002)
                judge.output.clear()
            judge_end, said = judge.stop(), judge.stderr.take()
    if judge_end.memory > TOOL_MEMORY_MB * MIB:
        raise JudgeError(f"the interactor used more than {TOOL_MEMORY_MB} MiB")
    # The interactor is never told of a crash, so a rejection is always the earlier fault.
    rejected = rejection("interactor", judge_end.code or 0, said)
    failure = memory_failure(end, limits) or failure or rejected or run_failure(end, ms, limits)
    stderr = player.stderr.take()
    turns = relay.turns(stderr, FAILED_OUTPUT_BYTES if failure else relay.player_bytes)
    return Run(b"", stderr, ms, end, failure), turns, said


def _decided(player: Process, interactor: Process) -> bool:
    """Say whether both have ended well, or one badly. The other would only fail in its wake."""
    ends = [process.exit for process in (player, interactor) if process.exit is not None]
    return len(ends) == 2 or any(end.code != 0 for end in ends)
