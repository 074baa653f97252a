"""Read text however it was saved, and write it so that a failure loses nothing."""

import codecs
import contextlib
import os
import sys
from pathlib import Path

from onesrc.errors import InputError, OnesrcError

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, max_bytes: int | None = None) -> str:
    """Return a user's file as `decode_text` sees it, or raise an InputError that says why not."""
    try:
        with path.open("rb") as file:
            data = file.read(-1 if max_bytes is None else max_bytes + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    if max_bytes is not None and len(data) > max_bytes:
        raise InputError(f"{path} is larger than the limit of {max_bytes:,} bytes")
    return decode_text(data, str(path))


def decode_text(data: bytes, origin: str) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, drop any byte-order mark and end every line with LF.

    Blanks, and the lack of a last newline, are left for the caller to judge.
    """
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(
            f"{origin}:{line}: this is not {encoding.upper()} text; save the file as UTF-8"
        ) from error
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16 that starts with an ASCII character has one zero in its first two bytes.
    if len(data) % 2 == 0 and data[:2].count(0) == 1:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace `path` whole or not at all, creating its folder. Text is UTF-8, newlines as given.

    A link is followed and an existing file keeps its permissions. A device or pipe, such as
    /dev/stdout, cannot be replaced and is written directly.
    """
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise OnesrcError(f"cannot write {path}: {error.strerror}") from error


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".onesrc-{os.urandom(6).hex()}.tmp")
    try:
        draft.write_bytes(data)
        with contextlib.suppress(FileNotFoundError):
            draft.chmod(path.stat().st_mode)
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def user_cache_folder() -> Path:
    """Where state that belongs to no workspace is kept. It may not exist yet."""
    if base := os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA"):
        return Path(base, "onesrc")
    home = Path(os.path.expanduser("~"))
    return home / ("Library/Caches" if sys.platform == "darwin" else ".cache") / "onesrc"
