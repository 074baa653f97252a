"""What several commands share: completion of names, the seeds option and diagnostics."""

from collections.abc import Iterable
from dataclasses import replace

import click

from onesrc.errors import InputError, OnesrcError
from onesrc.workspace import Workspace, find_workspace, optional_workspace
from onesrc.workspace.targets import BUILT_IN_TARGETS
from onesrc.workspace.text import parse_seeds, terminal_safe


def seeds(value: str) -> list[int]:
    try:
        return parse_seeds(value)
    except InputError as error:
        raise click.BadParameter(str(error)) from error


SEEDS = click.types.convert_type(seeds)  # In --help, the type goes by the function's name.


no_lint_option = click.option("--no-lint", is_flag=True, help="Build without running ruff.")


def open_workspace(no_lint: bool) -> Workspace:
    """The workspace for a command that builds, given the value of `no_lint_option`."""
    return replace(find_workspace(), lints=not no_lint)


def note(message: str) -> None:
    """Show progress or a remark, on stderr."""
    click.echo(terminal_safe(message), err=True)


def warn(message: str) -> None:
    click.echo(f"{click.style('warning:', fg='yellow')} {terminal_safe(message)}", err=True)


def show_error(message: str) -> None:
    click.echo(f"{click.style('error:', fg='red', bold=True)} {terminal_safe(message)}", err=True)


def complete_contest(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    try:
        workspace = optional_workspace()
    except OnesrcError:
        return []
    return _starting_with(start, workspace.contest_names if workspace else [])


def complete_target(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    try:
        workspace = optional_workspace()
    except OnesrcError:
        workspace = None
    return _starting_with(start, workspace.targets if workspace else BUILT_IN_TARGETS)


def _starting_with(start: str, names: Iterable[str]) -> list[str]:
    return [name for name in names if name.startswith(start)]
