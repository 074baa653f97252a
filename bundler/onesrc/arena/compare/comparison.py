"""Put a comparison into words: two versions in a sentence, or a pool in one ranking."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

import numpy as np

from onesrc.arena.compare import games
from onesrc.arena.compare.cases import Cases, CaseStanding
from onesrc.arena.compare.games import GameStanding
from onesrc.arena.compare.headline import MEASURES, STYLES, Question, headline
from onesrc.arena.compare.report import (
    Histogram,
    Intervals,
    Progress,
    Report,
    Table,
    number,
    percent,
    rating,
    ratio,
    signed,
    span,
)
from onesrc.arena.compare.sheet import Sheet
from onesrc.arena.compare.stats import Floats
from onesrc.arena.results import Version
from onesrc.errors import InputError
from onesrc.workspace.text import counted


def compare(sheet: Sheet, a: Version, b: Version, question: Question) -> Report:
    """Say whether `b` beats `a`."""
    is_game = sheet.conditions.goal == "place"
    report = (_compare_games if is_game else _compare_cases)(sheet, a, b, question)
    if a.key == b.key:
        report.sentence = f"{b.name} is no different from {a.name}: they are the same program."
    report.data |= {"a": a.name, "b": b.name}
    return _finish(report, sheet, question)


def ranking(sheet: Sheet, versions: Sequence[Version], question: Question) -> Report:
    """Put any number of versions in order."""
    is_game = sheet.conditions.goal == "place"
    return _finish(
        (_rank_games if is_game else _rank_cases)(sheet, versions, question), sheet, question
    )


def shares(sheet: Sheet, a: Version, b: Version, question: Question) -> Floats:
    """What a sequential test reads: for each seed, 1/2 plus B's gain in points."""
    if sheet.conditions.goal == "place":
        return games.pair(sheet, a, b, question.basis).shares
    return Cases(sheet, [a, b]).shares


def _finish(report: Report, sheet: Sheet, question: Question) -> Report:
    if sheet.unfinished:
        left_out = counted(sheet.unfinished, "game")
        report.notes.append(f"Left out: {left_out} of starts not yet played from every seat.")
    report.tables = [table for table in report.tables if table.rows]
    report.data |= {"sentence": report.sentence, "alpha": question.alpha, "notes": report.notes}
    report.data["conditions"] = asdict(sheet.conditions)
    return report


def _compare_cases(sheet: Sheet, a: Version, b: Version, question: Question) -> Report:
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
    groups, worst = paired.groups(measure, alpha), paired.worst_seeds(measure)
    won, tied, lost = (int((paired.shares == share).sum()) for share in (1, 0.5, 0))
    report.data |= {"measures": measures, "wins": won, "ties": tied, "losses": lost}
    report.data |= {"groups": [*map(asdict, groups)], "worst_seeds": [*map(asdict, worst)]}

    labels = [
        f"{group.feature} {number(group.low)}"
        + f" to {number(group.high)}" * (group.low < group.high)
        for group in groups
    ]
    summary = [[MEASURES[each], span(value, STYLES[each])] for each, value in measures.items()]
    summary.append(["won, tied, lost", f"{won:,}, {tied:,}, {lost:,}"])
    by_group = [
        [label, f"{group.cases:,}", *map(number, group.means), span(group.estimate, style)]
        for label, group in zip(labels, groups, strict=True)
    ]
    by_seed = [
        [
            str(case.seed),
            *(score if isinstance(score, str) else number(score) for score in case.scores),
            " ".join(f"{name}={number(value)}" for name, value in case.features.items()),
        ]
        for case in worst
    ]
    report.tables[1:1] = [
        Table(f"{b.name} against {a.name}", ["measure", "estimate"], summary),
        Table("By input", ["group", "cases", a.name, b.name, MEASURES[measure]], by_group),
        Table(f"Worst seeds for {b.name}", ["seed", a.name, b.name, "input"], by_seed),
    ]

    rows = [("all", conclusion.estimate), *zip(labels, (g.estimate for g in groups), strict=True)]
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


