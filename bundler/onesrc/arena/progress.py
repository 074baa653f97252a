"""How a contest's players have fared from one arena run to the next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from onesrc.arena.compare import games
from onesrc.arena.compare.cases import Cases, CaseStanding
from onesrc.arena.compare.conclusion import Conclusion
from onesrc.arena.compare.games import GameStanding
from onesrc.arena.compare.headline import Question
from onesrc.arena.compare.sheet import Sheet, columns_of
from onesrc.arena.results import Run, Version, focus_of
from onesrc.arena.run.store import Store, Stored


@dataclass(frozen=True)
class Milestone:
    """One version, on the seeds of one run."""

    run: Run
    version: Version
    standing: CaseStanding | GameStanding
    since: tuple[Run, Version] | None  # What it is compared with.
    change: Conclusion | None  # On the seeds and inputs that both have.


def progress(store: Store, runs: Sequence[Run], question: Question) -> Iterator[Milestone]:
    """The oldest run first. A version is compared with the last other one of its name.

    The focus of a run, if its name is new, is compared with the focus of the run before. Nothing
    is compared across conditions.
    """
    runs = sorted((run for run in runs if run.command == "arena"), key=lambda run: run.id)
    results = {
        run.id: [*{each.id: each for each in store.results(run.id)}.values()] for run in runs
    }
    by_key = {run.conditions.key: run.conditions for run in runs}
    bests_under = cache(lambda key: store.bests(by_key[key]))
    history: dict[str, list[tuple[Run, Version]]] = {key: [] for key in by_key}
    for run in runs:
        own, bests = results[run.id], bests_under(run.conditions.key)
        ever = {each.seed: bests[key] for each in own if (key := (each.seed, each.input)) in bests}
        sheet = Sheet(run.conditions, _columns(own), bests=ever)
        versions = [
            version for version in dict.fromkeys(run.versions) if sheet.seats_of(version).any()
        ]
        past = history[run.conditions.key]
        for version in versions:
            since = _predecessor(past, run, version)
            change = since and _change(run, own, results[since[0].id], since[1], version, question)
            standing = _standing(sheet, version, question.alpha)
            yield Milestone(run, version, standing, since if change else None, change)
        past += [(run, version) for version in versions]


def _predecessor(
    past: Sequence[tuple[Run, Version]], run: Run, version: Version
) -> tuple[Run, Version] | None:
    earlier = [entry for entry in past if entry[1].name == version.name]
    if not earlier and version == focus_of(run.versions):
        earlier = [entry for entry in past if entry[1] == focus_of(entry[0].versions)]
    return next((entry for entry in reversed(earlier) if entry[1].key != version.key), None)


def _standing(sheet: Sheet, version: Version, alpha: float) -> CaseStanding | GameStanding:
    if sheet.conditions.goal == "place":
        return games.standing(sheet, version.name, sheet.seats_of(version), alpha)
    return Cases(sheet, [version]).standings(alpha)[0]


def _change(
    run: Run,
    now: Sequence[Stored],
    before: Sequence[Stored],
    old: Version,
    new: Version,
    question: Question,
) -> Conclusion | None:
    inputs = {(each.seed, each.input) for each in now if new.key in each.keys}
    earlier = [
        each for each in before if old.key in each.keys and (each.seed, each.input) in inputs
    ]
    if not earlier:
        return None
    sheet = Sheet(
        run.conditions, _columns([*{each.id: each for each in (*earlier, *now)}.values()])
    )
    if run.conditions.goal == "place":
        pairing = games.pair(sheet, old, new)
        return pairing.conclusion(question.alpha) if len(pairing.shares) else None
    paired = Cases(sheet, [old, new])
    return paired.conclusion(question.measure(paired), question.alpha)


def _columns(results: Sequence[Stored]) -> dict[str, list[object]]:
    return columns_of([(each.seed, " ".join(each.keys), each.result) for each in results])
