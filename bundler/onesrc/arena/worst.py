"""Find the stored game or case to watch: a player's worst, or that of a seed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from onesrc.arena.compare.headline import Question
from onesrc.arena.compare.worst_seeds import worst_seeds
from onesrc.arena.results import OK, Run, Version, focus_of
from onesrc.arena.run.store import Store, Stored, open_store
from onesrc.errors import InputError
from onesrc.judge import Record
from onesrc.workspace import Workspace
from onesrc.workspace.text import did_you_mean


@dataclass(frozen=True)
class Wanted:
    """A player is given by its name in a run, or as NAME@KEY, where only the key counts."""

    contest: str | None = None
    run: int | None = None
    player: str | None = None  # By default `main`, or else the last one listed.
    against: str | None = None
    seat: int | None = None


class Sighting(NamedTuple):
    record: Record
    run: int
    player: Version


def worst_record(workspace: Workspace, wanted: Wanted, *, warn: Callable[[str], None]) -> Sighting:
    """The record of the seed that `compare` lists as a player's worst.

    Its rival is the other player of its latest run, if that had two. All its stored results under
    that run's conditions count, unless a run is named.
    """
    with open_store(workspace.state_folder, warn, create=False) as store:
        runs = stored_runs(store, wanted)
        run, player = player_among(runs[:1] if wanted.run else runs, wanted.player)
        alike = _alike(runs, run)
        others = {each.key: each for each in run.versions if each.key != player.key}
        rival = next(iter(others.values())) if len(others) == 1 else None
        if wanted.against:
            rival = player_among(alike, wanted.against)[1]
        versions = [player, rival] if rival else [player]
        sheet = store.sheet(run.conditions, versions, run.id, only_its_own=bool(wanted.run))
        if not sheet.seats_of(player).any():
            raise InputError(f"run {run.id} has no finished seed of {player.name} yet")
        name = run.conditions.contest
        scoring = workspace.contest(name).scoring if name in workspace.contest_names else "relative"
        worst = worst_seeds(sheet, player, rival, Question(scoring=scoring))[0]
        searched = [run] if wanted.run else alike
        return _sighting(store, searched, worst.seed, player, worst.met, wanted.seat)


def seed_record(
    workspace: Workspace, wanted: Wanted, seed: int, *, warn: Callable[[str], None]
) -> Sighting:
    """A player's latest record of a seed; of several games, its worst.

    A run that is named comes first, and then the others that have its conditions.
    """
    with open_store(workspace.state_folder, warn, create=False) as store:
        runs = stored_runs(store, wanted)
        if wanted.run:
            run, player = (
                runs[0],
                player_among(runs if wanted.player else runs[:1], wanted.player)[1],
            )
        else:
            player_among(runs, wanted.player)  # A mistyped name is the first thing to report.
            having = [run for run in runs if _has(store, run, seed, wanted.player)]
            if not having:
                who = f" by {wanted.player}" if wanted.player else ""
                raise InputError(
                    f"seed {seed} has not been played{who}; "
                    f"run `onesrc arena {runs[0].conditions.contest}` with --seeds {seed}"
                )
            run, player = player_among(having, wanted.player)
        alike = _alike(runs, run)
        rival = player_among(alike, wanted.against)[1] if wanted.against else None
        if run.conditions.goal != "place" and (rival or wanted.seat):
            raise InputError("with --seed, --against and --seat are for games")
        return _sighting(store, alike, seed, player, rival, wanted.seat)


def stored_record(store: Store, stored: Stored) -> Record:
    """A result's record, with the players named as its run named them."""
    record = Record.loads(store.record(stored.id).decode(), f"the record of result {stored.id}")
    seats = zip(record.results, stored.names, strict=True)
    return replace(record, results=tuple(replace(seat, player=name) for seat, name in seats))


def stored_runs(store: Store, wanted: Wanted) -> list[Run]:
    """The runs of one contest, the latest first; or a named run, and then those like it."""
    runs = [run for run in store.runs(wanted.contest) if run.done]
    if wanted.run:
        return _alike(runs, store.run(wanted.run, wanted.contest))
    if not runs:
        of = f" of {wanted.contest}" if wanted.contest else ""
        raise InputError(f"there is no run{of}; see `onesrc arena`")
    return [run for run in runs if run.conditions.contest == runs[0].conditions.contest]


def player_among(runs: Sequence[Run], text: str | None) -> tuple[Run, Version]:
    """The first run that has the player, and its version there."""
    for run in runs if text else _alike(runs, runs[0]):
        if found := [version for version in run.versions if _means(text or "main", version)]:
            return run, found[0]
    if not text:
        return runs[0], focus_of(runs[0].versions)
    names = (version.name for run in runs for version in run.versions)
    place = f"run {runs[0].id}" if len(runs) == 1 else "these runs"
    raise InputError(f"{text!r} is not in {place}{did_you_mean(text, names)}")


def _means(text: str, version: Version) -> bool:
    pinned = re.search(r"@([0-9a-f]+)$", text)
    return text == version.name or bool(pinned and version.key.startswith(pinned[1]))


def _alike(runs: Sequence[Run], first: Run) -> list[Run]:
    key = first.conditions.key
    return [first, *(run for run in runs if run.conditions.key == key and run.id != first.id)]


def _has(store: Store, run: Run, seed: int, text: str | None) -> bool:
    keys = {version.key for version in run.versions if not text or _means(text, version)}
    return any(keys.intersection(each.keys) for each in store.results(run.id, seed))


def _sighting(
    store: Store,
    runs: Sequence[Run],
    seed: int,
    player: Version,
    rival: Version | None,
    only_seat: int | None,
) -> Sighting:
    """Of the inputs that the seed has had, only that of the first run counts."""
    stored = [(run, each) for run in runs for each in store.results(run.id, seed)]
    seats = [
        (run, each, seat)
        for run, each in stored
        if each.input == stored[0][1].input and (rival is None or rival.key in each.keys)
        for seat, key in enumerate(each.keys)
        if key == player.key and only_seat in (None, seat)
    ]
    if not seats:
        rest = f" against {rival.name}" if rival else ""
        rest += "" if only_seat is None else f" in seat {only_seat}"
        raise InputError(f"{player.pinned} has no stored result on seed {seed}{rest}")
    run, worst, _ = max(seats, key=lambda entry: _defeat(*entry[1:]))
    return Sighting(stored_record(store, worst), run.id, player)


def _defeat(game: Stored, seat: int) -> tuple[bool, int, float]:
    scores = [score or 0 for score in game.result.scores]
    margin = max(scores[:seat] + scores[seat + 1 :], default=0) - scores[seat]
    return game.result.verdicts[seat] != OK, game.result.ranks[seat], margin
