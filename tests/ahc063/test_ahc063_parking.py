"""Parking the end of the target round the border, checked by the referee."""

from random import Random

import pytest

from gridbits.clock import WorkBudget
from onesrc.games.ahc063 import referee
from onesrc.games.ahc063.generator import generate
from solutions.ahc063 import greedy, parking, solver
from solutions.ahc063.problem import LETTERS, START_LENGTH, Problem, read_problem
from solutions.ahc063.snake import Snake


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


@pytest.mark.parametrize("seed", range(6))
def test_a_parked_answer_is_perfect(seed):
    text = crowded_case(seed)
    moves = solver.Solver(WorkBudget(170_000)).solve_by_parking(read_problem(text))
    assert is_perfect(text, moves)


def test_parking_gives_up_when_the_budget_ends_first():
    assert solver.Solver(WorkBudget(5_000)).solve_by_parking(read_problem(crowded_case(0))) is None


def test_a_budget_too_small_to_park_still_gives_a_perfect_answer():
    text = next(text for text in map(generate, range(100)) if parking.pays(read_problem(text)))
    assert is_perfect(text, solver.solve(read_problem(text), WorkBudget(100_000)))


@pytest.mark.parametrize("seed", range(20))
def test_the_rules_eat_the_gate_last(seed):
    whole = read_problem(crowded_case(seed))
    gate = next(cell for cell in range(92, 98) if whole.food[cell])
    target = whole.target[:]
    target.append(target.pop(target.index(whole.food[gate], START_LENGTH)))
    snake = Snake(Problem(whole.size, target, whole.food, whole.start, gate))
    assert greedy.finish(snake, WorkBudget(1_000_000), Random(seed))
    assert snake.route.index(gate) == len(snake.route) - 1
