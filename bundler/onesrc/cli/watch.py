"""`onesrc bundle --watch`: rebuild, and retest contests, whenever a source or a case is saved."""

from pathlib import Path

import click
import watchfiles

from onesrc.cli.bundle import Request, jobs, run
from onesrc.cli.shared import note
from onesrc.errors import OnesrcError
from onesrc.workspace import find_workspace
from onesrc.workspace.text import terminal_safe

_WATCHED_SUFFIXES = ".py", ".toml", ".in", ".out"
_POLL_MS = 200


def watch_and_rebuild(request: Request) -> None:
    planned = jobs(request)
    outputs = {path.absolute() for _, path in planned}
    folders = {
        folder for options, _ in planned for folder in (options.entry.parent, *options.roots)
    }
    if not request.output:
        workspace = find_workspace()
        folders.add(workspace.cases_folder)
        outputs |= {workspace.root / "dist", workspace.state_folder}
    usual = watchfiles.DefaultFilter()

    def matters(change: watchfiles.Change, name: str) -> bool:
        ours = any(Path(name).is_relative_to(output) for output in outputs)
        return name.endswith(_WATCHED_SUFFIXES) and not ours and usual(change, name)

    is_first = True
    while True:
        watched = sorted(folder for folder in folders if folder.is_dir())
        # The first build waits for the watcher's first tick, so no save can slip in between.
        for changes in watchfiles.watch(
            *watched, watch_filter=matters, rust_timeout=_POLL_MS, yield_on_timeout=True
        ):
            if changes or is_first:
                is_first = False
                used = _rebuild(request)
                note("watching for changes; Ctrl-C stops")
                if new := {path for path in used if not any(map(path.is_relative_to, watched))}:
                    folders |= new  # Reached through an edit of sys.path.
                    break


def _rebuild(request: Request) -> set[Path]:
    """Returns the folders of the user's sources. A failure is shown, and watching goes on."""
    try:
        bundles = run(request)
        if not request.output:
            from onesrc.cli.test import judge_contest

            workspace = find_workspace()
            for bundle in bundles:
                judge_contest(workspace, workspace.contest(bundle.options.name))
    except OnesrcError as error:
        click.echo(
            f"{click.style('error:', fg='red', bold=True)} {terminal_safe(str(error))}", err=True
        )
        return set()
    return {path.parent for bundle in bundles for path in bundle.user_files}
