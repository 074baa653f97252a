"""onesrc tune"""

import math
from collections.abc import Sequence
from dataclasses import asdict
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import click

from onesrc.cli.judging import json_option
from onesrc.cli.playing import Playing, playing_options
from onesrc.cli.reports import alpha_option, show_report
from onesrc.cli.shared import SEEDS, complete_contest, note
from onesrc.errors import InputError

if TYPE_CHECKING:
    from onesrc.arena.run.tuning import Trial, Tuner
    from onesrc.cli.live import Display


@click.command()
@click.argument("contest_name", metavar="CONTEST", shell_complete=complete_contest)
@click.option("--trials", default=40, show_default=True, type=click.IntRange(1), metavar="N")
@click.option(
    "--minutes", type=click.FloatRange(0), metavar="N", help="Start no trial after this long."
)
@click.option("--seeds", type=SEEDS, default="1000-1029", show_default=True, help="To search on.")
@click.option(
    "--confirm",
    type=click.IntRange(6, 1_000_000),
    metavar="N",
    help="How many fresh seeds confirm the winner.  [default: twice --seeds, at least 20]",
)
@click.option("--only", metavar="NAME", multiple=True, help="Search just this parameter.")
@click.option("--dry-run", is_flag=True, help="Leave the source as it is.")
@playing_options
@alpha_option
@json_option
def command(
    contest_name: str,
    trials: int,
    minutes: float | None,
    seeds: list[int],
    confirm: int | None,
    only: tuple[str, ...],
    dry_run: bool,
    alpha: float,
    as_json: bool,
    **options: Any,
) -> None:
    """Search the parameters declared with `tunable`, and write back a confirmed winner.

    The winner must beat the present values on fresh seeds, or nothing is written. In a game,
    trials play the present version, or the pool given with --against.

    \b
    Examples:
      onesrc tune ahc063 --trials 60 --seeds 1000-1049
      onesrc tune tron --against flood --against v1 --seats 4
    """
    if not find_spec("optuna"):
        raise InputError("tune needs Optuna; run: pip install 'onesrc[tune]'")
    from onesrc.arena.compare.headline import Question
    from onesrc.arena.compare.report import Report, Table
    from onesrc.arena.run.entrants import Entrants
    from onesrc.arena.run.tuning import Tuner, choose_parameters
    from onesrc.cli.live import Display
    from onesrc.workspace import find_workspace

    playing, workspace = Playing(**options), find_workspace()
    contest = workspace.contest(contest_name)
    parameters = choose_parameters(workspace, contest, only)
    entrants = Entrants(workspace, contest, playing.slack)
    main, *opponents = map(entrants.enter, ("main", *playing.against))
    question = Question(scoring=contest.scoring, alpha=alpha)
    with playing.open(workspace, contest, entrants, playing.seats or contest.players) as arena:
        display = Display(arena.conditions.goal)
        tuner = Tuner(workspace, arena, entrants, main, opponents, parameters, question, display)
        tried = _search(
            tuner, display, seeds, trials, math.inf if minutes is None else 60 * minutes
        )
        best = max(tried, key=lambda trial: trial.gain)
        if best.number == 0:
            report = Report(str(arena.conditions), "No trial beat the values in the source.", {})
        else:
            schedule = tuner.confirmation(best.values)
            fresh = tuner.fresh_seeds(max(seeds), confirm or max(20, 2 * len(seeds)))
            note(f"confirming trial {best.number} on {len(fresh):,} fresh seeds")
            with display.showing("confirming", schedule.fixtures_per_seed * len(fresh)):
                report = tuner.confirm(schedule, fresh)
    confirmed = report.data.get("verdict") == "better"
    if written := confirmed and not dry_run:
        tuner.write(best.values, schedule.players[-1])
    report.notes.append(
        "The winner is now in the source." if written else "The source is unchanged."
    )
    rows = [[name, str(tuner.current[name]), str(value)] for name, value in best.values.items()]
    report.tables[1:] = [Table("", ["parameter", "main", "tuned"], rows)]
    report.data = {
        "values": best.values,
        "previous": tuner.current,
        "confirmed": confirmed,
        "written": written,
        "confirmation": report.data or None,
        "trials": [*map(asdict, tried)],
    }
    show_report(report, as_json)


def _search(
    tuner: "Tuner", display: "Display", seeds: Sequence[int], trials: int, seconds: float
) -> list["Trial"]:
    tried: list[Trial] = []
    with display.showing("searching", None):
        for trial in tuner.search(seeds, trials, seconds):
            mark = " (best)" * all(trial.gain > earlier.gain for earlier in tried)
            ending = (
                f"pruned after {trial.seeds} seeds"
                if trial.pruned
                else f"gain {trial.gain:+.4g}{mark}"
            )
            values = " ".join(f"{name.rpartition('.')[2]}={v}" for name, v in trial.values.items())
            tried.append(trial)
            with display.aside():
                note(f"trial {trial.number}/{trials}: {values}: {ending}")
                display.forget_players()
    return tried
