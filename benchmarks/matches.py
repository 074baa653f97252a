"""What the benchmarks of the solutions share: players, stored games and answer times."""

import json
import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from onesrc.bundle.dist import ensure_bundle
from onesrc.judge import Player
from onesrc.workspace import Contest, Workspace

Game = dict[str, Any]


def load_player(workspace: Workspace, contest: Contest, name: str, command: str = "") -> Player:
    """Return the player that `command` starts, or else the bundle of `main` or a baseline."""
    if command:
        return Player.command(shlex.split(command), name)
    source = ensure_bundle(workspace, contest, name).read_text(encoding="utf-8")
    return Player.bundle(name, source, contest.target, workspace)


class StoredGames:
    """A file with a line of JSON for each game, so that a run can go on where it was cut."""

    def __init__(self, path: Path) -> None:
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        self.by_key = {game["key"]: game for game in map(json.loads, path.read_text().splitlines())}

    def add(self, key: str, game: Game) -> None:
        self.by_key[key] = {"key": key, **game}
        with self._path.open("a") as file:
            print(json.dumps(self.by_key[key]), file=file)


def print_answer_times(pairings: Iterable[list[Game]]) -> None:
    times = [game["ms"] for played in pairings for game in played]
    first = np.array([ms[0] for ms in times])
    later = np.concatenate([ms[1:] for ms in times])
    for label, ms in ("First answers", first), ("Later answers", later):
        median, rare, worst = np.quantile(ms, [0.5, 0.999, 1])
        print(f"{label}: {len(ms)}; median {median:.1f}, 99.9% {rare:.1f}, most {worst:.1f} ms")
