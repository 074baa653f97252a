"""Fit how many moves AHC063's beam takes for each food, and write src/solutions/ahc063/effort.npz.

    OPENBLAS_NUM_THREADS=1 python -m training.ahc063.effort

Each case is searched once, at a random width, and half are first parked by the rules. A sample is
the number of layers for which the longest prefix kept one length. Run this after training.
"""

import argparse
import math
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np

from gridbits.clock import WorkBudget
from gridbits.pacing import Pacer
from solutions import ahc063
from solutions.ahc063.effort import TERMS, Numbers, narrowness, terms
from solutions.ahc063.layer import root
from solutions.ahc063.network import trained
from solutions.ahc063.problem import START_LENGTH, Moves, Problem
from solutions.ahc063.search import Options, Search
from solutions.ahc063.snake import Snake
from solutions.ahc063.tables import Tables
from training.ahc063.problems import draw_problem
from training.files import command_line, write_weights
from training.options import file_to_write, positive

FIRST_SEED = 2_000_000  # Far from every seed that is reported or trained on.
WIDTHS = 50, 1500
DRAWS = 2  # A case is the longest of this many, since the plan matters most for long targets.
MOST_LAYERS = 1500  # No judge has time for more.
RIDGE = 3.0  # Keeps a coefficient near 0 unless the samples say otherwise.
NEWTON_STEPS = 25


def samples(problem: Problem, width: int) -> tuple[Numbers, Numbers]:
    """Return the inputs, (2 * `TERMS`, foods), and the layers that each food took."""
    search = Search(root(Tables(problem), Snake(problem)), trained())
    prefixes = []

    def note(options: Options) -> Moves | None:
        prefixes.append(search.longest_prefix)
        return search.finish(options)

    pacer = Pacer(WorkBudget(MOST_LAYERS * width), overhead=0)
    search.run(pacer, note, lambda: 1, (width, width))
    layers = np.bincount(prefixes)[START_LENGTH:].astype(np.float64)
    inputs = terms(problem.size, problem.target, problem.gate is not None)
    inputs = inputs[:, START_LENGTH : START_LENGTH + len(layers)]
    return np.vstack([inputs, inputs * narrowness(width)]), layers


def fit(inputs: Numbers, layers: Numbers) -> Numbers:
    """Return the coefficients of a Poisson regression, whose means add up without bias."""
    coefficients = np.zeros(len(inputs))
    coefficients[0] = np.log(layers.mean())
    for _ in range(NEWTON_STEPS):
        means = np.exp(coefficients @ inputs)
        curvature = inputs * means @ inputs.T + RIDGE * np.eye(len(inputs))
        step = np.linalg.solve(curvature, inputs @ (layers - means) - RIDGE * coefficients)
        coefficients += step / max(1, abs(step @ inputs).max())  # A full step can overshoot.
    return coefficients


def main(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--cases", type=positive, default=120)
    shipped = Path(ahc063.__file__).with_name("effort.npz")
    parser.add_argument("--output", type=file_to_write, metavar="FILE", default=shipped)
    options = parser.parse_args(arguments)

    random = Random(0)
    cases = []
    for number in range(options.cases):
        width = round(math.exp(random.uniform(*map(math.log, WIDTHS))))
        seeds = range(FIRST_SEED + number * DRAWS, FIRST_SEED + (number + 1) * DRAWS)
        cases.append(samples(draw_problem(seeds, random), width))
    coefficients = fit(*(np.hstack(arrays) for arrays in zip(*cases, strict=True)))
    errors = [np.log(layers.sum() / np.exp(coefficients @ own).sum()) for own, layers in cases]
    print(f"The fit is off by {np.std(errors):.1%} on a typical case.", file=sys.stderr)
    matrices = {"coefficients": coefficients.reshape(2, -1)}
    command = command_line("training.ahc063.effort", arguments)
    write_weights(options.output, matrices, {"terms": TERMS}, command, exact=True)


if __name__ == "__main__":
    main(sys.argv[1:])
