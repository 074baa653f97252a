"""Notice when a source, a case or a setting is saved."""

from collections.abc import Callable, Iterable
from pathlib import Path

import watchfiles

from onesrc.bundle.request import Request
from onesrc.workspace import find_workspace

_WATCHED_SUFFIXES = ".py", ".toml", ".in", ".out"
_POLL_MS = 200


def on_every_save(request: Request, rebuild: Callable[[], Iterable[Path]]) -> None:
    """Call `rebuild` now and after each save, for ever. It returns the sources that it read."""
    jobs = request.jobs()
    outputs = {job.path.absolute() for job in jobs}
    folders = {folder for job in jobs for folder in (job.options.entry.parent, *job.options.roots)}
    if not request.output:
        workspace = find_workspace()
        folders.add(workspace.cases_folder)
        outputs |= {workspace.dist_folder, workspace.state_folder}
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
                used = {source.parent for source in rebuild()}
                if new := {path for path in used if not any(map(path.is_relative_to, watched))}:
                    folders |= new  # Reached through an edit of sys.path.
                    break
