"""Find the files that oj-verify would judge, and read the comments that say how."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from onesrc.errors import InputError
from onesrc.workspace.encoding import decode_text
from onesrc.workspace.project import WORKSPACE_FILE
from onesrc.workspace.text import no_such_path

# oj-verify's two spellings, and that of its successor.
_HEADER = re.compile(
    r"^[ \t]*#[ \t]*(?:verif(?:y|ication)-helper|competitive-verifier):[ \t]*(\w+):?[ \t]*(\S*)",
    re.MULTILINE,
)
_LIBRARY_CHECKER = re.compile(
    r"(?i)(?:https?://)?(?:old\.|judge\.)yosupo\.jp/problem/([^/?#]+)/?(?:[?#].*)?"
)
_TEST_SUFFIX = ".test.py"
_NOT_SOURCES = "__pycache__", "node_modules", "site-packages"
_PROJECT_FILES = WORKSPACE_FILE, "pyproject.toml", "setup.py"


@dataclass(frozen=True)
class LibraryFile:
    path: Path
    found_in: Path  # The folder that the user named, or else the file's own.
    url: str | None  # From its PROBLEM header.
    is_ignored: bool
    slip: str | None  # A mistake in its headers. To skip such a file would hide it from CI.

    @property
    def is_a_test(self) -> bool:
        has_header = self.url or self.is_ignored or self.slip
        return bool(has_header) or self.path.name.endswith(_TEST_SUFFIX)

    @property
    def problem(self) -> str | None:
        """The name of its Library Checker problem, if that is what it names."""
        match = _LIBRARY_CHECKER.fullmatch(self.url or "")
        return match[1] if match else None


def find_test_files(paths: Sequence[Path], clone: Path) -> list[LibraryFile]:
    """Each file that is named, has a PROBLEM or IGNORE header, or is called NAME.test.py."""
    found: dict[str, LibraryFile] = {}
    for typed in paths:
        path = Path(os.path.abspath(typed))
        if os.path.isdir(path):
            files = (_read(script, path) for script in _scripts_under(path, clone))
            meant = [file for file in files if file.is_a_test]
        elif not os.path.isfile(path):
            raise InputError(no_such_path(str(typed)))
        elif path.suffix.lower() != ".py":
            raise InputError(f"{typed} is not a Python script; name a .py file, or its folder")
        else:
            meant = [_read(path, path.parent)]
        for file in meant:
            found.setdefault(os.path.realpath(file.path), file)
    return list(found.values())


def _scripts_under(top: Path, clone: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise error  # To pass over a folder would be to pass its files unjudged.

    for folder, folders, names in os.walk(top, onerror=refuse):
        folders[:] = sorted(name for name in folders if _may_hold_tests(Path(folder, name), clone))
        scripts = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        yield from (path for path in scripts if path.suffix.lower() == ".py" and path.is_file())


def _may_hold_tests(folder: Path, clone: Path) -> bool:
    if folder.name.startswith(".") or folder.name in _NOT_SOURCES:
        return False
    if folder.name in ("build", "dist"):  # Beside a project's file, these hold copies of sources.
        return not any(os.path.isfile(folder.parent / name) for name in _PROJECT_FILES)
    return not (os.path.isfile(folder / "pyvenv.cfg") or os.path.samefile(folder, clone))


def _read(path: Path, found_in: Path) -> LibraryFile:
    # Headers are ASCII. If the rest of the file cannot be read, its build will say so.
    text = decode_text(path.read_bytes(), str(path), errors="replace")
    headers = dict(_HEADER.findall(text))
    url = headers.get("PROBLEM", "").strip("\"'<>")
    return LibraryFile(path, found_in, url or None, "IGNORE" in headers, _slip(headers, url))


def _slip(headers: Collection[str], url: str) -> str | None:
    if "yosupo" in url.lower() and not _LIBRARY_CHECKER.fullmatch(url):
        return f"{url} names no problem; write https://judge.yosupo.jp/problem/NAME"
    for key in () if url else headers:
        if get_close_matches(key.upper(), ["PROBLEM"], cutoff=0.8):
            return f"its {key} header names no problem; write `# verification-helper: PROBLEM URL`"
    return None
