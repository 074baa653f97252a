"""onesrc view"""

from pathlib import Path

import click

from onesrc.cli.shared import note, warn
from onesrc.workspace.text import LARGEST_SEED, shown


@click.command()
@click.argument("subject", metavar="[RECORD | CONTEST]", required=False)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the page here, and do not open it.",
)
@click.option("--worst", is_flag=True, help="Show a player's worst stored case or game.")
@click.option(
    "--seed", type=click.IntRange(0, LARGEST_SEED), metavar="N", help="Show this stored seed."
)
@click.option("--run", type=click.IntRange(1), help="Look in this run; see `onesrc runs`.")
@click.option("--player", metavar="NAME", help="Whose case or game.  [default: main]")
@click.option("--against", metavar="NAME", help="The rival.")
@click.option("--seat", type=click.IntRange(0), metavar="N", help="The player's seat in the game.")
@click.option("--referee", metavar="NAME", help="Draw with this referee: a module or a .py file.")
def command(
    subject: str | None,
    output: Path | None,
    worst: bool,
    seed: int | None,
    run: int | None,
    player: str | None,
    against: str | None,
    seat: int | None,
    referee: str | None,
) -> None:
    """Write a record as one self-contained HTML replay and, without -o, open it.

    \b
    Examples:
      onesrc match tron main flood --record game.json
      onesrc view game.json -o game.html
      onesrc view --worst ahc063
      onesrc view ahc063 --seed 3 --player v1
    """
    import hashlib
    import webbrowser

    from onesrc.judge import Record
    from onesrc.judge.referees import load_referee
    from onesrc.viewer import (
        add_official_picture,
        film_record,
        render_page,
        trusted_referee,
        with_decoded_tracebacks,
    )
    from onesrc.workspace import find_workspace, optional_workspace
    from onesrc.workspace.files import user_cache_folder, write_atomically

    workspace = optional_workspace()
    if worst and seed is not None:
        raise click.UsageError("choose one of --worst and --seed")
    if worst or seed is not None:
        from onesrc.arena.worst import Wanted, seed_record, worst_record

        workspace = workspace or find_workspace()
        wanted = Wanted(subject and workspace.contest(subject).name, run, player, against, seat)
        if seed is None:
            record, number, version = worst_record(workspace, wanted, warn=warn)
        else:
            record, number, version = seed_record(workspace, wanted, seed, warn=warn)
        what = "the worst case is" if worst else "this is"
        note(f"{what} {record.case} of {record.contest}, by {version.pinned} in run {number}")
    elif (run, player, against, seat) != (None,) * 4:
        raise click.UsageError("--run, --player, --against and --seat go with --worst or --seed")
    elif subject is None:
        raise click.UsageError("name a record, or give --worst or --seed")
    elif workspace and subject in workspace.contest_names and not Path(subject).is_file():
        raise click.UsageError(f"{subject} is a contest; add --seed N or --worst")
    else:
        record = Record.load(Path(subject))
        if output and output.exists() and output.samefile(subject):
            raise click.UsageError("-o names the record itself; choose another file")

    roots = workspace.roots if workspace else ()
    if referee:  # A mistyped name is an error, not a page without pictures.
        load_referee(referee, roots=roots)
    record = with_decoded_tracebacks(record, workspace)
    film = film_record(record, referee or trusted_referee(record, workspace), roots)
    add_official_picture(film, record, workspace)
    for remark in film.notes:
        warn(remark)
    page = render_page(record, film).encode()
    folder = workspace.state_folder if workspace else user_cache_folder()
    path = output or folder / "views" / f"{hashlib.sha256(page).hexdigest()[:12]}.html"
    write_atomically(path, page)
    click.echo(shown(path))
    if output is None and not webbrowser.open(path.absolute().as_uri()):
        note("no browser was found; open that file in one")
