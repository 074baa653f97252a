"""Territory, usable space and filling, on big integers."""

from itertools import pairwise

import pytest
from tron_positions import drawn, longest_path, random_game, random_room, voronoi_by_queue

from gridbits.clock import WorkBudget
from solutions.tron.board import BOARD, around, cell, legal_moves
from solutions.tron.filling import Filler, may_split
from solutions.tron.space import (
    checkerboard_bound,
    duel_territories,
    reach,
    sealed,
    territories,
    usable,
)


@pytest.fixture(scope="module")
def solved_rooms():
    rooms = [random_room(seed, 6, 5, 5 + seed % 5) for seed in range(120)]
    return [(head, free, longest_path(head, free)) for head, free in rooms]


def test_territories_match_a_queue():
    for seed in range(6):
        for position in random_game(seed, 4)[::7]:
            heads, free = [position.heads[seat] for seat in position.living()], position.free
            assert territories(heads, free) == voronoi_by_queue(heads, free)
            assert list(duel_territories(*heads[:2], free)) == voronoi_by_queue(heads[:2], free)
            assert [reach(heads[0], free)] == voronoi_by_queue(heads[:1], free)


@pytest.mark.parametrize(
    ("picture", "expected"), [("A..B", False), (".AB.", True), ("A.#.B", True)]
)
def test_players_are_sealed_when_they_share_no_cell(picture, expected):
    position = drawn(picture)
    assert sealed(*position.heads, position.free) is expected


def test_usable_space_lies_between_the_longest_path_and_the_checkerboard_bound(solved_rooms):
    for head, free, longest in solved_rooms:
        assert longest <= usable(head, free)[0] <= checkerboard_bound(head, reach(head, free))


def test_only_one_of_two_rooms_is_usable():
    position = drawn("..#... ..A... ###...")
    assert usable(position.heads[0], position.free) == (8, drawn("###... ###... ###...").free)


def test_the_whole_board_fits_in_the_stack():
    assert usable(cell(0, 0), BOARD ^ cell(0, 0))[0] == 599


def test_a_cell_that_cannot_split_does_not(solved_rooms):
    harmless = [(head, free) for head, free, _ in solved_rooms if not may_split(head, free)]
    assert 20 < len(harmless) < 100
    for head, free in harmless:
        assert len({reach(move, free) | move for move in legal_moves(head, free)}) <= 1


def test_the_filler_is_within_two_percent_of_the_optimum(solved_rooms):
    filled = 0
    for head, free, _ in solved_rooms:
        path = Filler().plan(head, free, WorkBudget(1500))
        assert path[0] == head
        assert all(around(here) & step & free for here, step in pairwise(path))
        assert len(set(path)) == len(path)
        filled += len(path) - 1
    assert filled >= 0.98 * sum(longest for _, _, longest in solved_rooms)


def test_the_filler_drops_a_plan_that_is_blocked():
    filler, (head, free) = Filler(), random_room(0, 6, 5, 0)
    path = filler.plan(head, free, WorkBudget(500))
    assert path[3] not in filler.plan(path[1], free ^ path[1] ^ path[3], WorkBudget(500))


def test_the_filler_spends_nothing_once_it_has_enough():
    budget = WorkBudget(10_000)
    assert len(Filler().plan(*random_room(1, 20, 12, 30), budget, enough=5)) > 5
    assert budget.used() == 0
