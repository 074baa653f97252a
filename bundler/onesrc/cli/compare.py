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
@sprt_option
@alpha_option
@click.option(
    "--html",
    type=click.Path(dir_okay=False, path_type=Path),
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
    sprt: tuple[float, float] | None,
    alpha: float,
    html: Path | None,
    no_lint: bool,
    as_json: bool,
) -> None:
    """Say whether B beats A, from the results that `onesrc arena` has stored.

    Any other number of players is ranked in one table; with none, those of the latest run are.

    \b
    Examples:
      onesrc compare ahc063 v1 main --html report.html
      onesrc compare tron v1 v2 v3 main
    """
    from onesrc.arena.compare.headline import Question
    from onesrc.arena.compare.page import page
    from onesrc.arena.compare.stats import Sprt
    from onesrc.arena.stored import compare_stored
    from onesrc.workspace.files import write_atomically

    if sprt and len(names) != 2:
        raise click.UsageError("--sprt takes two players: the old one, then the new")
    workspace = open_workspace(no_lint)
    contest = workspace.contest(contest_name)
    question = Question(by, contest.scoring, alpha, sprt and Sprt(*sprt, alpha))
    report = compare_stored(workspace, contest, names, seeds, number, question, warn)
    show_report(report, as_json)
    if html:
        write_atomically(html, page(report))
        note(f"wrote {shown(html)}")
