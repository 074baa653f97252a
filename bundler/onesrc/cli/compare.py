"""onesrc compare"""

from pathlib import Path

import click

from onesrc.cli.judging import json_option
from onesrc.cli.reports import alpha_option, show_report, sprt_option
from onesrc.cli.shared import SEEDS, complete_contest, no_lint_option, note, open_workspace, warn
from onesrc.workspace.text import shown


@click.command()
@click.argument("contest_name", metavar="CONTEST", shell_complete=complete_contest)
@click.argument("names", metavar="[A B | PLAYER...]", nargs=-1)
@click.option("--seeds", type=SEEDS, help="Use only these of the stored seeds.")
@click.option(
    "--run",
    "number",
    type=click.IntRange(1),
    metavar="N",
    help="Use this run's conditions, and its players as they were then.",
)
@click.option(
    "--by",
    type=click.Choice(["mean", "ratio", "rank", "meetings", "opponents"]),
    help="What decides: the first three for scores, the others for games.",
)
@click.option(
    "--group",
    "groups",
    metavar="NAME",
    multiple=True,
    help="Split the seeds by this feature, or by this [DATA] value.",
)
@click.option(
    "--where",
    metavar="TEST",
    multiple=True,
    help="Use only the seeds whose input has N=10, N=10-20 or 'N>=10'.",
)
@sprt_option
@alpha_option
@click.option(
    "--html",
    type=click.Path(dir_okay=False),
    is_flag=False,
    flag_value="compare.html",
    help="Also write a page with plots.  [default name: compare.html]",
)
@no_lint_option
@json_option
def command(
    contest_name: str,
    names: tuple[str, ...],
    seeds: list[int] | None,
    number: int | None,
    by: str | None,
    groups: tuple[str, ...],
    where: tuple[str, ...],
    sprt: tuple[float, float] | None,
    alpha: float,
    html: str | None,
    no_lint: bool,
    as_json: bool,
) -> None:
    """Say whether B beats A, from the results that `onesrc arena` has stored.

    Any other number of players is ranked in one table; with none, those of the latest run are.

    \b
    Examples:
      onesrc compare ahc063 v1 main --html report.html
      onesrc compare ahc063 v1 main --group M --where N=8-12
      onesrc compare tron v1 v2 v3 main
    """
    from onesrc.arena.compare.features import Filter
    from onesrc.arena.compare.headline import Question
    from onesrc.arena.compare.page import page
    from onesrc.arena.compare.stats import Sprt
    from onesrc.arena.stored import compare_stored, is_player
    from onesrc.workspace.files import write_atomically

    filters = [*map(Filter.parse, where)]
    workspace = open_workspace(no_lint)
    if html in workspace.contest_names and contest_name not in workspace.contest_names:
        raise _took(html, "a contest")
    contest = workspace.contest(contest_name)
    if html and Path(html).suffix.lower() not in (".html", ".htm"):
        if is_player(workspace, contest, html):
            raise _took(html, "a player")
        if _is_other_file(Path(html)):
            raise _took(html, "a file that is no report")
    if sprt and len(names) != 2:
        raise click.UsageError("--sprt takes two players: the old one, then the new")
    question = Question(by, contest.scoring, alpha, sprt and Sprt(*sprt, alpha), groups)
    report = compare_stored(workspace, contest, names, seeds, number, question, filters, warn)
    show_report(report, as_json)
    if html:
        write_atomically(Path(html), page(report))
        note(f"wrote {shown(Path(html))}")


def _took(word: str, what: str) -> click.UsageError:
    return click.UsageError(
        f"--html took {word!r} as the page's name, but that is {what}; "
        "put --html last, or write --html report.html"
    )


def _is_other_file(path: Path) -> bool:
    """It may be a program that was meant as a player, and must not be overwritten."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(14).lower() not in (b"", b"<!doctype html")
