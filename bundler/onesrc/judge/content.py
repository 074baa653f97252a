"""An input, an output or an answer of any size."""

import os
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, Self

from onesrc.errors import InputError
from onesrc.judge.system import MIB, printed_text
from onesrc.workspace.encoding import decode_chunks

CHUNK_BYTES = 1 << 18
LARGE_BYTES = 4 * MIB  # Beyond this a content moves to disk, and a record refers to a file.
ABRIDGED_BYTES = 1 << 16
MAX_CASE_BYTES = 256 * MIB


class Content:
    """Bytes that are kept in memory while they are few, and then in a file with no name.

    It only grows. Do not read a large one from two threads at once.
    """

    def __init__(self, chunks: Iterable[bytes] = ()) -> None:
        self.size = 0
        self._memory = bytearray()
        self._file: IO[bytes] | None = None
        for chunk in chunks:
            self.add(chunk)

    @classmethod
    def of(cls, text: str) -> Self:
        return cls([text.encode()])

    def add(self, data: bytes | bytearray) -> None:
        self.size += len(data)
        if not self._file:
            self._memory += data
            if self.size <= LARGE_BYTES:
                return
            # No buffer, because a program that gets it as stdin moves its position.
            self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
            weakref.finalize(self, self._file.close)
            data, self._memory = self._memory, bytearray()
        self._file.seek(0, os.SEEK_END)
        while data:
            data = data[self._file.write(data) :]

    @property
    def is_large(self) -> bool:
        return self._file is not None

    def read(self, start: int, count: int) -> bytes:
        if not self._file:
            return bytes(self._memory[start : start + count])
        self._file.seek(start)
        return self._file.read(count)

    def chunks(self) -> Iterator[bytes]:
        return (self.read(start, CHUNK_BYTES) for start in range(0, self.size, CHUNK_BYTES))

    def text(self) -> str:
        """Return all of it. Bytes that are not UTF-8 show as `\\xff`."""
        return printed_text(self.read(0, self.size) if self._file else self._memory)

    def abridged(self, whole_up_to: int = LARGE_BYTES) -> str:
        """Return the text or, if there is too much, its start and its end."""
        if self.size <= whole_up_to:
            return self.text()
        half = min(whole_up_to, ABRIDGED_BYTES) // 2
        start, end = (printed_text(self.read(at, half)) for at in (0, self.size - half))
        return f"{start}\n[{self.size - 2 * half} bytes left out]\n{end}"

    def line_at(self, offset: int) -> tuple[int, int]:
        """Return the number, from 1, of the line that holds a byte, and the byte's column."""
        line = column = 1
        for start in range(0, offset, CHUNK_BYTES):
            chunk = self.read(start, min(CHUNK_BYTES, offset - start))
            if breaks := chunk.count(b"\n"):
                line, column, chunk = line + breaks, 1, chunk.rpartition(b"\n")[2]
            column += len(chunk if chunk.isascii() else chunk.decode(errors="ignore"))
        return line, column

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            file.writelines(self.chunks())

    @contextmanager
    def opened(self) -> Iterator[IO[bytes]]:
        """Give it as a real file, for a program's stdin."""
        with nullcontext(self._file) if self._file else tempfile.TemporaryFile() as file:
            file.write(self._memory)
            file.seek(0)
            yield file


def file_chunks(path: Path, max_bytes: int = MAX_CASE_BYTES) -> Iterator[bytes]:
    """Read a file or a pipe, or raise an `InputError` that says why not."""
    try:
        with path.open("rb") as file:
            known_size, count = os.fstat(file.fileno()).st_size, 0
            while chunk := file.read(CHUNK_BYTES):
                count += len(chunk)
                if max(known_size, count) > max_bytes:
                    raise InputError(f"{path} is larger than the limit of {max_bytes:,} bytes")
                yield chunk
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error


def as_text(chunks: Iterable[bytes], origin: str) -> Content:
    """Return text as UTF-8 with LF, however it was saved."""
    return Content(_plain(chunks, origin))


def as_input(chunks: Iterable[bytes], origin: str, keep_blanks: bool) -> Content:
    """Return an input as the judge would send it: UTF-8, LF, and a newline at the end.

    Every input comes through here, whether it is stored or generated. Trailing blanks go too: a
    program that keeps them, as `input()` does, would read another case.
    """
    lines = with_last_newline(_plain(chunks, origin))
    return Content(lines if keep_blanks else _without_trailing_blanks(lines))


def with_last_newline(chunks: Iterable[bytes]) -> Iterator[bytes]:
    last = b"\n"
    for last in filter(None, chunks):
        yield last
    if not last.endswith(b"\n"):
        yield b"\n"


def _plain(chunks: Iterable[bytes], origin: str) -> Iterator[bytes]:
    return (text.encode() for text in decode_chunks(chunks, origin))


def _without_trailing_blanks(chunks: Iterable[bytes]) -> Iterator[bytes]:
    def has_any(chunk: bytes) -> bool:
        return (b" " in chunk and b" \n" in chunk) or (b"\t" in chunk and b"\t\n" in chunk)

    held = Content()  # Blanks at the end of a chunk: the next one shows whether they trail.
    for chunk in chunks:
        if kept := chunk.rstrip(b" \t"):
            if not kept.lstrip(b" \t").startswith(b"\n"):
                yield from held.chunks()
            held, chunk = Content(), chunk[len(kept) :]
            # One space is by far the most usual, and needs no list of lines.
            if has_any(kept) and has_any(kept := kept.replace(b" \n", b"\n")):
                kept = b"\n".join([line.rstrip(b" \t") for line in kept.split(b"\n")])
            yield kept
        held.add(chunk)
