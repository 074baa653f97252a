"""Pacs, and what happens when they meet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from onesrc.games.pacman.maze import Cell, Route

KINDS = ("ROCK", "PAPER", "SCISSORS")  # Starting kinds, by id.
PREY = {"ROCK": "SCISSORS", "SCISSORS": "PAPER", "PAPER": "ROCK"}


@dataclass(eq=False, slots=True)
class Pac:
    owner: int
    id: int
    cell: Cell
    kind: str
    boost: int = 0
    cooldown: int = 0
    alive: bool = True
    route: Route = ()  # This turn's cells, beginning with the one it started on.
    at: int = 0  # How far along the route it is.
    back: int = 0  # The previous `at`, which may be last turn's.
    message: str = ""

    def beats(self, other: "Pac") -> bool:
        return self.owner != other.owner and PREY.get(self.kind) == other.kind

    @property
    def tail(self) -> Cell:
        return self.route[min(self.back, len(self.route) - 1)]


class Incident(NamedTuple):
    """Something that happened to a pac, for the pictures."""

    kind: Literal["block", "death", "super pellet"]
    pac: Pac
    cell: Cell  # For a block, the cell that it could not enter.


def advance(living: Sequence[Pac]) -> list[Pac]:
    """Move every pac one cell along its route. Return those that another pac has blocked."""
    movers = [pac for pac in living if pac.at + 1 < len(pac.route)]
    goal = {pac: pac.cell for pac in living} | {pac: pac.route[pac.at + 1] for pac in movers}

    def is_stopped(pac: Pac) -> bool:
        here, there = pac.cell, goal[pac]
        for other, its_goal in goal.items():
            swap = its_goal == here and other.cell == there
            clash = its_goal == there and other is not pac and not other.beats(pac)
            if (swap or clash) and not pac.beats(other):
                return True
        return False

    # A pac that is stopped stands in the way of those behind it.
    blocked = []
    while stopped := [pac for pac in movers if is_stopped(pac)]:
        blocked += stopped
        for pac in stopped:
            movers.remove(pac)
            goal[pac] = pac.cell
    for pac in movers:
        pac.cell, pac.back, pac.at = goal[pac], pac.at, pac.at + 1
    return blocked


def victims(living: Sequence[Pac]) -> list[Pac]:
    """Return the pacs that share a cell with one that beats them, or seem to have crossed it.

    No two pacs ever do cross, but a stale `back` can make it look so, and the official referee
    then kills at a distance.
    """
    tails = [(pac, pac.tail) for pac in living]
    dying = []
    for prey, prey_tail in tails:
        for hunter, hunter_tail in tails:
            cell = hunter.cell
            meet = cell == prey.cell or (cell == prey_tail and prey.cell == hunter_tail)
            if meet and hunter.beats(prey):
                dying.append(prey)
                break
    return dying
