"""Read a case, solve it within the time limit, and print the moves."""

import gc
import os
import sys

from gridbits.blas import use_one_thread
from gridbits.clock import Deadline
from solutions.ahc063.problem import read_problem, write_answer

SECONDS = 1.87  # Of the 2 allowed. The rest is for a last layer, and for a stall of the machine.


def main() -> None:
    deadline = Deadline.from_process_start(SECONDS)
    gc.disable()  # Nothing here makes cycles, and it slows the import of numpy.
    use_one_thread()
    from gridbits.allocator import reuse_memory
    from solutions.ahc063.solver import solve

    reuse_memory()
    write_answer(solve(read_problem(sys.stdin.read()), deadline))
    os._exit(0)  # Tearing numpy down is on the clock too, and the answer has been flushed.


if __name__ == "__main__":
    main()
