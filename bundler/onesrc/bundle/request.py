"""What `onesrc bundle` was asked for: which builds that means, and where each one goes."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from onesrc.bundle.base.options import Options
from onesrc.bundle.build import Bundle, build
from onesrc.bundle.dist import bundle_path, contest_options, upload_path
from onesrc.workspace import find_target, optional_workspace
from onesrc.workspace.files import write_atomically
from onesrc.workspace.loose import find_problem
from onesrc.workspace.targets import Level


class Job(NamedTuple):
    options: Options
    path: Path
    usual: Options  # What `options` would be with no flag given.


@dataclass(frozen=True)
class Request:
    names: tuple[str, ...]  # As `find_problem` takes them; or with `output`, one script.
    output: Path | None
    roots: tuple[Path, ...]
    python: Path | None
    target: str | None
    level: Level | None
    debug: bool
    optimize: bool
    no_lint: bool

    def jobs(self) -> list[Job]:
        """Read the workspace afresh, and return the builds in order."""
        usual = [self._script_job(self.output)] if self.output else self._contest_jobs()
        return [Job(self._overridden(options), path, options) for options, path in usual]

    def build(self, job: Job) -> Bundle:
        """ruff's findings stop a contest's build, and are only warnings for a lone script."""
        return build(job.options, "skip" if self.no_lint else "warn" if self.output else "stop")

    def offer_for_upload(self, last: Bundle) -> None:
        """Copy the last contest's bundle to dist/submission.py."""
        workspace = last.options.workspace
        if workspace and not (self.output or workspace.cached_dist):
            write_atomically(upload_path(workspace), last.text)

    def _script_job(self, output: Path) -> tuple[Options, Path]:
        workspace = optional_workspace()
        entry, local = Path(os.path.abspath(self.names[0])), find_target("local", workspace)
        roots = workspace.roots if workspace else ()
        options = Options(entry.stem, entry, local, local.default_level, roots, workspace=workspace)
        return replace(options, optimize=bool(workspace and workspace.optimize)), output

    def _contest_jobs(self) -> list[tuple[Options, Path]]:
        problems = map(find_problem, self.names or [None])
        return [(contest_options(*problem), bundle_path(*problem)) for problem in problems]

    def _overridden(self, options: Options) -> Options:
        if self.target and self.target != options.target.name:
            target = find_target(self.target, options.workspace)
            options = replace(options, target=target, level=target.default_level)
        roots = (*(Path(os.path.abspath(root)) for root in self.roots), *options.roots)
        level = self.level or options.level
        options = replace(options, optimize=options.optimize or self.optimize)
        return replace(options, level=level, roots=roots, python=self.python, debug=self.debug)
