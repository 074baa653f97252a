"""The referee's text, and the rules' constants."""

import sys
from collections.abc import Callable, Iterator
from typing import NamedTuple

from solutions.pacman.maze import Maze

KIND_NAMES = ("ROCK", "PAPER", "SCISSORS", "NEUTRAL")
NEUTRAL = 3  # every pac's kind in leagues 1 and 2, which have neither fog nor abilities
BOOST_TURNS = 5  # the boost and the cooldown that a pac shows on the turn after its ability
COOLDOWN_TURNS = 9
LAST_TURN = 200
NEVER = 250  # the cooldown that we give a NEUTRAL pac
SUPER_POINTS = 10


def counter(kind: int) -> int:
    """Return the kind that beats `kind`, which is not NEUTRAL."""
    return (kind + 1) % 3


def beats(kind: int, other: int) -> bool:
    """Return whether a pac of `kind` kills an enemy of kind `other`."""
    return other != NEUTRAL and kind == counter(other)


class Pac(NamedTuple):
    """A living pac. It may move two cells this turn if `boost` is above 0."""

    id: int
    cell: int
    kind: int
    boost: int
    cooldown: int

    @property
    def ready(self) -> bool:
        """Whether it can use an ability this turn."""
        return self.cooldown == 0


class View(NamedTuple):
    """One turn's input."""

    turn: int  # from 1
    my_score: int
    enemy_score: int
    mine: list[Pac]
    enemies: list[Pac]  # those in sight
    dead_enemies: list[int]  # ids; league 3 does not list them
    pellets: list[int]  # the cells of the ordinary pellets in sight
    supers: list[int]  # the cells of all super pellets
    seen: set[int]  # the cells in sight


Player = Callable[[View], list[str]]


def read_maze(lines: Iterator[str]) -> Maze:
    """Read the block that opens a game."""
    width, height = map(int, next(lines).split())
    return Maze([next(lines).rstrip("\r\n").ljust(width) for _ in range(height)])


def read_view(maze: Maze, turn: int, score_line: str, lines: Iterator[str]) -> View:
    """Read a turn, whose first line has already arrived."""
    my_score, enemy_score = map(int, score_line.split())
    view = View(turn, my_score, enemy_score, [], [], [], [], [], set())
    for _ in range(int(next(lines))):
        number, mine, x, y, kind, boost, cooldown = next(lines).split()
        if kind != "DEAD":
            cell = maze.cell_at[int(x), int(y)]
            wait = NEVER if kind == "NEUTRAL" else int(cooldown)
            pac = Pac(int(number), cell, KIND_NAMES.index(kind), int(boost), wait)
            (view.mine if mine == "1" else view.enemies).append(pac)
        elif mine == "0":
            view.dead_enemies.append(int(number))
    for _ in range(int(next(lines))):
        x, y, value = next(lines).split()
        (view.pellets if value == "1" else view.supers).append(maze.cell_at[int(x), int(y)])
    for pac in view.mine:
        view.seen.update(range(maze.size) if pac.kind == NEUTRAL else maze.sight[pac.cell])
    return view


def move(maze: Maze, pac: Pac, cell: int) -> str:
    """Return the order to head for `cell`.

    No maze has four floor squares in a block, so a cell two steps away has one shortest path,
    and the referee's tie-breaks never apply to it.
    """
    x, y = maze.points[cell]
    return f"MOVE {pac.id} {x} {y}"


def speed(pac: Pac) -> str:
    """Return the order to start a boost."""
    return f"SPEED {pac.id}"


def switch(pac: Pac, kind: int) -> str:
    """Return the order to change kind."""
    return f"SWITCH {pac.id} {KIND_NAMES[kind]}"


def play(make_player: Callable[[Maze], Player]) -> None:
    """Play one game on the standard streams, until the input ends."""
    lines = iter(sys.stdin)
    maze = read_maze(lines)
    player = make_player(maze)
    for turn, score_line in enumerate(lines, 1):
        print("|".join(player(read_view(maze, turn, score_line, lines))), flush=True)
