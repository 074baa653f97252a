"""Whole decisions and whole programs. Searches get budgets of work, so no test reads a clock."""

import subprocess
import sys
from pathlib import Path

import pytest
from tron_positions import drawn, mover_wins, random_game, settled, small_duel

import solutions.tron
from gridbits.clock import WorkBudget
from onesrc.games.tron import referee
from solutions.tron.alphabeta import AlphaBeta
from solutions.tron.arrays.engine import search
from solutions.tron.baselines import flood_mover
from solutions.tron.board import BOARD, MOVES, Position, cell
from solutions.tron.bot import Bot
from solutions.tron.main import StartingBot
from solutions.tron.space import rival_distances
from solutions.tron.styles import MOST_WASTED, WASTE, choose_style

FOLDER = Path(solutions.tron.__file__).parent
PROGRAMS = ["main.py", "baselines/random_mover.py", "baselines/flood_mover.py"]
SEARCHES = {
    "integers": lambda position: AlphaBeta(position, WorkBudget(20_000)).best_move(),
    "arrays": lambda position: search(position, choose_style(position), WorkBudget(20_000)),
}


def small_bot(arrays):
    bot = Bot(lambda seconds: WorkBudget(seconds * 1000))
    bot.array_search = search if arrays else None
    return bot


@pytest.mark.parametrize("name", SEARCHES)
def test_a_small_duel_that_can_be_won_is_won(name):
    tested = 0
    for position in map(small_duel, range(40)):
        winning = [move for move in position.legal_moves() if not mover_wins(position.play(move))]
        if 0 < len(winning) < len(position.legal_moves()):
            assert SEARCHES[name](position) in winning
            tested += 1
    assert tested >= 10


def test_the_short_way_is_taken_when_a_trail_will_vanish_at_its_end():
    position = drawn(
        """
        .....A...bbbbbbbbb
        #########bbbbbbbbb
        C.......#bbbbbbbbb
        ........#bbbbbbB..
        """
    )
    assert small_bot(arrays=False).best_move(position) == cell(4, 0)
    assert search(position, choose_style(position), WorkBudget(2000)) == cell(6, 0)


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_lost_game_is_played_for_second_place(mirrored):
    """Both corridors are as long, but A dies before B unless it takes the one that B can reach."""
    rows = ["......A......", "#######B#####", "#" * 13, *["." * 13] * 3, "C" + "." * 12]
    position = drawn(" ".join(row[::-1] if mirrored else row for row in rows))
    move = search(position, choose_style(position), WorkBudget(3000))
    assert move == cell(5 if mirrored else 7, 0)


def test_a_walled_off_player_pays_for_the_cells_that_a_move_gives_up():
    """Up leads to 1 cell, down to 5, left to none and right to 20."""
    rows = ["#.", "aA" + "." * 20, *["#."] * 5, "#", "B...C..."]
    tolls = choose_style(drawn(" ".join(rows))).tolls
    assert tolls == (WASTE * MOST_WASTED,) * 3 + (0,)
    rows[1] = "aA" + "." * 7
    assert choose_style(drawn(" ".join(rows))).tolls == (6 * WASTE, 2 * WASTE, 6 * WASTE, 0)


def test_a_toll_turns_the_search_away_from_a_move():
    position = drawn("....A.... # B........ # C........")
    style = choose_style(position)
    for tolls, move in ((0, 0, 1, 0), cell(5, 0)), ((0, 0, 0, 1), cell(3, 0)):
        assert search(position, style._replace(tolls=tolls), WorkBudget(500)) == move


def test_only_a_far_and_roomy_rival_is_a_bystander():
    rows = ["A..B" + "." * 25 + "C", "." * 30, "." * 30, "#" * 30, "D..."]
    assert choose_style(drawn(" ".join(rows))).bystanders == [2]


def test_distances_leave_out_a_rival_behind_a_wall():
    assert list(rival_distances(drawn("B...A.C.D")).items()) == [(2, 2), (1, 4)]


@pytest.mark.parametrize("arrays", [False, True])
def test_every_answer_is_legal(arrays):
    for players in (2, 3, 4):
        bot, positions = small_bot(arrays), random_game(players, players)
        for position in positions[::9] + positions[-4:]:
            assert bot.best_move(position) in position.legal_moves()


def test_even_a_spent_budget_gives_a_legal_move():
    position = random_game(0, 4)[0]
    assert AlphaBeta(position, WorkBudget(0)).best_move() in position.legal_moves()
    assert search(position, choose_style(position), WorkBudget(0)) in position.legal_moves()


def test_flood_takes_the_larger_side():
    assert flood_mover.best_move(drawn("..A...#B")) == cell(3, 0)


def test_the_bot_beats_flood():
    heads = cell(8, 6), cell(21, 13)
    position = Position(BOARD ^ sum(heads), heads, heads, 0)
    players = flood_mover.best_move, small_bot(arrays=True).best_move
    while len(position.living()) > 1:
        position = settled(position.play(players[position.mover](position)))
    assert position.living() == [1]


@pytest.mark.parametrize("has_numpy", [True, False])
def test_the_array_search_takes_over_only_if_it_loads(has_numpy, monkeypatch):
    if not has_numpy:
        monkeypatch.setitem(sys.modules, "solutions.tron.arrays.engine", None)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    starting, position = StartingBot(), random_game(0, 2)[0]
    assert starting.best_move(position) in position.legal_moves()
    assert starting.bot.array_search is None
    starting.loader.join()
    assert starting.best_move(position) in position.legal_moves()
    assert starting.bot.array_search is (search if has_numpy else None)


@pytest.mark.parametrize("program", PROGRAMS)
@pytest.mark.parametrize("ending", ["", "3 0\n1 1 1 1\n"])
def test_a_program_answers_then_exits_quietly_at_the_end_of_input(program, ending):
    [prompt] = referee.start(0, 3, referee.configure({})).prompts().values()
    command = [sys.executable, FOLDER / program]
    run = subprocess.run(command, input=prompt + ending, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.removesuffix("\n") in MOVES


def test_numpy_is_not_imported_before_the_first_answer():
    code = "import sys, solutions.tron.main; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
