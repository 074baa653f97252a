"""`onesrc lint`."""

import json

import click

from onesrc.cli.shared import complete_contest, warn
from onesrc.workspace import find_workspace
from onesrc.workspace.text import terminal_safe


@click.command()
@click.argument("names", metavar="[CONTEST]...", nargs=-1, shell_complete=complete_contest)
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
def command(names: tuple[str, ...], as_json: bool) -> None:
    """Run ruff on a solution's sources, then check what its judge would reject.

    \b
    Example:
      onesrc lint snake tron
    """
    from onesrc.bundle.build import problems
    from onesrc.bundle.dist import contest_options

    workspace = find_workspace()
    rows, failed = [], False
    for contest in [workspace.contest(name) for name in names or [workspace.default_contest]]:
        errors, warnings = problems(contest_options(workspace, contest))
        failed = failed or bool(errors)
        rows += [
            {
                "contest": contest.name,
                "severity": severity,
                "path": str(found.place.path),
                "line": found.place.line,
                "column": found.place.column,
                "code": found.code,
                "cause": found.cause,
                "fix": found.fix,
            }
            for severity, diagnostics in (("error", errors), ("warning", warnings))
            for found in diagnostics
        ]
        if not as_json:
            for warning in warnings:
                warn(str(warning))
            for error in errors:
                click.echo(terminal_safe(str(error)))
            click.echo(f"{contest.name}: {len(errors) or 'no'} problem{'s' * (len(errors) != 1)}")
    if as_json:
        click.echo(json.dumps(rows, indent=2))
    if failed:
        raise SystemExit(1)
