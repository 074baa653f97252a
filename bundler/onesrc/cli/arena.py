"""onesrc arena"""

from typing import Any

import click

from onesrc.cli.judging import json_option
from onesrc.cli.playing import Playing, playing_options
from onesrc.cli.reports import alpha_option, show_report, sprt_option
from onesrc.cli.shared import SEEDS, complete_contest, note
from onesrc.errors import OnesrcError

SPRT_SEEDS = 20_000


@click.command()
@click.argument("contest_name", metavar="CONTEST", shell_complete=complete_contest)
@click.argument("names", metavar="PLAYER...", nargs=-1, required=True)
@click.option("--seeds", type=SEEDS, help=f"[default: 0-99; with --sprt, 0-{SPRT_SEEDS - 1}]")
@playing_options
@sprt_option
@alpha_option
@json_option
def command(
    contest_name: str,
    names: tuple[str, ...],
    seeds: list[int] | None,
    sprt: tuple[float, float] | None,
    alpha: float,
    as_json: bool,
    **options: Any,
) -> None:
    """Play or score many seeds, and store each result as it ends.

    A PLAYER is main, a baseline, a snapshot, a command line, or LABEL=COMMAND. In a game each
    start is played from every seat. Stored results are not played again, so the same command
    resumes a run that was stopped.

    \b
    Examples:
      onesrc arena ahc063 v1 main --seeds 0-99
      onesrc arena tron v1 main --set starts=even --sprt 0,30
      onesrc arena tron main rival=./rival --slack 10 -j 1
    """
    from onesrc.arena.compare.comparison import compare, rank, shares
    from onesrc.arena.compare.headline import Question
    from onesrc.arena.compare.sheet import Sheet
    from onesrc.arena.compare.stats import Sprt
    from onesrc.arena.run.entrants import Entrants
    from onesrc.arena.run.runner import Batch
    from onesrc.arena.run.schedule import Schedule
    from onesrc.cli.live import Display
    from onesrc.workspace import find_workspace

    if sprt and len(names) != 2:
        raise click.UsageError("--sprt takes two players: the old one, then the new")
    playing, workspace = Playing(**options), find_workspace()
    contest = workspace.contest(contest_name)
    entrants = Entrants(workspace, contest, playing.slack)
    players, opponents = ([*map(entrants.enter, texts)] for texts in (names, playing.against))
    seeds = sorted(seeds or range(SPRT_SEEDS if sprt else 100))
    by = "opponents" if opponents else None
    question = Question(by, contest.scoring, alpha, Sprt(*sprt, alpha) if sprt else None)
    evidence: list[float] = []

    def decided(batch: Batch) -> bool:
        if question.sprt is None or len(batch) < schedule.fixtures_per_seed:
            return False
        evidence.extend(shares(Sheet.of(conditions, batch), players[0], players[1], question))
        state = question.sprt.judge(evidence)
        display.status = f"log-likelihood ratio {state.llr:.2f} of {question.sprt.bound:.2f}"
        return state.accepted is not None

    with playing.open(workspace, contest, entrants, len(players)) as arena:
        store, conditions = arena.store, arena.conditions
        schedule = Schedule(players, conditions.seats, opponents)
        versions = list(dict.fromkeys(players + opponents))
        planned = schedule.fixtures_per_seed * len(seeds)
        run = store.begin_run("arena", conditions, versions, seeds, planned, [len(players), sprt])
        display = Display(conditions.goal)
        try:
            with display.showing(f"run {run}", planned):
                arena.play(run, schedule, entrants.players, seeds, display, decided)
        finally:
            note(f"run {run}: {display.summary()}")
        if not display.judge_errors:
            store.end_run(run)
        sheet = Sheet(conditions, store.columns(conditions, [each.key for each in players], run))
    if len(sheet.seed):
        if len(players) == 2:
            report = compare(sheet, players[0], players[1], question)
        else:
            report = rank(sheet, versions, Question(None, contest.scoring, alpha))
        report.tables[1:] = []
        report.data |= {"run": run, "played": display.played, "reused": display.reused}
        show_report(report, as_json)
    if display.judge_errors:
        raise OnesrcError(
            f"the referee failed {display.judge_errors:,} of {planned:,} times; "
            "those have no result, and the same command will try them again"
        )
