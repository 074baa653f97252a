"""Describe, as a contest, a folder that oj, atcoder-cli or AtCoder's tools already use."""

from dataclasses import dataclass
from pathlib import Path

from onesrc.scaffold.create import BLANK_MAIN, INTERACTOR_HINT, MAIN, Files, relative_to, toml_lines
from onesrc.workspace import Workspace
from onesrc.workspace.contests import CONTEST_FILE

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
    scripts = sorted(folder.glob("*.py"))
    mains = [script for script in scripts if script.name.lower() == MAIN] or scripts
    return Existing(
        folder,
        cases=tuple(path for path in candidates if any(path.glob("*.in"))),
        tools=tools if any((tools / sign).exists() for sign in _SIGNS_OF_TOOLS) else None,
        script=mains[0] if len(mains) == 1 else None,
    )


def find_existing(here: Path, name: str, workspace: Workspace | None) -> Existing | None:
    """The folder with cases or tools that `onesrc new NAME`, typed in `here`, plainly means."""
    root = workspace.root if workspace else here
    folders = [here / name, root / "cases" / name]
    # A workspace's root, or another contest's folder, holds what is already spoken for.
    if not workspace or not (here == root or here.is_relative_to(workspace.cases_folder)):
        folders.append(here)
    surveys = (survey(folder) for folder in folders if folder.is_dir())
    return next((found for found in surveys if found.cases or found.tools), None)


def adopting_files(existing: Existing, root: Path, kind: str | None) -> Files:
    """A contest.toml that points at what is there, and a blank solution if there is none."""

    def name(path: Path) -> str:
        return "../.." if path == root else relative_to(root, path)

    values: dict[str, object] = {
        "version": 1,
        "kind": kind or ("scored" if existing.tools else "batch"),
        "target": "atcoder" if existing.tools or _is_atcoder_cli(existing.folder) else "local",
        "entry": name(existing.script) if existing.script else MAIN,
        "time_ms": 2000,
        "memory_mb": 1024,
    }
    if existing.cases:
        values["cases"] = [name(folder) for folder in existing.cases]
    settings = toml_lines(values)
    if existing.tools:
        settings += toml_lines({"tools": name(existing.tools)})
        settings += 'objective = "max"  # Make it "min" if lower scores are better.\n'
    if kind == "interactive":
        settings += INTERACTOR_HINT
    return {CONTEST_FILE: settings} | ({} if existing.script else {MAIN: BLANK_MAIN})


def _is_atcoder_cli(folder: Path) -> bool:
    return (folder.parent / "contest.acc.json").exists()
