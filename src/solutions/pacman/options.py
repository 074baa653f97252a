"""What one pac can do in one turn, and how fast it travels afterwards."""

from functools import cache
from typing import NamedTuple

from solutions.pacman.maze import Maze
from solutions.pacman.protocol import BOOST_TURNS, COOLDOWN_TURNS, Pac, counter, move, speed, switch


class Option(NamedTuple):
    """A pac's cell before, between and after the turn's two steps; then its state next turn."""

    start: int
    middle: int
    end: int
    kind: int
    boost: int
    cooldown: int


def list_options(maze: Maze, pac: Pac, switches: bool) -> list[Option]:
    """Return the options of `pac`, standing still first. SWITCH is among them only on request."""
    here = pac.cell
    timers = max(pac.boost - 1, 0), max(pac.cooldown - 1, 0)
    options = [Option(here, here, here, pac.kind, *timers)]
    for middle in maze.neighbours[here]:
        ends = [end for end in maze.neighbours[middle] if end != here] if pac.boost else []
        options += [Option(here, middle, end, pac.kind, *timers) for end in (middle, *ends)]
    if pac.ready:
        options.append(Option(here, here, here, pac.kind, BOOST_TURNS, COOLDOWN_TURNS))
        if switches:
            for kind in counter(pac.kind), counter(counter(pac.kind)):
                options.append(Option(here, here, here, kind, 0, COOLDOWN_TURNS))
    return options


def order_for(maze: Maze, pac: Pac, option: Option) -> str:
    """Return the command that carries out `option`."""
    if option.kind != pac.kind:
        return switch(pac, option.kind)
    return speed(pac) if option.boost > pac.boost else move(maze, pac, option.end)


def collide(one: Option, other: Option) -> bool:
    """Return whether two pacs would enter one cell, or swap cells, in either step."""
    return (
        one.middle == other.middle
        or one.end == other.end
        or (one.middle == other.start and other.middle == one.start)
        or (one.end == other.middle and other.end == one.middle)
    )


@cache
def step_turns(boost: int, cooldown: int, steps: int) -> tuple[int, ...]:
    """Return the turn, from 0, of each of a pac's next steps if it boosts whenever it can."""
    turns: list[int] = []
    turn = 0
    while len(turns) < steps:
        if cooldown:
            turns += [turn] * (2 if boost else 1)
            boost, cooldown = max(boost - 1, 0), cooldown - 1
        else:
            boost, cooldown = BOOST_TURNS, COOLDOWN_TURNS
        turn += 1
    return tuple(turns[:steps])
