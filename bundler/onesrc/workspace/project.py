"""The workspace: the folder that holds onesrc.toml."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from onesrc.errors import InputError
from onesrc.workspace.catalogue import Catalogue, is_letter
from onesrc.workspace.contests import CONTEST_FILE, KINDS, Contest, Kind, parse_contest
from onesrc.workspace.files import user_cache_folder
from onesrc.workspace.tables import TomlTable, path_from, read_table
from onesrc.workspace.targets import BUILT_IN_TARGETS, SITES, Target, parse_target
from onesrc.workspace.text import did_you_mean, no_such_path

WORKSPACE_FILE = "onesrc.toml"
PERSONAL_FILE = "onesrc.local.toml"  # The same keys, for what is true of one machine only.

_KEYS = (
    *("version", "default", "roots", "libraries", "local_only", "optimize"),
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
    optimize: bool = False
    lints: bool = True  # False under --no-lint.
    cached_dist: Path | None = None  # Set for a script of no contest: nothing goes under `root`.

    @property
    def roots(self) -> tuple[Path, ...]:
        """Every folder on a solution's import path but the entry's own, in order."""
        return self.source_roots + self.libraries

    @property
    def state_folder(self) -> Path:
        return user_cache_folder() if self.cached_dist else self.root / ".onesrc"

    @property
    def dist_folder(self) -> Path:
        return self.cached_dist or self.root / "dist"

    @property
    def cases_folder(self) -> Path:
        return self.root / "cases"

    @property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.root, self.cases_folder)

    @property
    def contest_names(self) -> list[str]:
        return self.catalogue.names()

    @property
    def default_contest(self) -> str:
        """The name of the contest meant when none is given."""
        if self.configured_default:
            return self.configured_default
        meant = self.catalogue.with_folder(self.start, or_above=True) or self.contest_names
        if not meant:
            raise InputError(f"{self.root} has no contest yet; start one with `onesrc new NAME`")
        if len(meant) > 1:
            raise InputError(
                f'name a contest, or set default = "{meant[0]}" in {self.root / WORKSPACE_FILE}'
            )
        return meant[0]

    def contest(self, word: str | None = None) -> Contest:
        """Read a contest afresh from disk, or the default one.

        `word` is its name, the path of its script or folder, or its letter in the newest round.
        """
        name = self.default_contest if word is None else self._name_meant(word)
        if word is None and not self.catalogue.has(name):
            raise InputError(
                f"{self.root / WORKSPACE_FILE}: default names the unknown contest {name!r}"
                f"{did_you_mean(name, self.contest_names)}"
            )
        table = read_table(self.cases_folder / name / CONTEST_FILE)
        return parse_contest(table, self.root, self.targets, self.roots, self.optimize)

    def _name_meant(self, word: str) -> str:
        catalogue = self.catalogue
        if catalogue.has(word):
            return word
        if owners := self._owners(word):
            if len(owners) > 1:
                raise InputError(f"{word} belongs to {' and '.join(owners[:8])}; name one of them")
            return owners[0]
        if is_letter(word) and (name := catalogue.by_letter(word)):
            return name
        if not word.endswith(".py") and word == os.path.basename(word):
            hint = did_you_mean(word, self.contest_names) or "; start one with `onesrc new NAME`"
            raise InputError(f"unknown contest {word!r}{hint}")
        if not os.path.exists(word):
            raise InputError(f"unknown contest: {no_such_path(word)}")
        raise InputError(
            f"unknown contest: none has {word} as its script or folder; "
            "name a contest, or make one with `onesrc new NAME --from FOLDER`"
        )

    def _owners(self, word: str) -> list[str]:
        if not os.path.exists(word):
            return []
        path = Path(os.path.abspath(word))
        if path.name == CONTEST_FILE:
            path = path.parent
        return (self.catalogue.with_folder if path.is_dir() else self.catalogue.with_script)(path)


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
    default, roots, optimize = None, ["src"], False
    libraries: list[Path] = []
    targets = dict(BUILT_IN_TARGETS)
    interpreters: dict[str, str] = {}
    local_only: set[str] = set()
    templates: dict[Kind, Path] = {}
    sites: dict[str, str] = {}
    for table in tables:
        table.allow_only(_KEYS)
        _refuse_misplaced_keys(table)
        default = table.text("default") or default
        roots = table.texts("roots") or roots
        optimize = table.flag_or("optimize", optimize)
        libraries += _libraries(table, root)
        own = table.table("targets")
        targets |= {name: parse_target(name, own.table(name)) for name in own}
        interpreters |= _interpreters(table.table("interpreters"), targets, root)
        local_only.update(_local_only(table))
        templates |= _templates(table.table("templates"), root)
        sites |= _sites(table.table("sites"), targets)
    source_roots = tuple(path_from(root, text) for text in roots)
    return Workspace(
        *(root, source_roots, tuple(libraries), targets, interpreters, default, start),
        local_only=frozenset(local_only),
        templates=templates,
        sites=sites,
        optimize=optimize,
    )


def _refuse_misplaced_keys(table: TomlTable) -> None:
    """A line added at the end of the file lands in its last table, which is easy to miss."""
    for name in "templates", "sites":
        inner = table.table(name)
        for key in inner:
            if key in _KEYS:
                raise inner.error(key, f"is not part of [{name}]; move it above the first table")


def _local_only(table: TomlTable) -> list[str]:
    names = table.texts("local_only") or []
    for name in names:
        if name.endswith(".py") or not all(part.isidentifier() for part in name.split(".")):
            raise table.error(
                "local_only", f'has {name!r}; write each name as `import` does, as in "icecream"'
            )
    return names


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
