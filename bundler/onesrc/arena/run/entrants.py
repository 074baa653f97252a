"""From the words on a command line to the versions that will play."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from onesrc.arena.results import Version
from onesrc.arena.run.vigil import Watched
from onesrc.errors import InputError
from onesrc.identity import of_player
from onesrc.judge import Judge, Player
from onesrc.players.resolve import player_names, resolve_player
from onesrc.players.snapshots import NAME
from onesrc.rules import Game
from onesrc.workspace import Contest, Workspace
from onesrc.workspace.text import did_you_mean

MOST_SLACK = 1000


class Entrant(NamedTuple):
    player: Player
    watched: Watched


class Entrants:
    """The players of one run."""

    def __init__(self, workspace: Workspace, contest: Contest, slack: Sequence[str] = ()) -> None:
        """Each `slack` is NAME=FACTOR, or just FACTOR for every player that is a command."""
        self._workspace, self._contest = workspace, contest
        self._slack = dict(map(_parse_slack, slack))
        self._versions: dict[str, Version] = {}
        self.players: dict[str, Entrant] = {}  # By `Version.key`.

    def enter(self, text: str) -> Version:
        """Add a PLAYER, which may be labelled: NAME=COMMAND."""
        if text in self._versions:
            return self._versions[text]
        label, equals, rest = text.partition("=")
        if not (equals and NAME.fullmatch(label)):
            return self.add(text, resolve_player(self._workspace, self._contest, text))
        if label in player_names(self._workspace, self._contest):
            raise InputError(f"{label!r} is already a player's name; choose another label")
        return self.add(label, resolve_player(self._workspace, self._contest, rest))

    def add(self, name: str, player: Player, like: Version | None = None) -> Version:
        """Add a player. A variant of another is given the same time as the one it is `like`."""
        slack = self._slack.get(name, self._slack.get("", 1.0) if player.argv else 1.0)
        watched = Watched(partial(of_player, player))
        version = Version(name, watched.digest, like.slack if like else slack)
        if self._versions.setdefault(name, version) != version:
            raise InputError(f"two different players are called {name!r}")
        self.players[version.key] = Entrant(player, watched)
        return version

    def check_slack(self) -> None:
        """Once all have entered, refuse a slack that applies to nobody."""
        for name in self._slack.keys() - self._versions.keys() - {""}:
            raise InputError(
                f"--slack names no player: {name!r}{did_you_mean(name, self._versions)}"
            )
        if "" in self._slack and not any(player.argv for player, _ in self.players.values()):
            raise InputError("no player is a command; write --slack NAME=FACTOR")

    @property
    def notes(self) -> list[str]:
        return sorted({player.note for player, _ in self.players.values() if player.note})

    @property
    def warnings(self) -> list[str]:
        return [text for player, _ in self.players.values() for text in player.warnings]


def _parse_slack(text: str) -> tuple[str, float]:
    name, _, number = text.rpartition("=")
    try:
        factor = float(number)
    except ValueError:
        factor = math.nan
    if not 0 < factor <= MOST_SLACK:
        raise InputError(f"--slack takes FACTOR or NAME=FACTOR, up to {MOST_SLACK}; got {text!r}")
    return name, factor


def seats_for(judge: Judge, asked: int | None, players: int, opponents: int) -> int:
    """How many sit at a table: as asked; else all the players, if they fit; else the usual."""
    contest, referee = judge.contest, judge.referee
    if not judge.is_game:
        if opponents or asked not in (None, 1):
            raise InputError(f"{contest.name} is not a game, so it has no seats or opponents")
        return 1
    allowed = referee.players if isinstance(referee, Game) else range(2, 5)
    usual = contest.players if contest.players in allowed else allowed[0]
    seats = asked or (players if not opponents and players in allowed else usual)
    judge.check_seats(seats)
    if seats < 2:
        raise InputError("the arena compares games of two or more players")
    if not opponents and players < seats:
        raise InputError(f"a table has {seats} seats; name more players, or give --against")
    return seats
