"""onesrc view"""

from pathlib import Path

import click

from onesrc.cli.shared import note, warn
from onesrc.workspace.text import shown


@click.command()
@click.argument("subject", metavar="[RECORD | CONTEST]", required=False)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the page here, and do not open it.",
)
@click.option("--worst", is_flag=True, help="Show the worst case of a run, the latest by default.")
@click.option("--run", type=click.IntRange(1), help="With --worst: a number from `onesrc runs`.")
@click.option("--player", metavar="NAME", help="With --worst: whose worst case.  [default: main]")
@click.option("--referee", metavar="NAME", help="Draw with this referee: a module or a .py file.")
def command(
    subject: str | None,
    output: Path | None,
    worst: bool,
    run: int | None,
    player: str | None,
    referee: str | None,
) -> None:
    """Write a record as one self-contained HTML replay and, without -o, open it.

    \b
    Examples:
      onesrc match tron main flood --record game.json
      onesrc view game.json -o game.html
      onesrc view --worst ahc063
    """
    import hashlib
    import webbrowser

    from onesrc.judge import Record, load_referee
    from onesrc.viewer import film_record, render_page, trusted_referee
    from onesrc.workspace import find_workspace, optional_workspace
    from onesrc.workspace.files import user_cache_folder, write_atomically

    workspace = optional_workspace()
    if worst:
        from onesrc.arena.worst import worst_record

        workspace = workspace or find_workspace()
        record = worst_record(workspace, subject and workspace.contest(subject).name, run, player)
        note(f"the worst case is {record.case} of {record.contest}")
    elif run is not None or player is not None:
        raise click.UsageError("--run and --player go with --worst")
    elif subject is None:
        raise click.UsageError("name a record, or give --worst")
    else:
        record = Record.load(Path(subject))
        if output and output.exists() and output.samefile(subject):
            raise click.UsageError("-o names the record itself; choose another file")

    roots = workspace.roots if workspace else ()
    if referee:  # A mistyped name is an error, not a page without pictures.
        load_referee(referee, roots=roots)
    film = film_record(record, referee or trusted_referee(record, workspace), roots)
    for remark in film.notes:
        warn(remark)
    page = render_page(record, film).encode()
    folder = workspace.state_folder if workspace else user_cache_folder()
    path = output or folder / "views" / f"{hashlib.sha256(page).hexdigest()[:12]}.html"
    write_atomically(path, page)
    click.echo(shown(path))
    if output is None and not webbrowser.open(path.absolute().as_uri()):
        note("no browser was found; open that file in one")
