"""The counters that a player reports on stderr, as `[DATA] name = value`."""

import re

from onesrc.judge.record import Number, as_number
from onesrc.judge.system import printed_text

MAX_NAMES = 10_000
MAX_LINE_BYTES = 4096

_TAG = re.compile(r"^\[(DATA|PDATA\+?|TDATA)\](?:\[\d+\])? *([^\s=]+) *= *(\S.*)$", re.MULTILINE)


class Counters:
    """Reads stderr as it comes, and so before it is cut.

    The last value of a name stands; `[PDATA+]` adds to it instead.
    """

    def __init__(self) -> None:
        self.of_player: dict[str, Number | str] = {}
        self.of_game: dict[str, Number | str] = {}  # From `[TDATA]`.
        self._unfinished = b""

    def add(self, data: bytes) -> None:
        lines, _, unfinished = (self._unfinished + data).rpartition(b"\n")
        self._unfinished = unfinished[:MAX_LINE_BYTES]
        if b"DATA" in lines:
            for tag, name, text in _TAG.findall(printed_text(lines)):
                self._set(tag, name, text)

    def finish(self) -> "Counters":
        """Read a last line that has no newline."""
        self.add(b"\n")
        return self

    def _set(self, tag: str, name: str, text: str) -> None:
        values = self.of_game if tag == "TDATA" else self.of_player
        value, before = as_number(text.strip()), values.get(name, 0)
        if tag == "PDATA+" and not isinstance(value, str) and not isinstance(before, str):
            value = as_number(repr(value + before))
        if name in values or len(values) < MAX_NAMES:
            values[name] = value
