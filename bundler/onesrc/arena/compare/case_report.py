"""The report on a scored contest: two versions against each other, or a ranking."""

from collections.abc import Sequence
from dataclasses import asdict

import numpy as np

from onesrc.arena.compare.cases import Cases, CaseStanding, Measure
from onesrc.arena.compare.features import Features
from onesrc.arena.compare.headline import MEASURES, STYLES, Question, headline
from onesrc.arena.compare.report import (
    Histogram,
    Intervals,
    Progress,
    Report,
    Table,
    counters_table,
    failure_counts,
    figures_text,
    number,
    percent,
    ratio,
    signed,
    span,
)
from onesrc.arena.compare.sheet import Sheet
from onesrc.arena.compare.stats import Interval
from onesrc.arena.compare.worst_seeds import view_command, worst_seeds
from onesrc.arena.results import Version, focus_of
from onesrc.workspace.text import counted


def compare_cases(sheet: Sheet, a: Version, b: Version, question: Question) -> Report:
    paired, alpha = Cases(sheet, [a, b]), question.alpha
    measure = question.measure(paired)
    conclusion, style = paired.conclusion(measure, alpha), STYLES[measure]
    report = headline(sheet, a, b, conclusion, paired.shares, question)
    for version, failed in zip((a, b), paired.failed.sum(axis=1).tolist(), strict=True):
        if failed:
            report.sentence += f" {version.name} failed {counted(failed, 'case')}."
    _add_cases(report, paired, paired.standings(alpha))

    usable = [each for each in MEASURES if each != "ratio" or paired.positive]
    measures = {each: paired.estimate(each, alpha, slice(None)) for each in usable}
    won, tied, lost = (int((paired.shares == share).sum()) for share in (1, 0.5, 0))
    report.data |= {"measures": measures, "wins": won, "ties": tied, "losses": lost}
    summary = [[MEASURES[each], span(value, STYLES[each])] for each, value in measures.items()]
    summary.append(["won, tied, lost", f"{won:,}, {tied:,}, {lost:,}"])
    features = Features(sheet, question.groups)
    by_input, groups = _paired_groups(report, paired, features, measure, alpha)
    report.tables[1:1] = [
        Table(f"{b.name} against {a.name}", ["measure", "estimate"], summary),
        by_input,
        _worst(report, sheet, features, b, a, question),
    ]

    rows = [("all", conclusion.estimate), *groups]
    title, seeds = f"{b.name} against {a.name}: {MEASURES[measure]}", len(paired.seeds)
    report.plots += [
        Intervals(title, style, conclusion.even, rows),
        Histogram(f"Cases by {b.name} / {a.name}", ratio, 1.0, paired.ratios)
        if paired.positive and measure != "mean"
        else Histogram(
            f"Cases by {b.name} - {a.name}", signed, 0.0, np.diff(paired.charged, axis=0)[0]
        ),
        Progress(
            "The estimate as seeds are added",
            style,
            conclusion.even,
            seeds,
            lambda count: paired.estimate(measure, alpha, slice(count)),
        ),
    ]
    return report


def rank_cases(sheet: Sheet, versions: Sequence[Version], question: Question) -> Report:
    pool = Cases(sheet, versions)
    measure = "rank" if question.scoring == "rank" and not question.by else question.measure(pool)
    standings = pool.standings(question.alpha)
    standings.sort(
        key=lambda s: {
            "mean": pool.sign * s.mean.value,
            "ratio": s.relative_ever or 0,
            "rank": s.rank_points,
        }[measure],
        reverse=True,
    )
    order = {"mean": "mean", "ratio": "relative score", "rank": "rank points"}[measure]
    best, seeds = standings[0], counted(len(pool.seeds), "seed")
    sentence = f"{best.name} leads by {order} on {seeds}."
    if len(versions) == 1:
        sentence = f"{best.name} has a mean of {span(best.mean, number)} on {seeds}."
    report = Report(str(sheet.conditions), sentence, {"measure": measure, "seeds": len(pool.seeds)})
    _add_cases(report, pool, standings)
    features = Features(sheet, question.groups)
    report.tables[1:1] = [
        _ranked_groups(report, pool, features, measure),
        _worst(report, sheet, features, focus_of(versions), None, question),
    ]
    report.plots.append(Intervals("Mean", number, None, [(s.name, s.mean) for s in standings]))
    return report


