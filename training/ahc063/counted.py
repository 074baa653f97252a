"""The AHC063 solver with a count of work in place of the clock, for `onesrc tune`."""

import sys
from random import Random

from gridbits.allocator import reuse_memory
from gridbits.clock import WorkBudget
from solutions.ahc063.problem import read_problem, write_answer
from solutions.ahc063.solver import solve

# For each segment of the target. On a long one, that is from a third of a core to most of one.
WORK = 800, 1200, 1800, 2600

if __name__ == "__main__":
    reuse_memory()
    text = sys.stdin.read()
    problem = read_problem(text)
    write_answer(solve(problem, WorkBudget(Random(text).choice(WORK) * len(problem.target))))
