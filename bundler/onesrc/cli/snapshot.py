"""onesrc snapshot"""

import click

from onesrc.cli.shared import complete_contest, no_lint_option, open_workspace, warn
from onesrc.workspace.text import shown, terminal_safe


@click.command()
@click.argument("contest_name", metavar="CONTEST", shell_complete=complete_contest)
@click.argument("name", required=False)
@click.option("--force", is_flag=True, help="Replace a snapshot of the same name.")
@no_lint_option
def command(contest_name: str, name: str | None, force: bool, no_lint: bool) -> None:
    """Freeze the current solution as a player called NAME. Without NAME, list the snapshots.

    \b
    Example:
      onesrc snapshot tron v1
    """
    from onesrc.players.snapshots import snapshot_names, take_snapshot

    workspace = open_workspace(no_lint)
    contest = workspace.contest(contest_name)
    if name is None:
        for each in snapshot_names(workspace, contest):
            click.echo(terminal_safe(each))
    else:
        click.echo(
            f"{name} is frozen in {shown(take_snapshot(workspace, contest, name, warn, force))}"
        )
