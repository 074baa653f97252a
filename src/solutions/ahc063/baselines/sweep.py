"""The `sweep` baseline: eat everything, in no particular order."""

import sys

from solutions.ahc063.problem import Problem, write_answer
from solutions.ahc063.sweep import sweep

write_answer(sweep(Problem(sys.stdin.read()).size))
