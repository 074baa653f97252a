"""Whole games, in which the bot's beliefs are held against the referee's hidden state."""

import sys
from dataclasses import replace
from functools import cache
from math import inf
from pathlib import Path
from random import Random

import numpy as np
import pytest

from gridbits.clock import WorkBudget
from onesrc.games.pacman import referee
from onesrc.judge import Judge, Player
from onesrc.workspace import find_workspace
from solutions.pacman.baselines.greedy import Greedy
from solutions.pacman.baselines.writeup import WriteUp
from solutions.pacman.bot import Bot
from solutions.pacman.options import list_options, order_for
from solutions.pacman.protocol import read_maze, read_view
from solutions.pacman.tracker import Tracker

ROOT = Path(__file__).parents[2]


def main_bot(maze):
    return Bot(maze, lambda: WorkBudget(inf))


def erratic(maze):
    """A player that follows no habit: it stops, turns back and switches at random."""
    random = Random(maze.size)
    return lambda view: [
        order_for(maze, pac, random.choice(list_options(maze, pac, switches=True)))
        for pac in view.mine
    ]


def turns(seed, league, *makers, limit=200):
    """Yield the state, maze, seat 0's view and its player, once each turn's orders are given."""
    state = referee.start(seed, 2, {"league": league})
    while (prompts := state.prompts()) and state.turns < limit:
        inputs = [iter(prompts[seat].splitlines()) for seat in (0, 1)]
        if state.turns == 0:
            maze, _ = map(read_maze, inputs)
            players = [make(maze) for make in makers]
        views = [read_view(maze, state.turns + 1, next(lines), lines) for lines in inputs]
        replies = {seat: "|".join(players[seat](views[seat])) for seat in (0, 1)}
        yield state, maze, views[0], players[0]
        state.play(replies)
        assert state.faults == [None, None]


def ranks(seed, league, *makers):
    *_, (state, *_) = turns(seed, league, *makers)
    return state.outcome().ranks


@pytest.mark.parametrize("league", [2, 3, 4])
@pytest.mark.parametrize("opponent", [erratic, WriteUp])
def test_the_tracker_never_excludes_the_truth(league, opponent):
    possible = floor = 0
    for seed in range(3):
        for state, maze, view, _ in turns(seed, league, WriteUp, opponent, limit=60):
            if view.turn == 1:
                tracker = Tracker(maze, view)
            else:
                tracker.observe(view)
            for enemy in state.teams[1]:
                if enemy.alive:
                    truth = maze.bit[maze.cell_at[enemy.cell]]
                    assert truth & tracker.cells(enemy.id)
                    assert (
                        league < 3 or truth & tracker.places[enemy.id][enemy.boost, enemy.cooldown]
                    )
                    possible += tracker.cells(enemy.id).bit_count()
                    floor += maze.size
                elif league == 4:
                    assert enemy.id not in tracker.places
    assert possible < floor / 3  # It does exclude most of the rest.


@cache
def unseen_pellets(opponent):
    """Return, for each turn of some games, the chances of the unseen cells and the truth."""
    samples = []
    for seed in range(3):
        for state, maze, view, bot in turns(seed, 4, main_bot, opponent, limit=35):
            chance, unseen = bot.beliefs.chance, bot.beliefs.pellets.unseen()
            truth = np.array([p in state.pellets or p in state.super_pellets for p in maze.points])
            assert (np.delete(chance, unseen) == np.delete(truth, unseen)).all()
            if view.turn > 1 and len(unseen):
                samples.append((chance[unseen], truth[unseen]))
    return samples


@pytest.mark.parametrize(("opponent", "share"), [(WriteUp, 0.5), (erratic, 1)])
def test_pellet_chances_beat_a_constant(opponent, share):
    samples = unseen_pellets(opponent)
    error = sum(((chance - truth) ** 2).sum() for chance, truth in samples)
    # The write-up values an unseen pellet at half a seen one. Even the best constant for each
    # turn, chosen with hindsight, must do worse than the chances.
    write_up = sum(((0.5 - truth) ** 2).sum() for _, truth in samples)
    hindsight = sum(((truth.mean() - truth) ** 2).sum() for _, truth in samples)
    assert error < share * hindsight <= share * write_up


def test_pellet_chances_add_up_to_what_the_scores_leave():
    for chance, truth in unseen_pellets(WriteUp):
        assert chance.sum() == pytest.approx(truth.sum(), abs=0.1)


@pytest.mark.parametrize("league", [1, 2, 3, 4])
def test_the_bot_beats_greedy_and_is_only_ever_blocked_by_enemies(league):
    ordered = {}
    for state, maze, view, bot in turns(league, league, main_bot, Greedy):
        for pac in view.mine:
            if ordered.get(pac.id, pac.cell) != pac.cell:
                steps = maze.distances(pac.cell)
                assert min(steps[maze.cell_at[enemy.cell]] for enemy in state.teams[1]) <= 4
        ordered = {number: option.end for number, option in bot.played.items()}
    assert state.outcome().ranks == (0, 1)


def test_a_bot_that_is_out_of_time_on_every_turn_still_plays_well():
    assert ranks(5, 4, lambda maze: Bot(maze, lambda: WorkBudget(0)), Greedy) == (0, 1)


@pytest.mark.parametrize("seed", range(3))
def test_the_write_up_beats_greedy_and_greedy_beats_chance(seed):
    assert ranks(seed, 4, WriteUp, Greedy) == (0, 1)
    assert ranks(seed, 2, Greedy, erratic) == (0, 1)


@pytest.mark.parametrize("baseline", ["greedy", "writeup"])
def test_the_scripts_play_as_processes(baseline):
    judge = Judge.of(find_workspace(ROOT).contest("pacman"))
    folder = ROOT / "src/solutions/pacman"
    scripts = folder / "main.py", folder / "baselines" / f"{baseline}.py"
    players = [Player.command([sys.executable, str(script)]) for script in scripts]
    patient = replace(judge.limits, first_ms=60_000, turn_ms=60_000)
    record = judge.play(players, 1, [patient, patient])
    assert [result.verdict for result in record.results] == ["AC", "AC"]
    assert all(result.score > 20 for result in record.results)
