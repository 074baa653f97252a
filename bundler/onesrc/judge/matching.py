"""Find where two texts part, holding only a chunk or two of each.

Each text is read in a *plain form*, in which texts that agree are equal bytes. Words are made into
objects only where the bytes differ and a tolerance may forgive it.
"""

import math
import re
import struct
from bisect import bisect_right
from collections.abc import Iterator
from itertools import compress, count
from operator import ne

from onesrc.judge.content import CHUNK_BYTES, Content, with_last_newline
from onesrc.workspace.contests import Comparison

DECIMAL = re.compile(rb"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?")

_SPACES = bytes.maketrans(b"\t\n\v\f\r", b"     ")
_SPACES_IN_LINES = bytes.maketrans(b"\t\v\f\r", b"    ")
_SLACK = 1 + 1e-9  # So that an error of exactly the tolerance is not lost to rounding.
_MANY_BYTES = 100_000  # For fewer, importing numpy costs more than it saves.


class PlainText:
    """A text in its plain form. `ahead` is the part that has been read and not yet passed.

    Except under `exact`, each word is followed by one space. Under `lines` a newline is a word.
    """

    def __init__(
        self, content: Content, start: int, comparison: Comparison, ignore_case: bool
    ) -> None:
        self.content, self._comparison, self._ignore_case = content, comparison, ignore_case
        self.ahead = b""
        self._passed, self._offset = 0, start
        self._after_space = True
        self._chunks = with_last_newline(
            _whole_characters(content, start) if content.size else [b"\n"]
        )
        self._starts: list[tuple[int, int, bool]] = []  # A chunk's: plain, raw, `_after_space`.

    def fill(self) -> bytes:
        """Read on until a chunk's worth is ahead, or all that is left."""
        while len(self.ahead) < CHUNK_BYTES and (chunk := next(self._chunks, b"")):
            if plain := self._plain(chunk, self._after_space):
                start = self._passed + len(self.ahead), self._offset, self._after_space
                self._starts.append(start)
                self._after_space = plain.endswith(b" ")
                self.ahead += plain
            self._offset += len(chunk)
        return self.ahead

    def skip(self, size: int) -> None:
        self.ahead, self._passed = self.ahead[size:], self._passed + size

    def offset(self, further: int = 0) -> int:
        """Return where in the content a byte of `ahead` comes from."""
        if further >= len(self.ahead):
            return self.content.size
        place = self._passed + further
        plain, raw, after_space = next(s for s in reversed(self._starts) if s[0] <= place)
        chunk = self.content.read(raw, CHUNK_BYTES)
        return raw + bisect_right(
            range(len(chunk)),
            place - plain,
            key=lambda last: len(self._plain(chunk[: last + 1], after_space)),
        )

    def _plain(self, chunk: bytes, after_space: bool) -> bytes:
        if self._ignore_case and chunk.isascii():
            chunk = chunk.lower()
        elif self._ignore_case:
            chunk = chunk.decode(errors="ignore").casefold().encode()
        if self._comparison == "exact":
            return chunk.replace(b"\r\n", b"\n") if b"\r" in chunk else chunk
        if self._comparison == "lines":
            chunk = chunk.translate(_SPACES_IN_LINES).replace(b"\n", b" \n ")
        else:
            chunk = chunk.translate(_SPACES)
        if self.content.is_large:
            chunk = _with_single_spaces(chunk)
        else:
            while b"  " in chunk:
                chunk = chunk.replace(b"  ", b" ")
        return chunk.removeprefix(b" ") if after_space else chunk


class Matcher:
    """Walks through an output and the expected one together."""

    def __init__(
        self, actual: Content, expected: Content, comparison: Comparison, ignore_case: bool
    ) -> None:
        start = _same_up_to(actual, expected)
        self.got = PlainText(actual, start, comparison, ignore_case)
        self.wanted = PlainText(expected, start, comparison, ignore_case)
        self._comparison = comparison
        self._in_long_word = False  # One too long to hold, and so not a number.

    def agree(self, tolerance: float | None) -> bool:
        """Go on to the end; or else stop at the word, or under `exact` the byte, that differs.

        After a stop it may be asked again, with a wider tolerance.
        """
        while self._skip_equal():
            if not (self.got.ahead and self.wanted.ahead):
                return self._only_newlines_left()
            if tolerance is None or self._comparison == "exact" or self._in_long_word:
                return False
            if not self._skip_close(tolerance):
                return False
        return True

    def equal_bytes(self) -> int:
        """Return how many of the bytes ahead are the same in both."""
        got, wanted = self.got.ahead, self.wanted.ahead
        low, high = 0, min(len(got), len(wanted))
        if got.startswith(wanted[:high]):
            return high
        while low + 1 < high:
            middle = (low + high) // 2
            low, high = (middle, high) if got[low:middle] == wanted[low:middle] else (low, middle)
        return low

    def _skip_equal(self) -> bool:
        """Return whether anything is left."""
        while True:
            got, wanted = self.got.fill(), self.wanted.fill()
            size = self.equal_bytes()
            if self._comparison != "exact":
                if words := got.rfind(b" ", 0, size) + 1:
                    size, self._in_long_word = words, False
                elif size >= CHUNK_BYTES:
                    size, self._in_long_word = size - 1, True
                else:
                    size = 0
            if not size:
                return bool(got or wanted)
            self.got.skip(size)
            self.wanted.skip(size)

    def _only_newlines_left(self) -> bool:
        """One text has ended. Pass over what the other may still have."""
        if self._comparison == "exact":
            return False
        text = self.got if self.got.ahead else self.wanted
        while (ahead := text.fill()) and (size := len(ahead) - len(ahead.lstrip(b"\n "))):
            text.skip(size)
        return not ahead

    def _skip_close(self, tolerance: float) -> bool:
        """Pass over the whole words ahead that agree. Return whether there were any."""
        got, wanted = self.got.ahead, self.wanted.ahead
        sizes = min(len(got), len(wanted)) >= _MANY_BYTES and _all_close(got, wanted, tolerance)
        sizes = sizes or _leading_close(got, wanted, tolerance)
        self.got.skip(sizes[0])
        self.wanted.skip(sizes[1])
        return sizes[0] > 0


