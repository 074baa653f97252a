import json
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from onesrc.cli.judging import (
    chosen_limits,
    explain,
    json_option,
    limit_options,
    prints_to_stderr,
    settings_option,
    verdict_label,
)
from onesrc.cli.shared import SEEDS, complete_contest, note, warn
from onesrc.workspace import Contest, Workspace, find_workspace
from onesrc.workspace.text import shown, terminal_safe

if TYPE_CHECKING:
    from onesrc.judge import Judge, Limits, Player, Record

EXPLAINED_FAILURES = 5  # Later ones get a line each.


@dataclass(frozen=True)
class Choices:
    """What to judge, and on what. The defaults are those of a bare `onesrc test`."""

    player: str = "main"
    is_command: bool = False
    seeds: Sequence[int] = ()
    cases: Sequence[str] = ()
    settings: Mapping[str, str] = field(default_factory=dict)
    limits: Mapping[str, Any] = field(default_factory=dict)  # The values of `limit_options`.


@click.command()
@click.argument("contests", metavar="[CONTEST]...", nargs=-1, shell_complete=complete_contest)
@click.option("--seeds", type=SEEDS, help="Judge these seeds, such as 0-99, instead of the cases.")
@click.option("--case", "cases", metavar="NAME", multiple=True, help="Only these; * matches any.")
@click.option("--cmd", metavar="CMD", help="Judge this command instead of the bundle.")
@click.option("--player", metavar="NAME", help="Judge this baseline or snapshot instead.")
@settings_option
@limit_options
@json_option
def command(
    contests: tuple[str, ...],
    seeds: list[int] | None,
    cases: tuple[str, ...],
    cmd: str | None,
    player: str | None,
    settings: dict[str, str],
    as_json: bool,
    **limits: int | str | None,
) -> None:
    """Judge the bundle on its cases, on seeds, or in a short match. Exits with 1 if any fails.

    The bundle is rebuilt if it is stale, and runs alone in an empty folder with only what the judge
    provides. A game is passed by playing it without a fault, win or lose.

    \b
    Example:
      onesrc test snake
      onesrc test ahc063 --seeds 0-9
      onesrc test snake --cmd ./a.out --case 'sample*'
    """
    if cmd is not None and player is not None:
        raise click.UsageError("give --cmd or --player, not both")
    workspace = find_workspace()
    chosen = [workspace.contest(name) for name in contests or [None]]
    choices = Choices(
        player=cmd if cmd is not None else player or "main",
        is_command=cmd is not None,
        seeds=seeds or (),
        cases=cases,
        settings=settings,
        limits=limits,
    )
    with prints_to_stderr() if as_json else nullcontext():
        reports = [_report(workspace, contest, choices, quiet=as_json) for contest in chosen]
    passed = all(report["passed"] for report in reports)
    if as_json:
        click.echo(json.dumps({"passed": passed, "contests": reports}))
    sys.exit(0 if passed else 1)


def judge_contest(workspace: Workspace, contest: Contest) -> bool:
    """Do what `onesrc test CONTEST` does, and return whether it passed."""
    return bool(_report(workspace, contest, Choices(), quiet=False)["passed"])


def _report(
    workspace: Workspace, contest: Contest, choices: Choices, quiet: bool
) -> dict[str, Any]:
    """Judge one contest, showing each result as it comes unless `quiet`."""
    from onesrc.judge import Judge
    from onesrc.players.resolve import command_player, decoded_stderr, resolve_player
    from onesrc.testing.records import keep_record
    from onesrc.testing.suite import choose_suite, run_suite

    judge = Judge.of(contest, choices.settings)
    limits = chosen_limits(judge, choices.limits)
    if choices.is_command:
        player = command_player(choices.player)
    else:
        player = resolve_player(workspace, contest, choices.player)
    if player.note:
        note(player.note)

    rows: list[dict[str, Any]] = []
    failures = 0
    suite = choose_suite(workspace, judge, choices.cases, choices.seeds)
    for record in run_suite(judge, player, suite, limits):
        result = record.results[0]
        path = keep_record(workspace, record, record.case, warn)
        failures += not result.ok
        stderr = "" if result.ok else decoded_stderr(workspace, player, record.stderr())
        row = {"case": record.case, "seed": record.seed, **vars(result), "stderr": stderr}
        rows.append(row | {"record": path and str(path)})
        if not quiet:
            _show(workspace, record, player, path if failures <= EXPLAINED_FAILURES else None)
    if not quiet:
        click.secho(_summary(judge, limits, rows), bold=True)
    return {"contest": contest.name, "passed": not failures, "note": player.note, "cases": rows}


def _show(workspace: Workspace, record: "Record", player: "Player", path: Path | None) -> None:
    """Print a result's line and, given its record's `path`, all about a failure."""
    result = record.results[0]
    line = f"{verdict_label(result)}  {terminal_safe(record.case):<24} {result.ms:>6.0f} ms"
    line += f" {result.memory_mb:>6.1f} MiB"
    if record.kind == "game":
        rivals = (each.player + f" ({each.verdict})" * (not each.ok) for each in record.results[1:])
        others = terminal_safe(", ".join(rivals))
        line += f"  first {result.first_ms:.0f} ms, place {result.rank + 1}"
        line += f" against {others}" * bool(others)
    elif result.score is not None:
        line += f"  score {result.score}"
    explained = path is not None and not result.ok
    if result.message and not explained:
        line += "  " + terminal_safe(result.message.partition("\n")[0])
    click.echo(line)
    if path and explained:
        click.echo(explain(workspace, record, 0, player))
        click.secho(f"    record: {terminal_safe(shown(path))}", dim=True)


def _summary(judge: "Judge", limits: "Limits", rows: list[dict[str, Any]]) -> str:
    verdicts = Counter(row["verdict"] for row in rows)
    passed = verdicts.pop("AC", 0)
    text = f"{judge.contest.name}: {passed} of {len(rows)} passed"
    if verdicts:
        text += f" ({', '.join(f'{count} {verdict}' for verdict, count in verdicts.items())})"
    if not judge.is_game and not verdicts and all(row["score"] is not None for row in rows):
        text += f"; mean score {sum(row['score'] for row in rows) / len(rows):.10g}"
    limit = limits.turn_ms if judge.is_game else limits.time_ms
    slowest, memory = max(row["ms"] for row in rows), max(row["memory_mb"] for row in rows)
    text += f"; slowest {slowest:.0f} of {limit} ms; memory {memory:.1f} of {limits.memory_mb} MiB"
    return terminal_safe(text)
