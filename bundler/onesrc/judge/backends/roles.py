"""The jobs that a backend can do. One class may do several, and every one must pickle."""

import enum
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, NoReturn, Protocol

from onesrc.errors import InputError
from onesrc.judge.cases import Case
from onesrc.judge.content import Content
from onesrc.judge.execution import Execution
from onesrc.judge.limits import FAILED_OUTPUT_BYTES, Limits
from onesrc.judge.player import Player
from onesrc.judge.record import Number, PlayedGame, Turn
from onesrc.judge.system import Launch
from onesrc.judge.transcript import Transcript
from onesrc.rules import Invalid

Score = Number | Invalid | None  # None for an accepted output that has no score.


class Undecided(enum.Enum):
    """In place of a score: this backend leaves the output to the next scorer."""

    UNDECIDED = enum.auto()


UNDECIDED = Undecided.UNDECIDED


@dataclass(frozen=True)
class Unchecked:
    """In place of a score: the output is let through, but nothing has shown it to be right."""

    reason: str
    score: Number | None = None


Finding = Score | Unchecked | Undecided


class Attempt(NamedTuple):
    """One run of a player on one case."""

    execution: Execution
    turns: tuple[Turn, ...]
    last_input: Content  # The last turn's texts in full. Only that turn can be large.
    last_output: Content
    score: Finding  # It counts only if the execution did not fail.
    under_tester: bool = False  # Then the execution's output is the tester's.

    @classmethod
    def in_one_turn(cls, case: Case, done: Execution, score: Finding) -> "Attempt":
        output = kept_output(done.output, done)
        turn = Turn(0, 0, case.input.abridged(), output.abridged(), done.stderr, round(done.ms, 3))
        return cls(done, (turn,), case.input, output, score)

    @classmethod
    def of_dialogue(cls, transcript: Transcript, done: Execution, score: Finding) -> "Attempt":
        given, printed = transcript.last_texts()
        printed = kept_output(printed, done)
        if done.failure and done.failure[0] == "OLE":  # The flood may span any of the exchanges.
            room = FAILED_OUTPUT_BYTES
            for each in transcript.exchanges[:-1]:
                del each.output[room:]
                room -= len(each.output)
            printed = Content([printed.read(0, room)])
        turns = tuple(each.turn(step, 0) for step, each in enumerate(transcript.exchanges))
        last = turns[-1]
        last.input, last.output, last.stderr = given.abridged(), printed.abridged(), done.stderr
        return cls(done, turns, given, printed, score)


def kept_output(output: Content, done: Execution) -> Content:
    """Return what a record keeps of an output: that of a failed run may be a flood."""
    return Content([output.read(0, FAILED_OUTPUT_BYTES)]) if done.failure else output


class InputMaker(Protocol):
    def generate(self, seed: int) -> Content:
        """Return the input for a seed, as it was written."""


class Runner(Protocol):
    def run(self, launch: Launch, case: Case, limits: Limits) -> Attempt:
        """Run a player on a case. Only a tool's failure is an exception."""


class Scorer(Protocol):
    def score(self, case: Case, output: Content, stderr: str) -> Finding:
        """Judge what a player that ran to its end has printed."""


class GameHost(Protocol):
    def check_seats(self, count: int) -> None:
        """Raise `InputError` unless that many players can play."""

    def play(self, players: Sequence[Player], seed: int, limits: Sequence[Limits]) -> PlayedGame:
        """Play one game. `players` and `limits` are by seat."""


@dataclass(frozen=True)
class NoBackend:
    """Fills any role that a contest has nothing for, and says so only if it is asked to work."""

    message: str

    def _refuse(self, *_: object) -> NoReturn:
        raise InputError(self.message)

    generate = run = score = check_seats = play = _refuse


def check_seat_count(contest: str, allowed: Sequence[int], count: int) -> None:
    if count not in allowed:
        wanted = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else f"{allowed[0]}"
        raise InputError(f"{contest} takes {wanted} players, not {count}")
