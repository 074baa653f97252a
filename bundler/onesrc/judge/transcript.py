"""What a player and a tool have said to each other, cut into exchanges."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from onesrc.judge.content import LARGE_BYTES, Content
from onesrc.judge.record import Turn
from onesrc.judge.system import printed_text

MAX_TRANSCRIPT_TURNS = 10_000  # Past these, or `LARGE_BYTES`, exchanges are added to the last.


@dataclass
class Exchange:
    input: bytearray = field(default_factory=bytearray)
    output: bytearray = field(default_factory=bytearray)
    asked: float = field(default_factory=time.perf_counter)  # When the last of its input came.
    answered: float = 0.0  # When the last of its output came.
    stderr: str = ""

    @property
    def ms(self) -> float | None:
        return round((self.answered - self.asked) * 1000, 3) if self.answered else None

    def turn(self, step: int, seat: int) -> Turn:
        texts = printed_text(self.input), printed_text(self.output), self.stderr
        return Turn(step, seat, *texts, self.ms)


class Transcript:
    """Input that follows an answer opens a new exchange."""

    def __init__(self, *, bounded: bool = True) -> None:
        """If it is `bounded`, the last exchange takes all that is past the limits, on disk."""
        self.exchanges = [Exchange()]
        self.input_bytes = self.output_bytes = 0
        self._bounded = bounded
        self._last_input, self._last_output = Content(), Content()

    def carry_input(self, data: bytearray, send: Callable[[bytearray], None]) -> None:
        """Note what is waiting for the player, if anything, `send` it on, and empty `data`."""
        if not data:
            return
        last = self.exchanges[-1]
        if last.output and not self._is_full():
            self.exchanges.append(last := Exchange())
        elif not last.answered:
            last.asked = time.perf_counter()
        last.input += data
        self.input_bytes += len(data)
        self._pass_on(data, send)

    def carry_output(self, data: bytearray, send: Callable[[bytearray], None]) -> None:
        """Do the same with what the player has printed."""
        if not data:
            return
        last = self.exchanges[-1]
        last.answered = time.perf_counter()
        last.output += data
        self.output_bytes += len(data)
        self._pass_on(data, send)

    def last_texts(self) -> tuple[Content, Content]:
        """Move the last exchange's input and output out of it, and return all of them so far."""
        last = self.exchanges[-1]
        for whole, recent in (self._last_input, last.input), (self._last_output, last.output):
            whole.add(recent)
            recent.clear()
        return self._last_input, self._last_output

    def _pass_on(self, data: bytearray, send: Callable[[bytearray], None]) -> None:
        if self._is_large():
            self.last_texts()
        send(data)
        data.clear()

    def _is_large(self) -> bool:
        return self._bounded and self.input_bytes + self.output_bytes > LARGE_BYTES

    def _is_full(self) -> bool:
        return self._is_large() or (self._bounded and len(self.exchanges) >= MAX_TRANSCRIPT_TURNS)
