"""The `writeup` baseline: see `path_beam`."""

import sys
from random import Random

from gridbits.clock import Deadline
from solutions.ahc063.baselines.path_beam import solve
from solutions.ahc063.problem import read_problem, write_answer

SECONDS = 1.85

deadline = Deadline.from_process_start(SECONDS)
write_answer(solve(read_problem(sys.stdin.read()), deadline, Random(0)))
