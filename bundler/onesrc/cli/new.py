import os
import shlex
from pathlib import Path

import click

from onesrc.cli.shared import complete_target, note, warn
from onesrc.errors import InputError
from onesrc.scaffold import adopt, create
from onesrc.scaffold.names import check_name
from onesrc.workspace import optional_workspace
from onesrc.workspace.contests import CONTEST_FILE, KINDS
from onesrc.workspace.text import shown


def _complete_game(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    return [game for game in create.game_starters() if game.startswith(start)]


@click.command()
@click.argument("name")
@click.option("--kind", type=click.Choice(KINDS), help="The contest's shape.  [default: batch]")
@click.option(
    "--target",
    metavar="NAME",
    shell_complete=complete_target,
    help="The judge to submit to, such as codeforces, atcoder or codingame.",
)
@click.option(
    "--like",
    metavar="GAME",
    shell_complete=_complete_game,
    help=f"Start on a built-in referee: {', '.join(create.game_starters())}.",
)
@click.option(
    "--from",
    "source",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Use the script, test/, tests/ and tools/ in this folder, where they are.",
)
def command(
    name: str, kind: str | None, target: str | None, like: str | None, source: Path | None
) -> None:
    """Start a contest, and a workspace here if there is none. Nothing is overwritten.

    The contest comes with a small working example to replace. If this folder or ./NAME already
    has oj's test/, atcoder-cli's tests/ or AtCoder's tools/, the contest uses those instead.

    \b
    Examples:
      onesrc new abc400_a --target atcoder
      onesrc new maze --kind scored --target atcoder
      onesrc new bot --like tron
      onesrc new a --from abc400/a
    """
    if like and source:
        raise click.UsageError("--like and --from cannot be used together")
    check_name(name)
    workspace, here = optional_workspace(), Path.cwd()
    existing = None
    if like:
        files = create.starter_like(like)
        if kind and f'kind = "{kind}"' not in files[CONTEST_FILE]:
            raise InputError(f"{like} is not of the kind {kind}; leave out --kind")
    else:
        named = source and adopt.survey(Path(os.path.abspath(source)))
        existing = named or adopt.find_existing(here, name, workspace)
        if existing:
            files = adopt.adopting_files(existing, workspace.root if workspace else here, kind)
        else:
            files = create.starter_of_kind(kind or "batch")

    created = create.create_contest(here, name, files, target)
    contest = created.contest
    for path in created.written:
        click.echo(f"created {shown(path)}")
    if existing:
        for path in filter(None, (existing.script, *existing.cases, existing.tools)):
            click.echo(f"using   {shown(path)}")
        if existing.tools and not contest.gen:
            warn(f"the tools are not built; run `cargo build --release` in {shown(existing.tools)}")
    note(f"Edit {shown(contest.entry)}, then run: onesrc test {shlex.quote(name)}")