def _paired_groups(
    report: Report, paired: Cases, features: Features, measure: Measure, alpha: float
) -> tuple[Table, list[tuple[str, Interval]]]:
    """The measure again, within each band of each feature."""
    rows, estimates, data = [], [], []
    for band in features.bands(paired.seeds):
        count, means = int(band.among.sum()), paired.charged[:, band.among].mean(axis=1).tolist()
        estimate = paired.estimate(measure, alpha, band.among)
        data.append({**band.data, "cases": count, "means": tuple(means), "estimate": estimate})
        rows.append(
            [band.label, f"{count:,}", *map(number, means), span(estimate, STYLES[measure])]
        )
        estimates.append((band.label, estimate))
    report.data["groups"] = data
    names = [version.name for version in paired.versions]
    return Table("By input", ["group", "cases", *names, MEASURES[measure]], rows), estimates


def _ranked_groups(report: Report, pool: Cases, features: Features, measure: Measure) -> Table:
    """What the ranking goes by, within each band of each feature."""
    title, values, style = "mean", pool.charged, number
    if measure == "rank":
        title, values, style = "rank points", pool.rank_points, percent
    elif measure == "ratio" and pool.relative_ever is not None:
        title, values, style = "relative score", pool.relative_ever, percent
    names = [version.name for version in pool.versions]
    rows, data = [], []
    for band in features.bands(pool.seeds):
        count, means = int(band.among.sum()), values[:, band.among].mean(axis=1).tolist()
        data.append({**band.data, "cases": count, "values": dict(zip(names, means, strict=True))})
        rows.append([band.label, f"{count:,}", *map(style, means)])
    report.data["groups"] = data
    return Table(f"By input: {title}", ["group", "cases", *names], rows)


def _worst(
    report: Report,
    sheet: Sheet,
    features: Features,
    player: Version,
    rival: Version | None,
    question: Question,
) -> Table:
    worst = worst_seeds(sheet, player, rival, question)
    rows, commands, data = [], [], []
    for case in [case for case in worst if case.is_bad or not rival]:
        figures, command = features.of_seed(case.seed), view_command(sheet, player, case)
        scores = (number(each) if isinstance(each, float) else each or "" for each in case.scores)
        rows.append([str(case.seed), *scores, figures_text(figures)])
        commands.append(command)
        data.append(
            {"seed": case.seed, "scores": case.scores, "features": figures, "command": command}
        )
    report.data["worst_seeds"] = data
    header = ["seed", rival.name if rival else "best ever", player.name, "input"]
    return Table(f"Worst seeds for {player.name}", header, rows, commands)


def _add_cases(report: Report, paired: Cases, standings: Sequence[CaseStanding]) -> None:
    report.data["players"] = [*map(asdict, standings)]
    rows = [
        [
            standing.name,
            number(standing.mean.value),
            "" if standing.relative_ever is None else percent(standing.relative_ever),
            percent(standing.rank_points),
            f"{standing.bests:,}",
            failure_counts(standing.failures),
            f"{standing.slowest_ms:,.0f} ms (seed {standing.slowest_seed})",
            "" if standing.margin_ms is None else f"{standing.margin_ms:,.0f} ms",
        ]
        for standing in standings
    ]
    mean = "mean ms" if paired.goal == "time" else "mean"
    header = ["player", mean, "relative", "rank points", "bests", "failed", "slowest", "margin"]
    report.tables += [
        Table("", header, rows),
        counters_table([(s.name, s.counters) for s in standings]),
    ]
    if paired.failed.any():
        report.notes.append(f"In a mean, a failed case counts as {number(paired.penalty)}.")
    if paired.unpaired:
        left_out = counted(paired.unpaired, "seed")
        report.notes.append(f"Left out: {left_out} that not every player has run yet.")
