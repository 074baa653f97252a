"""`onesrc bundle`."""

import json
import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from onesrc.cli.shared import complete_contest, complete_target, note, shown, warn
from onesrc.errors import InputError, OnesrcError
from onesrc.workspace import Workspace, find_workspace, optional_workspace
from onesrc.workspace.files import write_atomically
from onesrc.workspace.targets import LEVELS, Level, find_target
from onesrc.workspace.text import terminal_safe

if TYPE_CHECKING:
    from onesrc.bundle.base.options import Options
    from onesrc.bundle.build import Bundle

MOST_WARNINGS = 20


@dataclass(frozen=True)
class Request:
    names: tuple[str, ...]
    output: Path | None
    roots: tuple[Path, ...]
    python: Path | None
    target: str | None
    level: Level | None
    debug: bool
    no_lint: bool
    report: bool
    copy: bool
    as_json: bool

    @property
    def is_lone_file(self) -> bool:
        return any(name.endswith(".py") for name in self.names) or bool(
            self.output and os.path.isfile("".join(self.names))
        )


@click.command()
@click.argument(
    "names", metavar="[CONTEST... | FILE.py]", nargs=-1, shell_complete=complete_contest
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where a lone file's bundle goes; - is stdout.",
)
@click.option(
    "--root",
    "roots",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Another folder to import from. May be repeated.",
)
@click.option(
    "--python",
    type=click.Path(path_type=Path),
    help="The Python whose installed libraries are inlined.",
)
@click.option("--target", shell_complete=complete_target, help="The judge to build for.")
@click.option("--level", type=click.Choice(LEVELS), help="How small to make it.")
@click.option("--debug", is_flag=True, help="Keep `if DEBUG:` blocks.")
@click.option("--no-lint", is_flag=True, help="Do not run ruff.")
@click.option(
    "--report", is_flag=True, help="Show the size of each module, and why each definition is kept."
)
@click.option("--copy", is_flag=True, help="Copy the bundle to the clipboard.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--watch", is_flag=True, help="Rebuild and retest on every save.")
@click.option("--check", is_flag=True, help="Write nothing; fail unless dist/ matches the sources.")
def command(watch: bool, check: bool, **fields: object) -> None:
    """Lint, link, shake, minify and verify a solution into one file.

    A contest goes to dist/CONTEST/submission.py, and the last one also to dist/submission.py.

    \b
    Example:
      onesrc bundle snake
      onesrc bundle main.py -o submission.py --target atcoder
    """
    request = Request(**fields)  # type: ignore[arg-type]
    if request.is_lone_file and len(request.names) > 1:
        raise InputError("give one script at a time; the modules that it imports are found")
    if request.is_lone_file and not request.output:
        raise InputError(f"say where the bundle goes: onesrc bundle {request.names[0]} -o OUT.py")
    if request.output and not request.is_lone_file:
        raise InputError("-o goes with a script, FILE.py; a contest's bundle goes to dist/")
    if check:
        _check(request)
    elif watch:
        from onesrc.cli.watch import watch_and_rebuild

        watch_and_rebuild(request)
    else:
        run(request)


def jobs(request: Request) -> list[tuple["Options", Path]]:
    """What to build, and where each bundle goes."""
    from onesrc.bundle.base.options import Options
    from onesrc.bundle.dist import bundle_path, contest_options

    workspace: Workspace | None
    if request.output:
        workspace = optional_workspace()
        entry, local = Path(os.path.abspath(request.names[0])), find_target("local", workspace)
        roots = workspace.roots if workspace else ()
        found = [
            (
                Options(entry.stem, entry, local, local.default_level, roots, workspace=workspace),
                request.output,
            )
        ]
    else:
        workspace = find_workspace()
        contests = [
            workspace.contest(name) for name in request.names or [workspace.default_contest]
        ]
        found = [
            (contest_options(workspace, each), bundle_path(workspace, each)) for each in contests
        ]

    def as_requested(options: Options) -> Options:
        if request.target and request.target != options.target.name:
            target = find_target(request.target, workspace)
            options = replace(options, target=target, level=target.default_level)
        roots = (*(Path(os.path.abspath(root)) for root in request.roots), *options.roots)
        level = request.level or options.level
        return replace(
            options, level=level, roots=roots, python=request.python, debug=request.debug
        )

    return [(as_requested(options), path) for options, path in found]


def run(request: Request) -> list["Bundle"]:
    from onesrc.bundle.build import build
    from onesrc.bundle.dist import upload_path, write_bundle
    from onesrc.bundle.report import report_lines, summary
    from onesrc.bundle.verify import check_size

    bundles, summaries = [], []
    for options, path in jobs(request):
        bundle = build(options, "skip" if request.no_lint else "warn" if request.output else "stop")
        show_warnings(bundle)
        if request.report and not request.as_json:  # Before the size check: it says what to cut.
            click.echo(terminal_safe("\n".join(report_lines(bundle))), err=str(path) == "-")
        if str(path) == "-":
            check_size(options, bundle.text)
            click.echo(bundle.text.encode(), nl=False)
        else:
            write_bundle(bundle, path)
        for credit in bundle.credits:
            note(f"inlined {credit}")
        if request.as_json:
            summaries.append(summary(bundle, path, request.report))
        else:
            click.echo(f"{shown(path.absolute())}: {size_line(bundle)}", err=str(path) == "-")
        bundles.append(bundle)
    if not request.output and (workspace := bundles[-1].options.workspace):
        write_atomically(upload_path(workspace), bundles[-1].text)
    if request.as_json:
        click.echo(json.dumps(summaries, indent=2))
    if request.copy:
        _copy(bundles[-1].text)
    return bundles


def show_warnings(bundle: "Bundle") -> None:
    for warning in bundle.warnings[-MOST_WARNINGS:]:  # Ours come after ruff's.
        warn(str(warning))
    if len(bundle.warnings) > MOST_WARNINGS:
        warn(f"and {len(bundle.warnings) - MOST_WARNINGS} more")


def size_line(bundle: "Bundle") -> str:
    options, target = bundle.options, bundle.options.target
    size, limit = target.measure(bundle.text), target.size_limit
    amount = (
        f"{size:,} of {limit:,} {target.unit_label} ({size / limit:.0%})"
        if limit
        else f"{size:,} {target.unit_label}, no limit"
    )
    return f"{amount}; {target.name}, {options.level}{', debug' * options.debug}"


def _copy(text: str) -> None:
    import pyperclip  # type: ignore[import-untyped]

    try:
        pyperclip.copy(text)
    except (pyperclip.PyperclipException, OSError):
        warn("not copied: there is no clipboard here (on Linux, install xclip or wl-clipboard)")
    else:
        note("copied to the clipboard")


def _check(request: Request) -> None:
    from onesrc.bundle.dist import matches_sources

    stale = [
        shown(path.absolute())
        for options, path in jobs(request)
        if not matches_sources(path, options)
    ]
    if stale:
        raise OnesrcError(f"out of date: {', '.join(stale)}; run `onesrc bundle` on each")
    click.echo("every bundle matches its sources")
