"""The bot's tables against slow twins and against the referee, with which it shares no code."""

from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from onesrc.games.pacman import referee
from solutions.pacman.maze import Maze
from solutions.pacman.options import collide, list_options, order_for, step_turns
from solutions.pacman.protocol import NEVER, Pac, read_maze
from solutions.pacman.pursuit import ESCAPES, solve_pursuit
from solutions.pacman.tables import Tables

# Two loops, a tunnel and two dead ends.
SMALL = ["#########", "#       #", "# ## ## #", "         ", "# ##### #", "#   #   #", "#########"]


def deal(seed):
    state = referee.start(seed, 2, {"league": 4})
    return state, read_maze(iter(state.prompts()[0].splitlines()))


@pytest.mark.parametrize("seed", range(4))
def test_geometry_agrees_with_the_referee(seed):
    state, maze = deal(seed)
    tables = Tables(maze)
    for cell, point in enumerate(maze.points):
        around = {maze.cell_at[near] for near in state.maze.neighbours[point]}
        assert set(maze.unpack(maze.spread(maze.bit[cell]))) == around | {cell}
        assert {maze.points[seen] for seen in maze.sight[cell]} == set(state.maze.sight(point))
        assert dict(enumerate(tables.distance[cell].tolist())) == maze.distances(cell)
        nearer = tables.distance[tables.cell[tables.toward[cell]], tables.cells]
        assert ((nearer == tables.distance[cell] - 1) | (tables.cells == cell)).all()


@pytest.mark.parametrize("seed", range(8))
def test_the_referee_routes_every_move_as_intended(seed):
    state, maze = deal(seed)
    for cell in range(maze.size):
        for option in list_options(maze, Pac(0, cell, 0, 3, 7), switches=False):
            intended = tuple(dict.fromkeys(maze.points[step] for step in option[:3]))
            assert state.maze.route(intended[0], intended[-1]) == intended


def test_team_mates_collide_exactly_when_the_referee_stops_one():
    state, maze = deal(1)
    state.pacs[:] = [*state.teams[0][:2], state.teams[1][0]]
    state.pellets = dict.fromkeys(range(10**4), "")  # off the board, so the game never ends
    state.teams[1][0].cell = maze.points[-1]
    junction = next(cell for cell, near in enumerate(maze.neighbours) if len(near) > 2)
    cells = [cell for cell, steps in maze.distances(junction).items() if steps <= 2]
    verdicts = set()
    for pair in combinations(cells, 2):
        pacs = [Pac(number, cell, 0, 3, 7) for number, cell in enumerate(pair)]
        for options in product(*(list_options(maze, pac, switches=False) for pac in pacs)):
            for real, pac in zip(state.pacs, pacs, strict=False):
                real.cell, real.boost, state.turns = maze.points[pac.cell], pac.boost, 0
            line = "|".join(order_for(maze, *each) for each in zip(pacs, options, strict=True))
            state.play({0: line, 1: ""})
            arrived = [maze.cell_at[real.cell] for real in state.pacs[:2]]
            stopped = arrived != [option.end for option in options]
            verdicts.add(stopped)
            # A pac that is stopped in the first step may still arrive in the second.
            assert collide(*options) == stopped or options[0].middle == options[1].middle
            assert collide(*options) or not stopped
    assert verdicts == {True, False}


def test_dead_ends_are_measured_from_their_mouths():
    maze = Maze(SMALL)
    tables = Tables(maze)
    for point, depth, mouth in [((3, 5), 4, (1, 3)), ((7, 4), 1, (7, 3)), ((1, 1), 0, (1, 1))]:
        cell = maze.cell_at[point]
        assert (tables.depth[cell], maze.points[tables.mouth[cell]]) == (depth, mouth)


def test_ten_turns_with_a_boost_cover_fourteen_cells():
    assert step_turns(0, 0, 16) == (1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 11, 11)
    assert step_turns(0, NEVER, 3) == (0, 1, 2)


def test_pursuit_agrees_with_a_game_tree():
    maze = Maze(SMALL)

    @cache
    def caught(hunter, prey, hunter_boost, prey_boost, steps, second=False):
        if hunter == prey or steps == 0:
            return hunter == prey
        later = (
            (max(hunter_boost - 1, 0), max(prey_boost - 1, 0), steps - 1, False)
            if second
            else (hunter_boost, prey_boost, steps - 1, True)
        )
        pounces = [hunter, *(maze.neighbours[hunter] if hunter_boost or not second else [])]
        dodges = [prey, *(maze.neighbours[prey] if prey_boost or not second else [])]
        return all(any(caught(pounce, dodge, *later) for pounce in pounces) for dodge in dodges)

    table, random = solve_pursuit(Tables(maze)), Random(1)
    for _ in range(300):
        cells, boosts = random.choices(range(maze.size), k=2), random.choices(range(6), k=2)
        turns = next((n for n in range(ESCAPES) if caught(*cells, *boosts, 2 * n)), ESCAPES)
        assert table[(*boosts, *cells)] == turns
