"""Describe, as a contest, a folder that oj, atcoder-cli or AtCoder's tools already use."""

from dataclasses import dataclass
from pathlib import Path

from onesrc.scaffold.create import relative_to
from onesrc.scaffold.drafts import Draft, blank_draft, site_target
from onesrc.workspace import Workspace
from onesrc.workspace.contests import Kind
from onesrc.workspace.loose import candidate_scripts, site_of_folder
from onesrc.workspace.targets import Target

_SIGNS_OF_TOOLS = ("seeds.txt", "src/bin/gen.rs", "target/release/gen", "gen.exe")


@dataclass(frozen=True)
class Existing:
    folder: Path
    cases: tuple[Path, ...]
    tools: Path | None
    script: Path | None


def survey(folder: Path) -> Existing:
    candidates = (folder, folder / "test", folder / "tests")
    tools = folder / "tools"
    has_tools = any((tools / sign).exists() for sign in _SIGNS_OF_TOOLS)
    cases = tuple(path for path in candidates if any(path.glob("*.in")))
    scripts = candidate_scripts(folder)
    is_paired = any(folder.glob("in/*")) and any(folder.glob("out/*"))
    # Beside AtCoder's tools, out/ holds the user's own outputs.
    if scripts and is_paired and not (cases or has_tools):
        cases = (folder,)
    script = scripts[0] if len(scripts) == 1 else None
    return Existing(folder, cases, tools if has_tools else None, script)


def find_existing(
    here: Path, name: str, workspace: Workspace | None, alone: bool
) -> Existing | None:
    """The folder with cases or tools that `onesrc new NAME`, typed in `here`, plainly means.

    `here` itself holds one problem, so it counts only for a name that was given `alone`.
    """
    root = workspace.root if workspace else here
    folders = [here / name, root / "cases" / name]
    # A workspace's root, or another contest's folder, holds what is already spoken for.
    spoken_for = workspace and (here == root or here.is_relative_to(workspace.cases_folder))
    if alone and not spoken_for:
        folders.append(here)
    surveys = (survey(folder) for folder in folders if folder.is_dir())
    return next((found for found in surveys if found.cases or found.tools), None)


def adopting_draft(
    existing: Existing,
    here: Path,
    workspace: Workspace | None,
    kind: Kind | None,
    target: Target | None,
) -> Draft:
    """A contest.toml that points at what is there, and a new solution if there is none."""
    root = workspace.root if workspace else here

    def name(path: Path) -> str:
        return "../.." if path == root else relative_to(root, path)

    values: dict[str, object] = {}
    if existing.script:
        values["entry"] = name(existing.script)
    if existing.cases:
        values["cases"] = [name(folder) for folder in existing.cases]
    if existing.tools:
        values["tools"] = name(existing.tools)
    site = "atcoder" if existing.tools else site_of_folder(existing.folder)
    kind = kind or ("scored" if existing.tools else "batch")
    return blank_draft(workspace, kind, target or site_target(site, workspace), values)
