"""The problems that the solver's searches meet: whole cases, and the insides of parked ones."""

import math
from random import Random

from gridbits.clock import WorkBudget
from onesrc.games.ahc063.generator import generate
from solutions.ahc063 import parking, rules
from solutions.ahc063.problem import Problem, read_problem
from solutions.ahc063.snake import Snake

PARKED_SHARE = 0.5  # Of the problems that can be.


def draw_problem(seeds: range, random: Random) -> Problem:
    """Return the longest case of `seeds`, after the rules have parked it some number of times."""
    problem = max(map(read_problem, map(generate, seeds)), key=lambda each: len(each.target))
    while parking.is_possible(problem.size, len(problem.target)) and random.random() < PARKED_SHARE:
        snake = Snake(parking.reordered(problem))
        if parked := rules.park(problem, snake, WorkBudget(math.inf), random):
            problem = parking.interior(problem, parked)
    return problem