def _rank_cases(sheet: Sheet, versions: Sequence[Version], question: Question) -> Report:
    pool = Cases(sheet, versions)
    measure = "rank" if question.scoring == "rank" and not question.by else question.measure(pool)
    standings = pool.standings(question.alpha)
    standings.sort(
        key=lambda s: {
            "mean": pool.sign * s.mean.value,
            "ratio": s.relative or 0,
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
    report.plots.append(Intervals("Mean", number, None, [(s.name, s.mean) for s in standings]))
    return report


def _add_cases(report: Report, paired: Cases, standings: Sequence[CaseStanding]) -> None:
    report.data["players"] = [*map(asdict, standings)]
    rows = [
        [
            standing.name,
            number(standing.mean.value),
            "" if standing.relative is None else percent(standing.relative),
            percent(standing.rank_points),
            f"{standing.bests:,}",
            _failures(standing.failures),
            f"{standing.slowest_ms:,.0f} ms (seed {standing.slowest_seed})",
            "" if standing.margin_ms is None else f"{standing.margin_ms:,.0f} ms",
        ]
        for standing in standings
    ]
    mean = "mean ms" if paired.goal == "time" else "mean"
    header = ["player", mean, "relative", "rank points", "bests", "failed", "slowest", "margin"]
    report.tables += [Table("", header, rows), _counters(standings)]
    if paired.failed.any():
        report.notes.append(f"In a mean, a failed case counts as {number(paired.penalty)}.")
    if paired.unpaired:
        left_out = counted(paired.unpaired, "seed")
        report.notes.append(f"Left out: {left_out} that not every player has run yet.")


def _compare_games(sheet: Sheet, a: Version, b: Version, question: Question) -> Report:
    pairing, alpha = games.pair(sheet, a, b, question.basis), question.alpha
    if not len(pairing.shares):
        what = {"meetings": "have not met", "opponents": "have not faced the same opponents"}
        lack = what[question.basis] if question.basis else " and ".join(what.values())
        raise InputError(f"{a.name} and {b.name} {lack} on these seeds; run `onesrc arena` first")
    conclusion, gain = pairing.conclusion(alpha), pairing.elo(alpha)
    report = headline(sheet, a, b, conclusion, pairing.shares, question)
    report.notes.insert(0, f"Elo gain of {b.name}: {span(gain, rating)}.")
    report.data |= {"elo": gain, "games": int((pairing.a | pairing.b).any(axis=1).sum())}
    seats = (a, pairing.a), (b, pairing.b)
    _add_games(report, [games.standing(sheet, who.name, its, alpha) for who, its in seats], {})
    style = STYLES[pairing.basis]
    report.plots[:0] = [
        Progress(
            f"{b.name} against {a.name}, as seeds are added",
            style,
            conclusion.even,
            conclusion.seeds,
            lambda count: pairing.estimate(alpha, count),
        ),
        Histogram(
            f"Seeds by {b.name}'s result",
            style,
            conclusion.even,
            pairing.shares - 0.5 + conclusion.even,
        ),
    ]
    return report


def _rank_games(sheet: Sheet, versions: Sequence[Version], question: Question) -> Report:
    present = [version for version in versions if sheet.seats_of(version).any()]
    if not present:
        raise InputError("no start has been played from every seat yet; run `onesrc arena` first")
    rated = sorted(
        zip(games.ratings(sheet, present, question.alpha), present, strict=True),
        key=lambda entry: -entry[0].value,
    )
    standings = [games.standing(sheet, v.name, sheet.seats_of(v), question.alpha) for _, v in rated]
    best, played = standings[0], counted(len(sheet.seed), "game")
    sentence = (
        f"{best.name} leads after {played}, winning {span(best.win_rate, percent)} of its own."
    )
    report = Report(str(sheet.conditions), sentence, {"games": len(sheet.seed)})
    ratings = [(version.name, gain) for gain, version in rated]
    report.plots.append(Intervals("Elo", rating, 0.0, ratings))
    _add_games(report, standings, {name: span(gain, rating) for name, gain in ratings})
    report.data["players"] = [
        {**asdict(standing), "elo": gain}
        for standing, (gain, _) in zip(standings, rated, strict=True)
    ]
    report.notes += [f"{v.name} has no games here." for v in versions if v not in present]
    if question.by:
        report.notes.append(f"--by {question.by} was not used: a ranking of games goes by Elo.")
    return report


def _add_games(report: Report, standings: Sequence[GameStanding], elo: Mapping[str, str]) -> None:
    report.data["players"] = [*map(asdict, standings)]
    rows = [
        [
            standing.name,
            *([elo[standing.name]] if elo else []),
            f"{standing.games:,}",
            span(standing.win_rate, percent),
            span(standing.mean_place, "{:.2f}".format),
            _failures(standing.failures),
            f"{standing.slowest_ms:,.1f} ms",
        ]
        for standing in standings
    ]
    header = [
        "player",
        *["Elo"] * bool(elo),
        "games",
        "wins",
        "mean place",
        "faults",
        "slowest turn",
    ]
    seats = [f"seat {seat}" for seat in range(len(standings[0].points_by_seat))]
    by_seat = [[standing.name, *map(percent, standing.points_by_seat)] for standing in standings]
    report.tables += [
        Table("", header, rows),
        Table("Opponents beaten, by seat", ["player", *seats], by_seat),
        _counters(standings),
    ]
    wins = [(standing.name, standing.win_rate) for standing in standings]
    report.plots.append(Intervals("Games won", percent, 1 / len(seats), wins))


def _failures(failures: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {verdict}" for verdict, count in sorted(failures.items())) or "0"


def _counters(standings: Sequence[CaseStanding | GameStanding]) -> Table:
    rows = [
        [name, *(number(s.counters[name]) if name in s.counters else "" for s in standings)]
        for name in sorted({name for standing in standings for name in standing.counters})
    ]
    return Table("Counters, mean", ["counter", *(standing.name for standing in standings)], rows)
