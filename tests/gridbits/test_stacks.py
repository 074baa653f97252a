"""Stacks of bit rows, against sets of cells."""

import numpy as np
import pytest

from gridbits import stacks

ROWS, WIDTH = 12, 30
GRID = {(x, y) for x in range(WIDTH) for y in range(ROWS - 1)}


def to_stack(boards):
    stack = np.zeros((ROWS, len(boards)), np.uint32)
    for index, board in enumerate(boards):
        for x, y in board:
            stack[y + 1, index] |= 1 << x
    return stack


def scatter(seed, boards, density):
    random = np.random.default_rng(seed)
    cells = sorted(GRID)
    return [
        {cells[index] for index in np.flatnonzero(random.random(len(cells)) < density)}
        for _ in range(boards)
    ]


def beside(board):
    return {(x + dx, y + dy) for x, y in board for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}


def flood(seeds, allowed):
    reached = front = set(seeds)
    while front := beside(front) & allowed - reached:
        reached = reached | front
    return reached


def test_counts_and_flags():
    boards = [*scatter(0, 5, 0.5), set(), GRID]
    stack = np.array([to_stack(boards), to_stack(boards[::-1])])
    sizes = [len(board) for board in boards]
    assert stacks.count(stack).tolist() == [sizes, sizes[::-1]]
    assert np.array_equal(stacks.occupied(stack), stacks.count(stack) > 0)
    assert np.array_equal(stack & stacks.where(stacks.count(stack) > 0), stack)
    assert not (stack & stacks.where(stacks.count(stack) == 0)).any()


def test_moves_never_leak_from_one_board_to_the_next():
    layers = [scatter(seed, 4, 0.2) for seed in range(3)]
    stack, grid = np.array([to_stack(boards) for boards in layers]), to_stack([GRID])
    for move, twin in (
        (stacks.neighbours, beside),
        (stacks.rise, lambda board: {(x, y - 1) for x, y in board}),
        (stacks.sink, lambda board: {(x, y + 1) for x, y in board}),
    ):
        expected = [to_stack([twin(board) & GRID for board in boards]) for boards in layers]
        assert np.array_equal(move(stack) & grid, expected)


@pytest.mark.parametrize("boards", [3, 200])  # enough of the 200 finish early to be shed
def test_a_race_gives_each_cell_to_the_first_wave(boards):
    starts = [{(3, 3)}, {(20, 8)}]
    frees = [free - starts[0] - starts[1] for free in scatter(1, boards, 0.6)]
    fronts = np.array([to_stack([start] * boards) for start in starts])
    won, [left] = stacks.race(fronts, None, to_stack(frees), 200, marks=[2])
    for index, free in enumerate(frees):
        waves, expected, wave = list(starts), [[set(), set()], [set(), set()]], 0
        while any(waves) or wave < 2:
            wave += 1
            for team in range(2):
                waves[team] = beside(waves[team]) & free
                free -= waves[team]
                expected[wave % 2][team] |= waves[team]
            if wave == 2:
                assert np.array_equal(left[:, index], to_stack([free])[:, 0])
        assert np.array_equal(won[..., index], [to_stack(teams).T for teams in expected])


@pytest.mark.parametrize("boards", [3, 200])
def test_two_floods_share_a_stack_without_mixing(boards):
    seeds = [{(3, 3), (3, 4)}, {(20, 8)}]
    allowed = [free | seeds[0] | seeds[1] for free in scatter(2, boards, 0.55)]
    floods = stacks.flood_pair(*(to_stack([s] * boards) for s in seeds), to_stack(allowed), 200)
    for seed, found in zip(seeds, floods, strict=True):
        assert np.array_equal(found, to_stack([flood(seed, free) for free in allowed]))
