"""What `onesrc runs --progress` prints."""

from collections.abc import Sequence
from dataclasses import asdict

import click

from onesrc.arena.compare.cases import CaseStanding
from onesrc.arena.compare.headline import STYLES, Question
from onesrc.arena.compare.report import Table, failure_counts, number, percent
from onesrc.arena.progress import Milestone, progress
from onesrc.arena.run.store import Store
from onesrc.cli.reports import show_json, table_lines
from onesrc.cli.shared import note
from onesrc.workspace import Workspace


def show_progress(
    workspace: Workspace, store: Store, contest: str, only_run: int | None, as_json: bool
) -> None:
    known = contest in workspace.contest_names  # A deleted one keeps its runs.
    question = Question(scoring=workspace.contest(contest).scoring if known else "relative")
    every = progress(store, store.runs(contest), question)
    milestones = [each for each in every if only_run in (None, each.run.id)]
    if as_json:
        show_json([*map(_described, milestones)])
        return
    if not milestones:
        note(f"{contest} has no finished seed of an arena run yet")
    by_conditions: dict[str, list[Milestone]] = {}
    for each in milestones:
        by_conditions.setdefault(each.run.conditions.key, []).append(each)
    for index, rows in enumerate(by_conditions.values()):
        click.echo("\n" * bool(index) + "\n".join(table_lines(_table(rows), left=9)))


def _described(milestone: Milestone) -> dict[str, object]:
    run, since, change = milestone.run, milestone.since, milestone.change
    origin = {name: getattr(run, name) for name in ("started", "seeds", "note", "commit", "dirty")}
    return {
        "run": run.id,
        "conditions": run.conditions.key,
        **origin,
        "version": milestone.version.key,
        **asdict(milestone.standing),
        "since": since and {"run": since[0].id, "name": since[1].name, "version": since[1].key},
        "change": change and asdict(change),
    }


def _table(milestones: Sequence[Milestone]) -> Table:
    conditions = milestones[0].run.conditions
    figures = {"place": ["games", "wins", "points"], "time": ["cases", "mean ms", "relative"]}.get(
        conditions.goal, ["cases", "mean", "relative"]
    )
    header = ["run", "player", *figures, "failed", "change", "commit", "note"]
    return Table(str(conditions), header, [*map(_row, milestones)])


def _row(milestone: Milestone) -> list[str]:
    run, own, change = milestone.run, milestone.standing, ""
    if isinstance(own, CaseStanding):
        relative = "" if own.relative_ever is None else percent(own.relative_ever)
        figures = [f"{own.cases:,}", number(own.mean.value), relative]
    else:
        figures = [f"{own.games:,}", percent(own.win_rate.value), percent(own.points)]
    if (found := milestone.change) and milestone.since:
        value = "x" * (found.measure == "ratio") + STYLES[found.measure](found.estimate.value)
        change = f"{value} on run {milestone.since[0].id}, {found.answer}"
    cells = [failure_counts(own.failures), change, run.short_commit, run.note]
    return [str(run.id), milestone.version.pinned, *figures, *cells]
