"""Put a comparison into words: two versions in a sentence, or a pool in one ranking."""

from collections.abc import Sequence
from dataclasses import asdict

from onesrc.arena.compare import games
from onesrc.arena.compare.case_report import compare_cases, rank_cases
from onesrc.arena.compare.cases import Cases
from onesrc.arena.compare.game_report import compare_games, rank_games
from onesrc.arena.compare.headline import Question
from onesrc.arena.compare.report import Report
from onesrc.arena.compare.sheet import Sheet
from onesrc.arena.compare.stats import Floats
from onesrc.arena.results import Version
from onesrc.workspace.text import counted


def compare(sheet: Sheet, a: Version, b: Version, question: Question) -> Report:
    """Say whether `b` beats `a`."""
    is_game = sheet.conditions.goal == "place"
    report = (compare_games if is_game else compare_cases)(sheet, a, b, question)
    if a.key == b.key:
        report.sentence = f"{b.name} is no different from {a.name}: they are the same program."
    report.data |= {"a": a.name, "b": b.name}
    return _finish(report, sheet, question)


def ranking(sheet: Sheet, versions: Sequence[Version], question: Question) -> Report:
    """Put any number of versions in order."""
    is_game = sheet.conditions.goal == "place"
    return _finish(
        (rank_games if is_game else rank_cases)(sheet, versions, question), sheet, question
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
