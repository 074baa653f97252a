"""The workspace: the folder that holds onesrc.toml."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from onesrc.errors import InputError
from onesrc.workspace.contests import CONTEST_FILE, KINDS, Contest, Kind, load_contest
from onesrc.workspace.tables import TomlTable, path_from, read_table
from onesrc.workspace.targets import BUILT_IN_TARGETS, SITES, Target, parse_target
from onesrc.workspace.text import did_you_mean

WORKSPACE_FILE = "onesrc.toml"
PERSONAL_FILE = "onesrc.local.toml"  # The same keys, for what is true of one machine only.

_KEYS = (
    *("version", "default", "roots", "libraries", "local_only"),
    *("targets", "interpreters", "templates", "sites"),
)


@dataclass(frozen=True)
class Workspace:
    root: Path
    source_roots: tuple[Path, ...]
    libraries: tuple[Path, ...]  # Import roots of personal libraries kept elsewhere.
    targets: Mapping[str, Target]  # The built-in ones and the workspace's own.
    interpreters: Mapping[str, str]  # Target name -> an absolute path, or a program on PATH.
    configured_default: str | None
    start: Path  # The folder that it was found from.
    local_only: frozenset[str] = frozenset()  # Modules that are never bundled.
    templates: Mapping[Kind, Path] = field(default_factory=dict)  # What `new` copies as main.py.
    sites: Mapping[str, str] = field(default_factory=dict)  # Site -> the name of its target.
    lints: bool = True  # False under --no-lint.

    @property
    def roots(self) -> tuple[Path, ...]:
        """Every folder on a solution's import path but the entry's own, in order."""
        return self.source_roots + self.libraries

    @property
    def state_folder(self) -> Path:
        return self.root / ".onesrc"

    @property
    def dist_folder(self) -> Path:
        return self.root / "dist"

    @property
    def cases_folder(self) -> Path:
        return self.root / "cases"

    @property
    def contest_names(self) -> list[str]:
        return sorted(file.parent.name for file in self.cases_folder.glob(f"*/{CONTEST_FILE}"))

    @property
    def default_contest(self) -> str:
        """The name of the contest meant when none is given."""
        if self.configured_default:
            return self.configured_default
        names = self.contest_names
        if not names:
            raise InputError(f"{self.root} has no contest yet; start one with `onesrc new NAME`")
        meant = names if len(names) == 1 else [name for name in names if self._started_in(name)]
        if len(meant) != 1:
            raise InputError(
                f'name a contest, or set default = "{names[0]}" in {self.root / WORKSPACE_FILE}'
            )
        return meant[0]

    def _started_in(self, name: str) -> bool:
        """Whether the user stands in this contest's folder, or in its script's."""
        try:
            contest = load_contest(self.cases_folder / name, self.root, self.targets, self.roots)
        except InputError:  # Another contest's mistake must not get in the way of this one.
            return self.start.is_relative_to(self.cases_folder / name)
        folders = {contest.folder, contest.entry.parent} - {self.root}
        return any(self.start.is_relative_to(folder) for folder in folders)

    def contest(self, name: str | None = None) -> Contest:
        """Read the named contest, or the default one, afresh from disk."""
        name = self.default_contest if name is None else name
        names = self.contest_names
        if name not in names:
            hint = did_you_mean(name, names) or "; start one with `onesrc new NAME`"
            raise InputError(f"unknown contest {name!r}{hint}")
        return load_contest(self.cases_folder / name, self.root, self.targets, self.roots)


def find_workspace(start: Path | None = None) -> Workspace:
    """The workspace that holds `start`, which is the current folder unless given."""
    workspace = optional_workspace(start)
    if workspace is None:
        raise InputError(
            f"there is no {WORKSPACE_FILE} in {start or 'this folder'} or above it; "
            "start a workspace with `onesrc new NAME`"
        )
    return workspace


def optional_workspace(start: Path | None = None) -> Workspace | None:
    try:
        here = Path(os.path.abspath(start or "."))
    except FileNotFoundError as error:
        raise InputError("the current folder has been deleted; change to another") from error
    for folder in here, *here.parents:
        if os.path.isfile(folder / WORKSPACE_FILE):
            return _load_workspace(folder, here)
    return None


def find_target(name: str, workspace: Workspace | None = None) -> Target:
    targets = workspace.targets if workspace else BUILT_IN_TARGETS
    if name not in targets:
        raise InputError(f"unknown target {name!r}{did_you_mean(name, targets)}")
    return targets[name]


def _load_workspace(root: Path, start: Path) -> Workspace:
    tables = [read_table(root / WORKSPACE_FILE)]
    if os.path.isfile(root / PERSONAL_FILE):
        tables.append(read_table(root / PERSONAL_FILE))
    default, roots = None, ["src"]
    libraries: list[Path] = []
    targets = dict(BUILT_IN_TARGETS)
    interpreters: dict[str, str] = {}
    local_only: set[str] = set()
    templates: dict[Kind, Path] = {}
    sites: dict[str, str] = {}
    for table in tables:
        table.allow_only(_KEYS)
        default = table.text("default") or default
        roots = table.texts("roots") or roots
        libraries += _libraries(table, root)
        own = table.table("targets")
        targets |= {name: parse_target(name, own.table(name)) for name in own}
        interpreters |= _interpreters(table.table("interpreters"), targets, root)
        local_only.update(table.texts("local_only") or ())
        templates |= _templates(table.table("templates"), root)
        sites |= _sites(table.table("sites"), targets)
    source_roots = tuple(path_from(root, text) for text in roots)
    return Workspace(
        *(root, source_roots, tuple(libraries), targets, interpreters, default, start),
        local_only=frozenset(local_only),
        templates=templates,
        sites=sites,
    )


def _templates(table: TomlTable, root: Path) -> dict[Kind, Path]:
    table.allow_only(KINDS)
    return {kind: path_from(root, text) for kind in KINDS if (text := table.text(kind))}


def _sites(table: TomlTable, targets: Mapping[str, Target]) -> dict[str, str]:
    table.allow_only(SITES)
    return {site: name for site in table if (name := table.choice(site, targets))}


def _libraries(table: TomlTable, root: Path) -> list[Path]:
    folders = [path_from(root, text) for text in table.texts("libraries") or ()]
    for folder in folders:
        if not os.path.isdir(folder):
            raise table.error("libraries", f"names {folder}, which is not a folder")
    # A package is imported from the folder above it.
    return [path.parent if os.path.isfile(path / "__init__.py") else path for path in folders]


def _interpreters(table: TomlTable, targets: Mapping[str, Target], root: Path) -> dict[str, str]:
    table.allow_only(targets)
    programs = {name: table.text(name) or "" for name in table}
    return {
        name: str(path_from(root, text)) if "/" in text or "\\" in text else text
        for name, text in programs.items()
    }
