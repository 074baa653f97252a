"""What `onesrc compare` reads: the stored versions that some names mean, and their results."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from onesrc.arena.compare.comparison import compare, ranking
from onesrc.arena.compare.features import Filter, filtered
from onesrc.arena.compare.headline import Question
from onesrc.arena.compare.report import Report
from onesrc.arena.results import Run, Version
from onesrc.arena.run.store import open_store
from onesrc.bundle.dist import map_folder
from onesrc.errors import InputError
from onesrc.identity import of_player
from onesrc.identity.fingerprint import code_of
from onesrc.identity.first_release import earlier_builds
from onesrc.players.resolve import player_names, resolve_player
from onesrc.players.snapshots import NAME
from onesrc.workspace import Contest, Workspace
from onesrc.workspace.text import did_you_mean

OTHER_RUNS_NAMED = 5


@dataclass(frozen=True)
class Selection:
    run: Run  # Its conditions count.
    versions: list[Version]
    elsewhere: list[Run]  # For each other set of conditions that they all played under, a run.
    note: str = ""


class _Matches(NamedTuple):
    versions: list[Version]
    is_current: bool = True  # Or else they have the same code, but ran on something else.


def compare_stored(
    workspace: Workspace,
    contest: Contest,
    names: Sequence[str],
    seeds: Sequence[int] | None,
    run_number: int | None,
    question: Question,
    filters: Sequence[Filter],
    warn: Callable[[str], None],
) -> Report:
    """Compare two players, or rank any other number. Without `seeds`, all stored ones count."""
    with open_store(workspace.state_folder, warn, create=False) as store:
        run = None if run_number is None else store.run(run_number, contest.name)
        chosen = _select(workspace, contest, store.runs(contest.name, count=False), names, run)
        sheet = store.sheet(
            chosen.run.conditions, chosen.versions, chosen.run.id, only_its_own=False, seeds=seeds
        )
    sheet, left_out = filtered(sheet, filters)
    if len(names) == 2:
        report = compare(sheet, chosen.versions[0], chosen.versions[1], question)
    else:
        report = ranking(sheet, chosen.versions, question)
    report.notes += left_out
    if chosen.note:
        report.notes.append(chosen.note)
    if chosen.elsewhere:
        others = " or ".join(f"--run {other.id}" for other in chosen.elsewhere[:OTHER_RUNS_NAMED])
        report.notes.append(f"They have also played under other conditions: see {others}.")
    return report


def is_player(workspace: Workspace, contest: Contest, text: str) -> bool:
    """Whether `text` is the name of a player, now or in the store."""
    with open_store(workspace.state_folder, lambda _: None, create=False) as store:
        runs = store.runs(contest.name, count=False)
    names = {*player_names(workspace, contest), *(v.name for run in runs for v in run.versions)}
    return text in names or re.sub(r"@[0-9a-f]+$", "", text) in names


def _select(
    workspace: Workspace,
    contest: Contest,
    runs: Sequence[Run],
    texts: Sequence[str],
    run: Run | None,
) -> Selection:
    """Find stored players, under the conditions of `run` or the latest that they all have.

    `runs` is the contest's, the latest first. With no `texts`, take the run's own players.
    """
    if not runs:
        raise InputError(f"nothing is stored for {contest.name}; run `onesrc arena` first")
    if not texts:
        run = run or runs[0]
        return Selection(run, list(dict.fromkeys(run.versions)), [])
    stored = [version for each in runs for version in each.versions]
    matches = [
        _Matches(own)
        if (own := [version for version in (run.versions if run else ()) if version.name == text])
        else _matches(workspace, contest, text, stored)
        for text in texts
    ]
    note = ""
    if not all(each.is_current for each in matches):
        run = run or _latest_with_all(runs, matches, texts)
        matches = [
            _Matches([v for v in each.versions if v in run.versions], False) for each in matches
        ]
        note = (
            f"These are the players of run {run.id}, whose interpreter or packages were not "
            "those that would be used now."
        )
    found: dict[str, tuple[Run, list[Version]]] = {}
    for candidate in [run] if run else runs:
        key = candidate.conditions.key
        if key in found:
            continue
        there = [v for each in runs if each.conditions.key == key for v in each.versions]
        picks = [
            min(filter(own.__contains__, there), key=lambda v: v.name != text, default=None)
            for text, (own, _) in zip(texts, matches, strict=True)
        ]
        found[key] = (
            candidate,
            [replace(pick, name=text) for pick, text in zip(picks, texts, strict=True) if pick],
        )
    complete = [entry for entry in found.values() if len(entry[1]) == len(texts)]
    if not complete:
        where = f"the conditions of run {run.id}" if run else "the same conditions"
        raise InputError(
            f"{' and '.join(texts)} have not all played under {where} (referee, settings, "
            "limits, tag and seats); `onesrc runs` shows what each played"
        )
    (latest, versions), *others = complete
    return Selection(latest, versions, [other for other, _ in others], note)


def _latest_with_all(runs: Sequence[Run], matches: Sequence[_Matches], texts: Sequence[str]) -> Run:
    """Only one run's players are known to have had the same interpreter and packages."""
    for run in runs:
        if all(set(each.versions) & set(run.versions) for each in matches):
            return run
    text, each = next(pair for pair in zip(texts, matches, strict=True) if not pair[1].is_current)
    raise InputError(
        f"the interpreter or packages of {text} have changed since it was last played; "
        f"run `onesrc arena` again, or name that version as {each.versions[0].pinned}"
    )


def _matches(
    workspace: Workspace, contest: Contest, text: str, stored: Sequence[Version]
) -> _Matches:
    """The stored versions that `text` can mean. A name or a command means its code as it is now."""
    own = player_names(workspace, contest)
    name, at, key = text.rpartition("@")
    if at and key and (pinned := [v for v in stored if v.name == name and v.key.startswith(key)]):
        return _Matches(pinned)
    named = [version for version in stored if version.name == text]
    if named and text not in own and NAME.fullmatch(text):  # A label.
        return _Matches(named)
    if NAME.fullmatch(text) and text not in own:
        hint = did_you_mean(text, {*own, *(version.name for version in stored)})
        raise InputError(f"no stored player is called {text!r}{hint}")
    player = resolve_player(workspace, contest, text)
    identity = of_player(player)
    digests = {identity.digest, player.digest}
    if any(version.program == code_of(version.program) for version in named):  # From 0.1.0.
        digests |= earlier_builds(player, map_folder(workspace))
    if same := [version for version in stored if version.program in digests]:
        return _Matches(same)
    if alike := [v for v in stored if code_of(v.program) == identity.portable.code]:
        return _Matches(alike, is_current=False)
    if named:
        raise InputError(
            f"{text} has changed since it was last played; run `onesrc arena` again, "
            f"or name that version as {named[0].pinned}"
        )
    raise InputError(f"{text} has no results yet; run `onesrc arena {contest.name}` with it")
