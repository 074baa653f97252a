"""Where a run came from: what the user said of it, and the workspace's git commit."""

import subprocess
from typing import NamedTuple

from onesrc.workspace import Workspace

GIT_SECONDS = 10
_COMMIT = "# branch.oid "


class RunOrigin(NamedTuple):
    note: str | None = None  # None leaves the note of a resumed run as it is.
    commit: str = ""
    dirty: bool = False


def origin_of(workspace: Workspace, note: str | None) -> RunOrigin:
    """There is no commit without git, outside a repository, or before its first commit."""
    status = ["status", "--porcelain=v2", "--branch", "--untracked-files=no"]
    built = [
        f":(exclude){folder.name}" for folder in (workspace.dist_folder, workspace.state_folder)
    ]
    try:
        lines = subprocess.run(
            ["git", "--no-optional-locks", *status, "--", ".", *built],
            cwd=workspace.root,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=GIT_SECONDS,
        ).stdout.splitlines()
    except (OSError, subprocess.TimeoutExpired):
        lines = []
    commit = next((line.removeprefix(_COMMIT) for line in lines if line.startswith(_COMMIT)), "")
    if not commit.isalnum():
        return RunOrigin(note)
    return RunOrigin(note, commit, any(not line.startswith("#") for line in lines))
