"""Everything that a build depends on, other than what it finds on the disk."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from onesrc.bundle.base.disk import Disk
from onesrc.workspace import Workspace
from onesrc.workspace.targets import Level, Target


@dataclass(frozen=True)
class Options:
    name: str  # For the first line: the contest, or a lone file's stem.
    entry: Path
    target: Target
    level: Level
    roots: tuple[Path, ...] = ()  # Searched after the entry's own folder.
    python: Path | None = None  # Whose installed libraries to inline.
    debug: bool = False
    parameters: Mapping[str, int | float] = field(default_factory=dict)  # Tunables to override.
    workspace: Workspace | None = None
    # An earlier build's disk, to see the files as it did. Without one, they are read afresh.
    disk: Disk | None = field(default=None, compare=False, repr=False)
    optimize: bool = False  # Rewrite for speed on the target's interpreter.
