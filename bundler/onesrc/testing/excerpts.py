"""Cut what a run read and printed down to what a person wants on the screen."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from onesrc.judge import Turn
from onesrc.workspace.text import counted

TRACEBACK = "Traceback (most recent call last):"

_AROUND_FOCUS = 2
_LEFT_OUT_BY_JUDGE = r"\[[\d,]+ bytes left out\]"


class Room(NamedTuple):
    """How much of a long text is kept: lines from its start and its end, and columns of each."""

    head: int
    tail: int
    columns: int

    def towards_the_end(self) -> "Room":
        """For a log or a dialogue, where what went wrong comes last."""
        return Room(self.tail, self.head, self.columns)


BRIEF, AMPLE = Room(12, 3, 120), Room(80, 20, 1000)


def excerpt(text: str, room: Room, focus: int | None = None) -> list[str]:
    """The lines to show. Those around line `focus`, counted from 1, are among them."""
    return _cut(text.removesuffix("\n").split("\n") if text else [], room, focus)


def dialogue(turns: Sequence[Turn], room: Room) -> list[str]:
    lines = [
        f"{speaker} {line}"
        for turn in turns
        for speaker, text in (("judge:", turn.input), ("  you:", turn.output))
        for line in text.splitlines()
    ]
    return _cut(lines, room.towards_the_end(), None)


def stderr_excerpt(stderr: str, room: Room) -> list[str]:
    """The last traceback is cut by itself, so that a flood of logging cannot crowd it out."""
    log, heading, frames = stderr.rpartition(TRACEBACK)
    room = room.towards_the_end()
    if not heading:
        return excerpt(stderr, room)
    return excerpt(log, room) + excerpt(heading + frames, Room(10, 30, 300))


def line_at_fault(message: str) -> int | None:
    """The line of the output that a verdict's message points to."""
    match = re.match(r"line (\d{1,9})\b", message)
    return int(match[1]) if match else None


def _cut(lines: list[str], room: Room, focus: int | None) -> list[str]:
    count = len(lines)
    kept = {*range(room.head), *range(count - room.tail, count)}
    gap = next((n for n, line in enumerate(lines) if re.match(_LEFT_OUT_BY_JUDGE, line)), count)
    if focus and focus <= gap:
        kept.update(range(focus - 1 - _AROUND_FOCUS, focus + _AROUND_FOCUS))
    shown: list[str] = []
    start = 0
    for number in [*sorted(number for number in kept if 0 <= number < count), count]:
        if number - start <= _AROUND_FOCUS + 1:  # Saying that they are missing would save nothing.
            shown += (_narrow(line, room.columns) for line in lines[start : number + 1])
        else:
            amount = "many lines" if start <= gap < number else counted(number - start, "line")
            shown.append(f"... {amount} left out")
            shown += (_narrow(line, room.columns) for line in lines[number : number + 1])
        start = number + 1
    return shown


def _narrow(line: str, columns: int) -> str:
    if len(line) <= columns:
        return line
    return f"{line[: columns * 3 // 4]} ... {line[-(columns // 6) :]}"
