"""The beam's driver, against every line of play and against a beam of sorted lists."""

from itertools import product

import numpy as np
import pytest

from gridbits.beam_search import Candidates, beam_search
from gridbits.clock import WorkBudget

PLACES, MOVES = 11, 3


class Ring:
    """Each turn, go 1, 2 or 3 places round a ring, and collect that turn's prize there."""

    def __init__(self, seed, turns, keyed=False, start=0):
        self.prizes = np.random.default_rng(seed).integers(0, 10**6, (turns, PLACES))
        self.keyed, self.root = keyed, (np.array([0]), np.array([start]))
        self.widths = []

    def expand(self, states, turn):
        places, totals = states
        self.widths.append(len(places))
        parents, moves = np.divmod(np.arange(len(places) * MOVES), MOVES)
        reached = (places[parents] + moves + 1) % PLACES
        scores = totals[parents] + self.prizes[turn, reached]
        return Candidates(parents, moves + 1, scores, reached if self.keyed else None)

    def advance(self, states, chosen, turn):
        return (states[0][chosen.parents] + chosen.moves) % PLACES, chosen.scores

    def search(self, budget, **options):
        return beam_search(
            self.root, self.expand, self.advance, len(self.prizes), budget, **options
        )

    def total(self, line):
        return sum(self.prizes[turn, place % PLACES] for turn, place in enumerate(np.cumsum(line)))


@pytest.mark.parametrize("turns", [0, 1, 6])
@pytest.mark.parametrize(("keyed", "width"), [(False, MOVES**6), (True, 2 * PLACES)])
def test_a_beam_with_room_for_every_state_finds_the_best_line(turns, keyed, width):
    ring = Ring(turns, turns, keyed, start=10**15)
    line = ring.search(WorkBudget(1), widths=(width, width))
    assert tuple(line) == max(product((1, 2, 3), repeat=turns), key=ring.total)


@pytest.mark.parametrize("width", [1, 2, 5])
def test_a_narrow_beam_keeps_the_best_of_each_layer(width):
    ring, lines = Ring(width, 15), [[]]
    for _ in range(15):
        longer = [[*line, move] for line in lines for move in (1, 2, 3)]
        lines = sorted(longer, key=ring.total, reverse=True)[:width]
    assert ring.search(WorkBudget(np.inf), widths=(width, width)) == lines[0]


def test_the_width_uses_up_the_budget_but_for_one_layer():
    ring, budget = Ring(0, 40), WorkBudget(20_000)
    assert len(ring.search(budget, overhead=100)) == 40
    assert 0 <= budget.left() - (ring.widths[-1] + 100) < 100


def test_with_no_budget_the_line_is_still_whole():
    ring = Ring(0, 40)
    assert len(ring.search(WorkBudget(0))) == 40
    assert set(ring.widths) == {1}


@pytest.mark.parametrize("last_turn", [2, 4])
def test_a_dead_end_gives_none(last_turn):
    ring = Ring(0, 5, keyed=True)

    def expand(states, turn):
        return Candidates(
            *(array[: 99 * (turn < last_turn)] for array in ring.expand(states, turn))
        )

    assert beam_search(ring.root, expand, ring.advance, 5, WorkBudget(10**6)) is None


@pytest.mark.parametrize("scores", [[10**9, 5, 1], [2**62, 2**61 + 1, 2**61], [1e30, 2e-9, 1e-9]])
@pytest.mark.parametrize("order", [[0, 1, 2], [0, 2, 1]])
def test_the_best_of_a_key_is_kept_however_far_it_is_from_the_top(scores, order):
    def expand(states, turn):
        if turn:
            return Candidates(np.arange(len(states)), states, states)
        moves = np.array(order)
        return Candidates(0 * moves, moves, np.array(scores)[order], np.sign(moves))

    line = beam_search(None, expand, lambda _, chosen, turn: chosen.moves, 2, WorkBudget(10**6))
    assert line == [1, 1]


def test_wide_layers_that_cost_more_than_narrow_ones_foretold_stay_within_the_budget():
    budget = WorkBudget(15_000)

    def expand(count, turn):
        budget.spend(count if count > 1000 else 0)
        parents, moves = np.divmod(np.arange(100 * count), 100)
        return Candidates(parents, moves, moves)

    assert len(beam_search(1, expand, lambda _, chosen, turn: len(chosen.moves), 3, budget)) == 3
    assert 0 < budget.left() < budget.limit
