"""Write a new contest's files, and a workspace around them if there is none."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from onesrc.errors import InputError
from onesrc.scaffold.names import check_name
from onesrc.workspace import Contest, Workspace, find_target, find_workspace, optional_workspace
from onesrc.workspace.contests import CONTEST_FILE
from onesrc.workspace.files import read_text, write_atomically
from onesrc.workspace.project import PERSONAL_FILE, WORKSPACE_FILE
from onesrc.workspace.text import did_you_mean

MAIN, OPPONENT = "main.py", "opponent.py"  # These go among the sources; the rest among the cases.

_HERE = Path(__file__).parent
_WORKSPACE = """\
version = 1
# default = "NAME"              # The contest meant when a command names none.
# libraries = ["~/my-library"]  # Your own code elsewhere, for every contest to import.
"""
_RUFF = """\
# A finding stops `onesrc bundle`, so these are only the rules that point at real mistakes.
extend-exclude = ["dist"]

[lint]
select = ["E9", "F"]
ignore = ["F401", "F403", "F405", "F541", "F841"]
"""
_IGNORED = f".onesrc/\n__pycache__/\n/dist/submission.py\n{PERSONAL_FILE}\n"

INTERACTOR_HINT = '# interactor = "interactor.py"  # `onesrc test` needs one.\n'
BLANK_MAIN = """\
def main() -> None:
    pass


if __name__ == "__main__":
    main()
"""

Files = Mapping[str, str]  # File name -> text.


@dataclass(frozen=True)
class Created:
    workspace: Workspace
    contest: Contest
    written: tuple[Path, ...]


def starter_of_kind(kind: str) -> Files:
    return _read_starter(_HERE / "starters" / kind)


def starter_like(game: str) -> Files:
    folders = game_starters()
    if game not in folders:
        raise InputError(f"there is no starter like {game!r}{did_you_mean(game, folders)}")
    return _read_starter(folders[game])


def game_starters() -> dict[str, Path]:
    return {path.parent.name: path for path in sorted(_HERE.parent.glob("games/*/starter"))}


def _read_starter(folder: Path) -> Files:
    return {path.name: read_text(path) for path in sorted(folder.iterdir()) if path.is_file()}


def toml_lines(values: Mapping[str, object]) -> str:
    """Keys with string, number or list values. JSON writes those as TOML does, but for DEL."""
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in values.items())
    return "".join(lines).replace("\x7f", "\\u007f")


def create_contest(here: Path, name: str, files: Files, target: str | None = None) -> Created:
    """Lay out `files`, a contest whose scripts stand beside its contest.toml. Overwrite nothing."""
    check_name(name)
    workspace = optional_workspace(here)
    root = workspace.root if workspace else here
    cases = root / "cases" / name
    sources = (workspace.source_roots[0] if workspace else root / "src") / "solutions" / name
    if os.path.lexists(cases / CONTEST_FILE):
        raise InputError(f"the contest {name!r} exists already, in {cases}; choose another name")

    settings = files[CONTEST_FILE]
    if target:
        line = toml_lines({"target": find_target(target, workspace).name})
        settings = re.sub(r"(?m)^target = .*\n", lambda _: line, settings)
    planned = {} if workspace else _workspace_files(root)
    for file, text in files.items():
        if file in (MAIN, OPPONENT):
            planned[sources / file] = text
            moved = json.dumps(relative_to(root, sources / file), ensure_ascii=False)
            settings = settings.replace(f'= "{file}"', f"= {moved}")
        elif file != CONTEST_FILE:
            planned[cases / file] = text
    planned[cases / CONTEST_FILE] = settings  # Last, so that an interrupted run can be repeated.

    written = tuple(path for path in planned if not os.path.lexists(path))
    for path in written:
        write_atomically(path, planned[path])
    workspace = find_workspace(root)
    return Created(workspace, workspace.contest(name), written)


def relative_to(root: Path, path: Path) -> str:
    """How contest.toml names a path: from the root if it is inside, and in full if not."""
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()


def _workspace_files(root: Path) -> dict[Path, str]:
    files = {root / WORKSPACE_FILE: _WORKSPACE, root / ".gitignore": _IGNORED}
    if (root / ".gitignore").exists():  # It is the user's, so the state folder ignores itself.
        files[root / ".onesrc" / ".gitignore"] = "*\n"
    if not any((root / name).exists() for name in ("pyproject.toml", ".ruff.toml")):
        files[root / "ruff.toml"] = _RUFF
    return files
