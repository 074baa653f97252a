"""Read text however it was saved, and write it so that a failure loses nothing."""

import contextlib
import os
from pathlib import Path

from onesrc.errors import InputError, OnesrcError
from onesrc.workspace.encoding import decode_text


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


def user_cache_folder(program: str = "onesrc") -> Path:
    """Where state that belongs to no workspace is kept. It may not exist yet."""
    import platformdirs

    return platformdirs.user_cache_path(program, appauthor=False, opinion=False)
