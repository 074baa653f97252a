"""Single positions with one right answer."""

from math import inf

import numpy as np

from gridbits.clock import WorkBudget
from solutions.pacman.bot import Bot
from solutions.pacman.maze import Maze
from solutions.pacman.options import list_options
from solutions.pacman.protocol import Pac, View
from solutions.pacman.supers import assign_supers, super_survival
from solutions.pacman.tables import Tables

ROCK, PAPER, SCISSORS = range(3)
MAZE = Maze(
    [
        "#################",
        "#               #",
        "# ### ##### ### #",
        "# ### ##### ### #",
        "# ### ##### ### #",
        "#               #",
        "### ######### ###",
        "### ######### ###",
        "#################",
    ]
)


def pac(x, y, kind, boost=0, cooldown=4, number=0):
    return Pac(number, MAZE.cell_at[x, y], kind, boost, cooldown)


class Duel:
    """One pac a side, on a board that is full but for the cells where pacs have stood."""

    def __init__(self, mine):
        self.bot = Bot(MAZE, lambda: WorkBudget(inf))
        self.empty = {mine.cell, MAZE.mirror[mine.cell]}
        self.turn = 0
        self.ask(mine, None)
        self.bot.played = {0: list_options(MAZE, mine, switches=False)[0]}

    def ask(self, mine, enemy):
        """Return the bot's order."""
        self.turn += 1
        enemies = [enemy] if enemy else []
        self.empty.update(each.cell for each in enemies)
        seen = set(MAZE.sight[mine.cell])
        pellets = sorted(seen - self.empty)
        view = View(self.turn, 0, len(self.empty) - 2, [mine], enemies, [], pellets, [], seen)
        (order,) = self.bot(view)
        return order


def answer(mine, enemy):
    return Duel(mine).ask(mine, enemy)


def test_it_boosts_when_nobody_is_near():
    mine = pac(1, 3, ROCK, cooldown=0)
    assert answer(mine, None) == "SPEED 0"


def test_it_kills_a_cornered_enemy_that_cannot_switch_in_time():
    assert answer(pac(3, 5, ROCK), pac(3, 7, SCISSORS, cooldown=3)) == "MOVE 0 3 6"
    assert answer(pac(3, 5, ROCK, boost=1), pac(3, 7, SCISSORS, cooldown=1)) == "MOVE 0 3 7"


def test_it_does_not_walk_into_a_switch():
    assert answer(pac(3, 6, ROCK), pac(3, 7, SCISSORS, cooldown=0)) != "MOVE 0 3 7"


def test_it_flees_past_a_dead_end_and_not_into_it():
    assert answer(pac(3, 5, ROCK, cooldown=4), pac(4, 5, PAPER)) == "MOVE 0 2 5"


def test_it_switches_when_it_is_cornered():
    assert answer(pac(3, 7, ROCK, cooldown=0), pac(3, 6, PAPER)) == "SWITCH 0 SCISSORS"


def test_it_gives_up_a_stand_off():
    mine, enemy = pac(7, 1, ROCK), pac(9, 1, ROCK)
    duel = Duel(mine)
    assert any(duel.ask(mine, enemy) == "MOVE 0 6 1" for _ in range(8))


def test_super_pellets_go_to_whoever_arrives_first():
    tables = Tables(MAZE)
    mine = [pac(2, 1, ROCK, cooldown=0), pac(11, 5, PAPER, cooldown=0, number=1)]
    twins = [each._replace(cell=MAZE.mirror[each.cell]) for each in mine]
    supers = [MAZE.cell_at[point] for point in [(1, 2), (15, 2), (3, 7), (13, 7)]]
    view = View(1, 0, 0, mine, [], [], [], supers, set())
    where = np.eye(MAZE.size)[[twin.cell for twin in twins]]
    tours = assign_supers(tables, view, super_survival(tables, view, twins, where))
    assert [tour[0] for tour in tours] == [0, 3]
