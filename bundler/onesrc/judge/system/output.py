"""What a program prints."""

from collections.abc import Callable


def printed_text(data: bytes | bytearray) -> str:
    """Return a program's bytes as text; those that are not UTF-8 show as `\\xff`."""
    return data.decode("utf-8", "backslashreplace")


class Capture:
    """The start and the end of a stream, `cap` bytes in all: a traceback comes last."""

    def __init__(self, cap: int, listener: Callable[[bytes], None] | None = None) -> None:
        """`listener` is given all of the stream, before any is dropped."""
        self._listener = listener
        self._half = cap // 2
        self._kept = bytearray()
        self._dropped = 0

    def add(self, data: bytes) -> None:
        if self._listener:
            self._listener(data)
        self._kept += data
        if (excess := len(self._kept) - 2 * self._half) > 0:
            del self._kept[self._half : self._half + excess]
            self._dropped += excess

    @property
    def overflowed(self) -> bool:
        return self._dropped > 0

    def take(self) -> str:
        """Return the text so far, and start again."""
        if self._dropped:
            self._kept[self._half : self._half] = b"\n[%d bytes left out]\n" % self._dropped
        text = printed_text(self._kept)
        self._kept, self._dropped = bytearray(), 0
        return text
