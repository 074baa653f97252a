"""Parking the end of the target round the border, checked by the referee."""

from random import Random

import pytest

from gridbits.clock import WorkBudget
from onesrc.games.ahc063 import referee
from onesrc.games.ahc063.generator import generate
from solutions.ahc063 import effort, greedy, plan, rules, solver
from solutions.ahc063.problem import LETTERS, START_LENGTH, Problem, read_problem
from solutions.ahc063.snake import Snake
from solutions.ahc063.strides import StridePacer


def crowded_case(seed, size=10, length=60, colours=3):
    """Return an input small enough to solve quickly, with more food than the border can park."""
    random = Random(seed)
    foods = [random.randint(1, colours) for _ in range(length - START_LENGTH)]
    spare = [cell for cell in range(size * size) if cell % size or cell >= START_LENGTH * size]
    board = dict(zip(random.sample(spare, len(foods)), foods, strict=True))
    rows = [[board.get(row * size + x, 0) for x in range(size)] for row in range(size)]
    lines = [[size, length, colours], [1] * START_LENGTH + foods, *rows]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def is_perfect(text, moves):
    return referee.score(text, "\n".join(LETTERS[move] for move in moves)) == len(moves)


def plan_for(problem, work):
    pacer = StridePacer(WorkBudget(work))
    pacer.record(1)
    return plan.best_plan(problem, pacer, effort.fitted())


@pytest.mark.parametrize("seed", range(4))
def test_a_parked_answer_is_perfect(seed, monkeypatch):
    monkeypatch.setattr(plan, "PARKING_MOVES", -1000)
    text = crowded_case(seed)
    moves = solver.Solver(WorkBudget(70_000), 0).solve(read_problem(text))
    assert is_perfect(text, moves)
    snake = Snake(read_problem(text))
    snake.play(moves)
    assert all({0, 9} & {*divmod(cell, 10)} for cell in snake.route[-36:])


@pytest.mark.parametrize("seed", range(12))
def test_the_rules_park_ring_within_ring(seed):
    text = crowded_case(seed, size=16, length=192, colours=3 + seed % 5)
    moves = rules.solve(read_problem(text), WorkBudget(1_000_000), Random(seed))
    assert is_perfect(text, moves)
    snake = Snake(read_problem(text))
    snake.play(moves)
    depths = [min(*divmod(cell, 16), *divmod(255 - cell, 16)) for cell in snake.route]
    assert depths[-156:] == [2] * 44 + [1] * 52 + [0] * 60


def test_the_rules_give_up_when_the_budget_ends_first():
    assert rules.solve(read_problem(crowded_case(0)), WorkBudget(50), Random(0)) is None


@pytest.mark.parametrize("work", [20_000, 50_000, 100_000])
def test_a_budget_that_ends_at_any_stage_still_gives_a_perfect_answer(work):
    text = generate(19)
    assert is_perfect(text, solver.solve(read_problem(text), WorkBudget(work)))


def test_less_time_makes_longer_strides_that_still_fit_it():
    strides = []
    for work in 100_000, 400_000, 10_000_000:
        pacer = StridePacer(WorkBudget(work))
        pacer.record(1)
        assert pacer.layers(pacer.width(500)) >= 500 - pacer.stride(500)
        strides.append(pacer.stride(500))
    assert strides == sorted(strides, reverse=True) and strides[0] > strides[-1] == 1


def test_a_slow_machine_parks_where_a_fast_one_does_not():
    problem = read_problem(crowded_case(0, size=16, length=120, colours=4))
    assert plan_for(problem, 100_000).parks
    assert not plan_for(problem, 2_000_000).parks


@pytest.mark.parametrize("seed", range(20))
def test_the_rules_eat_the_gate_last(seed):
    whole = read_problem(crowded_case(seed))
    gate = next(cell for cell in range(92, 98) if whole.food[cell])
    target = whole.target[:]
    target.append(target.pop(target.index(whole.food[gate], START_LENGTH)))
    snake = Snake(Problem(whole.size, target, whole.food, whole.start, gate))
    assert greedy.finish(snake, WorkBudget(1_000_000), Random(seed))
    assert snake.route.index(gate) == len(snake.route) - 1
