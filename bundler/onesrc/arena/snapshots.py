"""Frozen bundles that play under a name."""

import re
from pathlib import Path

from onesrc.arena.players import SNAPSHOT_FILE, snapshots_folder
from onesrc.bundle.contest import ensure_bundle
from onesrc.errors import InputError
from onesrc.workspace import Contest, Workspace
from onesrc.workspace.files import write_atomically

NAME = re.compile(r"\w[\w.-]{0,63}")  # Of a snapshot, or given to a command.


def take_snapshot(workspace: Workspace, contest: Contest, name: str, force: bool = False) -> Path:
    """Freeze the current bundle, rebuilding it first if it is stale."""
    if not NAME.fullmatch(name):
        raise InputError(f"a snapshot cannot be called {name!r}; use up to 64 letters, digits, ._-")
    if name == "main" or name in contest.baselines:
        raise InputError(f"{name!r} is already a player of {contest.name}; choose another name")
    bundle = ensure_bundle(workspace, contest).read_bytes()
    path = snapshots_folder(workspace, contest) / name / SNAPSHOT_FILE
    if path.exists() and path.read_bytes() != bundle and not force:
        raise InputError(f"there is already a snapshot {name!r}; choose another name, or --force")
    write_atomically(path.with_name("snapshot.toml"), "version = 1\n")
    write_atomically(path, bundle)
    return path
