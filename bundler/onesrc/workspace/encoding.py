"""The one place that turns a user's bytes into text."""

import codecs
import io
import json
import tokenize
from collections.abc import Iterable, Iterator
from itertools import chain

from onesrc.errors import InputError


def decode_text(data: bytes, origin: str, errors: str = "strict") -> str:
    """Decode UTF-8, UTF-16 or UTF-32, drop any byte-order mark and end every line with LF.

    Blanks, and the lack of a last newline, are left for the caller to judge.
    """
    return "".join(decode_chunks([data], origin, errors))


def decode_chunks(chunks: Iterable[bytes], origin: str, errors: str = "strict") -> Iterator[str]:
    """`decode_text`, a piece at a time. The first chunk tells the encoding, and none is empty."""
    rest = iter(chunks)
    first = next(rest, b"")
    encoding = json.detect_encoding(first)
    codec = encoding.removesuffix("-sig")
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(codec)(errors), True)
    line = 1
    for chunk in chain([first], rest, [b""]):
        try:
            text = decoder.decode(chunk, final=not chunk)
        except UnicodeDecodeError as error:
            line += error.object[: error.start].decode(codec, "replace").count("\n")
            raise InputError(
                f"{origin}:{line}: this is not {codec.upper()} text; save the file as UTF-8"
            ) from error
        line += text.count("\n")
        yield text.lstrip("\ufeff") if chunk is first else text


def decode_source(data: bytes, origin: str) -> str:
    """Decode a Python file: as any text, or by its coding line."""
    encoding = source_encoding(data, origin)
    if encoding == "utf-8" or json.detect_encoding(data) != "utf-8":  # No coding line decided.
        return decode_text(data, origin)
    try:
        return _with_plain_lines(data.decode(encoding))
    except (LookupError, UnicodeError) as error:  # LookupError: such as `hex`, no codec for text.
        raise _bad_coding_line(origin, f"the file does not read as {encoding}") from error


def source_encoding(data: bytes, origin: str) -> str:
    """The codec of a Python file. It keeps a byte-order mark as a character, so text that it
    decodes is encoded again as it was saved."""
    encoding = json.detect_encoding(data)
    if encoding in ("utf-16", "utf-32"):  # These would write this machine's byte order.
        return encoding + ("-le" if data.startswith(codecs.BOM_UTF16_LE) else "-be")
    if encoding != "utf-8":
        return encoding.removesuffix("-sig")
    # tokenize wants UTF-8 in the lines that it reads, and Python itself does not.
    lines = iter(data[:4096].decode("ascii", "replace").encode().splitlines(keepends=True))
    try:
        return tokenize.detect_encoding(lines.__next__)[0]
    except SyntaxError as error:
        raise _bad_coding_line(origin, error.msg) from error


def _with_plain_lines(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _bad_coding_line(origin: str, reason: str) -> InputError:
    return InputError(
        f"{origin}:1: its coding line is wrong ({reason}); save it as UTF-8 and remove that line"
    )
