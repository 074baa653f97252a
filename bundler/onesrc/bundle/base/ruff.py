"""Ask ruff for lint findings, and for syntax that an older Python lacks."""

import json
import re
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ruff import find_ruff_bin  # type: ignore[import-untyped]

from onesrc.bundle.base.diagnostics import Diagnostic, Place
from onesrc.errors import InputError

_OLDEST_MINOR, _NEWEST_MINOR = 7, 14  # The versions of Python 3 that ruff can be asked about.


def findings(texts: Mapping[Path, str], folder: Path) -> list[Diagnostic]:
    """Lint files with the settings that apply to them. `texts` holds them as we decoded them."""
    plain = [path for path, text in texts.items() if _saved_as_utf8(path, text)]
    rows = _check(["--force-exclude", "--", *map(str, plain)], folder) if plain else []
    for path in texts.keys() - plain:  # ruff reads nothing but UTF-8.
        rows += _check(["--force-exclude", "--stdin-filename", str(path)], folder, texts[path])
    return sorted(
        Diagnostic(
            _place(Path(row["filename"]), row),
            row["code"] or row.get("name") or "ruff",
            row["message"],
            (row["fix"] or {}).get("message") or "",
        )
        for row in rows
    )


def newer_syntax(
    texts: Mapping[Path, str], version: tuple[int, int]
) -> list[tuple[Place, str, str]]:
    """Each place where syntax needs a later Python: what it is, and the version needed."""
    import tempfile

    paths = list(texts)
    minor = min(max(version[1], _OLDEST_MINOR), _NEWEST_MINOR)
    with tempfile.TemporaryDirectory() as folder:
        for number, path in enumerate(paths):
            Path(folder, f"{number}.py").write_bytes(texts[path].encode(errors="replace"))
        options = ["--isolated", "--select", "E902", "--target-version", f"py3{minor}"]
        rows = _check([*options, "--no-respect-gitignore", "."], Path(folder))
    return sorted(
        (_place(paths[int(Path(row["filename"]).stem)], row), row["message"], needed[1])
        for row in rows
        if (needed := re.search(r"added in Python (3\.\d+)", row["message"]))
    )


def _saved_as_utf8(path: Path, text: str) -> bool:
    data = path.read_bytes().replace(b"\r\n", b"\n")
    return data.decode("utf-8-sig", "replace") == text


def _place(path: Path, row: dict[str, Any]) -> Place:
    return Place(path, row["location"]["row"], row["location"]["column"])


def _check(arguments: Sequence[str], folder: Path, text: str = "") -> list[dict[str, Any]]:
    # The flags overrule any setting that would have ruff change or create a file.
    command = [find_ruff_bin(), "check", "--no-cache", "--no-fix", "--no-fix-only", "--exit-zero"]
    done = subprocess.run(
        [*command, "--output-format", "json", *arguments],
        cwd=folder,
        input=text.encode(errors="replace"),
        capture_output=True,
    )
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip()
        raise InputError(f"ruff could not run; correct its settings or use --no-lint:\n{reason}")
    rows: list[dict[str, Any]] = json.loads(done.stdout or "[]")
    return rows
