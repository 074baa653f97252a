"""Choose how many times to park, from the target and from the speed of this machine.

A parked food costs two more moves, but they take no search, and they keep the snake short. So the
slower the machine, the more it pays to park.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gridbits import tunable
from gridbits.pacing import Pacer
from solutions.ahc063 import effort, parking
from solutions.ahc063.effort import Numbers
from solutions.ahc063.problem import START_LENGTH, Problem

# Below this, a beam saves so little time that its extra layers cost more.
NARROWEST = tunable(40, 16, 300, log=True)
WIDTHS = NARROWEST, 20_000
# A pass allows for this many times the layers that it expects to need, and for some more that grow
# with the snake, since a long one can take dozens of moves to reach its last food.
CAUTION = tunable(1.4, 0.7, 2.0)
SPARE_LAYERS = tunable(16, 0, 40)
SPARE_GROWTH = tunable(0.003, 0.0, 0.01)  # Times the square of the length.
# The moves that a parking takes besides its two laps: the loop, and the way to the border.
PARKING_MOVES = tunable(6, 0, 40)
# The moves that the rules take in place of a layer that there is no time for, for each segment.
RULES_MOVES = tunable(0.09, 0.0, 0.3)
ROUNDS = 3  # The width and the layers depend on each other, and settle within this many.


class Plan(NamedTuple):
    parks: bool  # Whether the next search is for the colours to park.
    layers_left: list[float]  # By its prefix: the layers to allow for it and all later searches.
    moves: float  # Expected in all.


class Stages(NamedTuple):
    """The searches of one way to solve a problem."""

    logs: list[Numbers]  # For each: (2, foods), `effort.fitted` times its `effort.terms`.
    unsearched: int  # The moves that parking adds.


def best_plan(problem: Problem, pacer: Pacer, coefficients: Numbers) -> Plan:
    plans = (_plan(stages, pacer) for stages in _choices(problem, coefficients))
    return min(plans, key=lambda plan: plan.moves)


def _choices(problem: Problem, coefficients: Numbers) -> Iterator[Stages]:
    """Yield the stages with no parking, with one, and so on."""
    size, target, gated = problem.size, problem.target, problem.gate is not None
    earlier: list[Numbers] = []
    unsearched = 0
    while True:
        last = coefficients @ effort.terms(size, target, gated)
        yield Stages([*earlier, last[:, START_LENGTH:]], unsearched)
        if not parking.is_possible(size, len(target)):
            return
        first, target = parking.split(size, target)
        logs = coefficients @ effort.terms(size, first, gated=False)
        earlier.append(logs[:, START_LENGTH : parking.needed_prefix(size)])
        unsearched += 2 * parking.parked_length(size) + PARKING_MOVES
        size, gated = size - 2, True


def _plan(stages: Stages, pacer: Pacer) -> Plan:
    usual, change = np.concatenate(stages.logs, axis=1)
    last_length = START_LENGTH + stages.logs[-1].shape[1]
    spare = SPARE_LAYERS * len(stages.logs) + SPARE_GROWTH * last_length**2
    width = effort.USUAL_WIDTH
    for _ in range(ROUNDS):
        by_food = np.exp(usual + change * effort.narrowness(width))
        layers = CAUTION * by_food.sum() + spare
        width = min(max(pacer.width(layers), WIDTHS[0]), WIDTHS[1])
    unaffordable = max(0, layers - pacer.layers(WIDTHS[0]))
    moves = by_food.sum() + stages.unsearched + unaffordable * RULES_MOVES * last_length
    eaten = np.concatenate([np.zeros(START_LENGTH + 1), by_food.cumsum()])
    by_prefix = layers - CAUTION * eaten[: START_LENGTH + stages.logs[0].shape[1] + 1]
    return Plan(len(stages.logs) > 1, by_prefix.tolist(), moves)
