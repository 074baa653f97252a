"""`onesrc bundle`."""

import atexit
import gc
import json
import os
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from onesrc.cli.shared import complete_contest, complete_target, note, show_error, warn
from onesrc.errors import InputError, OnesrcError
from onesrc.workspace import find_workspace
from onesrc.workspace.targets import LEVELS
from onesrc.workspace.text import shown, terminal_safe

if TYPE_CHECKING:
    from onesrc.bundle.build import Bundle
    from onesrc.bundle.request import Request

MOST_WARNINGS = 20


@dataclass(frozen=True)
class _Showing:
    """The options that change what is shown, and not what is built."""

    report: bool
    copy: bool
    as_json: bool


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
def command(
    watch: bool, check: bool, report: bool, copy: bool, as_json: bool, **fields: Any
) -> None:
    """Lint, link, shake, minify and verify a solution into one file.

    A contest goes to dist/CONTEST/submission.py, and the last one also to dist/submission.py.

    \b
    Example:
      onesrc bundle snake
      onesrc bundle main.py -o submission.py --target atcoder
    """
    from onesrc.bundle.request import Request

    # Python's last collection would walk every module and tree, to free memory that exit frees.
    atexit.register(gc.freeze)
    request, showing = Request(**fields), _Showing(report, copy, as_json)
    _check_usage(request.names, request.output)
    if check:
        _check(request)
    elif watch:
        from onesrc.bundle.watch import on_every_save

        on_every_save(request, partial(_rebuild_and_retest, request, showing))
    else:
        _build(request, showing)


def _check_usage(names: tuple[str, ...], output: Path | None) -> None:
    is_script = any(name.endswith(".py") for name in names) or bool(
        output and os.path.isfile("".join(names))
    )
    if is_script and len(names) > 1:
        raise InputError("give one script at a time; the modules that it imports are found")
    if is_script and not output:
        raise InputError(f"say where the bundle goes: onesrc bundle {names[0]} -o OUT.py")
    if output and not is_script:
        raise InputError("-o goes with a script, FILE.py; a contest's bundle goes to dist/")


def _rebuild_and_retest(request: "Request", showing: _Showing) -> list[Path]:
    """Return the user's sources. A failure is shown, and watching goes on."""
    sources: list[Path] = []
    try:
        bundles = _build(request, showing)
        if not request.output:
            from onesrc.cli.test import judge_contest

            workspace = find_workspace()
            for bundle in bundles:
                judge_contest(workspace, workspace.contest(bundle.options.name))
        sources = [path for bundle in bundles for path in bundle.user_files]
    except OnesrcError as error:
        show_error(str(error))
    note("watching for changes; Ctrl-C stops")
    return sources


def _build(request: "Request", showing: _Showing) -> list["Bundle"]:
    from onesrc.bundle.dist import write_bundle
    from onesrc.bundle.report import report_lines, summary
    from onesrc.bundle.verify import check_size

    bundles, summaries = [], []
    for job in request.jobs():
        bundle, path = request.build(job), job.path
        _show_warnings(bundle)
        if showing.report and not showing.as_json:  # Before the size check: it says what to cut.
            click.echo(terminal_safe("\n".join(report_lines(bundle))), err=str(path) == "-")
        if str(path) == "-":
            check_size(job.options, bundle.text)
            click.echo(bundle.text.encode(), nl=False)
        else:
            write_bundle(bundle, path)
        for credit in bundle.credits:
            note(f"inlined {credit}")
        if showing.as_json:
            summaries.append(summary(bundle, path, showing.report))
        else:
            click.echo(f"{shown(path.absolute())}: {_size_line(bundle)}", err=str(path) == "-")
        bundles.append(bundle)
    request.offer_for_upload(bundles[-1])
    if showing.as_json:
        click.echo(json.dumps(summaries, indent=2))
    if showing.copy:
        _copy(bundles[-1].text)
    return bundles


def _show_warnings(bundle: "Bundle") -> None:
    for warning in bundle.warnings[-MOST_WARNINGS:]:  # Ours come after ruff's.
        warn(str(warning))
    if len(bundle.warnings) > MOST_WARNINGS:
        warn(f"and {len(bundle.warnings) - MOST_WARNINGS} more")


def _size_line(bundle: "Bundle") -> str:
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


def _check(request: "Request") -> None:
    from onesrc.bundle.dist import matches_sources

    stale = [
        shown(path.absolute())
        for options, path in request.jobs()
        if not matches_sources(path, options)
    ]
    if stale:
        raise OnesrcError(f"out of date: {', '.join(stale)}; run `onesrc bundle` on each")
    click.echo("every bundle matches its sources")
