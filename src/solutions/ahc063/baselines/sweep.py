"""The `sweep` baseline: eat everything, in no particular order."""

import sys

from solutions.ahc063.problem import read_problem, write_answer
from solutions.ahc063.sweep import sweep

write_answer(sweep(read_problem(sys.stdin.read()).size))