def _with_single_spaces(chunk: bytes) -> bytes:
    """Four times as fast as `replace`, which pays for importing numpy only on a large text."""
    import numpy as np

    codes = np.frombuffer(chunk, np.uint8)
    in_word = codes != ord(" ")
    kept = np.concatenate(([True], in_word[1:] | in_word[:-1]))
    return chunk if kept.all() else codes[kept].tobytes()


def _same_up_to(actual: Content, expected: Content) -> int:
    """Return the place of a space or a newline before which the two are the same bytes."""
    place = start = 0
    for chunk, other in zip(actual.chunks(), expected.chunks(), strict=False):
        if chunk != other:
            break
        if (last := max(chunk.rfind(b" "), chunk.rfind(b"\n"))) >= 0:
            place = start + last
        start += len(chunk)
    return place


def _whole_characters(content: Content, start: int) -> Iterator[bytes]:
    """Yield chunks that split neither a character nor a CRLF."""
    while chunk := content.read(start, CHUNK_BYTES + 1):
        end = min(len(chunk), CHUNK_BYTES)
        while CHUNK_BYTES - 3 < end < len(chunk) and (
            0x80 <= chunk[end] < 0xC0 or chunk[end - 1 : end + 1] == b"\r\n"
        ):
            end -= 1
        yield chunk[:end]
        start += end


def _leading_close(got: bytes, wanted: bytes, tolerance: float) -> tuple[int, int]:
    """Return, for each, the length of the whole words that agree before one does not."""
    ours, theirs = got.split(b" ")[:-1], wanted.split(b" ")[:-1]
    places = compress(count(), map(ne, ours, theirs))
    wrong = (at for at in places if not _close(ours[at], theirs[at], tolerance))
    words = next(wrong, min(len(ours), len(theirs)))
    return sum(map(len, ours[:words])) + words, sum(map(len, theirs[:words])) + words


def _close(got: bytes, wanted: bytes, tolerance: float) -> bool:
    if not (DECIMAL.fullmatch(got) and DECIMAL.fullmatch(wanted)):
        return False
    value, truth = float(got), float(wanted)
    return math.isfinite(truth) and abs(value - truth) <= tolerance * _SLACK * max(1.0, abs(truth))


def _all_close(got: bytes, wanted: bytes, tolerance: float) -> tuple[int, int] | None:
    """`_leading_close`, but fast, if every pair of words agrees. None decides nothing."""
    import numpy as np

    ends = [np.flatnonzero(np.frombuffer(text, np.uint8) == ord(" ")) for text in (got, wanted)]
    if not (words := min(map(len, ends))):
        return None
    got, wanted = got[: ends[0][words - 1]], wanted[: ends[1][words - 1]]
    sizes = len(got) + 1, len(wanted) + 1
    if _numbers_close(got, wanted, tolerance):
        return sizes
    # The words that differ may all be numbers, though others are not.
    both = got.split(b" "), wanted.split(b" ")
    differs = list(map(ne, *both))
    got, wanted = (b" ".join(compress(each, differs)) for each in both)
    return sizes if _numbers_close(got, wanted, tolerance) else None


def _numbers_close(got: bytes, wanted: bytes, tolerance: float) -> bool:
    """They are read as JSON, which is much faster than `float`, but spells fewer numbers."""
    import msgspec
    import numpy as np

    def packed(words: bytes) -> bytes:
        values = msgspec.json.decode(b"[%b]" % words.replace(b" ", b","), type=list[float])
        return struct.Struct(f"{len(values)}d").pack(*values)

    if any(b"," in words or b"\n" in words for words in (got, wanted)):
        return False
    try:
        value, truth = np.frombuffer(packed(got)), np.frombuffer(packed(wanted))
    except msgspec.MsgspecError:
        return False
    with np.errstate(over="ignore"):
        close = abs(value - truth) <= tolerance * _SLACK * np.maximum(1.0, abs(truth))
    return bool((close & np.isfinite(truth)).all())
