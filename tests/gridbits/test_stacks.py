"""Stacks of bit rows, against sets of cells."""

import numpy as np
import pytest

from gridbits import stacks


class Size:
    def __init__(self, width, height):
        self.width, self.height = width, height
        self.cells = {(x, y) for x in range(width) for y in range(height)}

    def stack(self, boards):
        rows = [[0] * len(boards) for _ in range(self.height + 1)]
        for index, board in enumerate(boards):
            for x, y in board:
                rows[y + 1][index] |= 1 << x
        return np.array(rows, np.uint32 if self.width <= 30 else np.uint64)

    def scatter(self, seed, boards, density):
        random, cells = np.random.default_rng(seed), sorted(self.cells)
        return [
            {cells[index] for index in np.flatnonzero(random.random(len(cells)) < density)}
            for _ in range(boards)
        ]


every_size = pytest.mark.parametrize(
    "size", [Size(30, 11), Size(1, 1), Size(30, 30), Size(31, 4), Size(50, 50), Size(62, 61)]
)
# Of 200 boards, enough finish early to be shed.
every_race = pytest.mark.parametrize(
    ("size", "boards"),
    [(Size(30, 11), 3), (Size(30, 11), 200), (Size(50, 50), 3), (Size(62, 9), 200)],
)


def beside(board):
    return {(x + dx, y + dy) for x, y in board for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}


def flood(seeds, allowed):
    reached = front = set(seeds)
    while front := beside(front) & allowed - reached:
        reached = reached | front
    return reached


@every_size
def test_counts_and_flags(size):
    boards = [*size.scatter(0, 5, 0.5), set(), size.cells]
    stack = np.array([size.stack(boards), size.stack(boards[::-1])])
    sizes = [len(board) for board in boards]
    assert stacks.count(stack).tolist() == [sizes, sizes[::-1]]
    assert np.array_equal(stacks.occupied(stack), stacks.count(stack) > 0)
    assert np.array_equal(stack & stacks.where(stacks.count(stack) > 0, stack.dtype), stack)
    assert not (stack & stacks.where(stacks.count(stack) == 0, stack.dtype)).any()


@every_size
def test_moves_never_leak_from_one_board_to_the_next(size):
    layers = [size.scatter(seed, 4, 0.2) for seed in range(3)]
    stack, grid = np.array([size.stack(boards) for boards in layers]), size.stack([size.cells])
    for move, twin in (
        (stacks.neighbours, beside),
        (stacks.rise, lambda board: {(x, y - 1) for x, y in board}),
        (stacks.sink, lambda board: {(x, y + 1) for x, y in board}),
    ):
        expected = [size.stack([twin(board) & size.cells for board in boards]) for boards in layers]
        assert np.array_equal(move(stack) & grid, expected)


@every_race
def test_a_race_gives_each_cell_to_the_first_wave(size, boards):
    starts = [{(3, 3)}, {(size.width - 10, 8)}]
    frees = [free - starts[0] - starts[1] for free in size.scatter(1, boards, 0.6)]
    fronts = np.array([size.stack([start] * boards) for start in starts])
    won, [left] = stacks.race(fronts, None, size.stack(frees), 900, marks=[2])
    for index, free in enumerate(frees):
        waves, expected, wave = list(starts), [[set(), set()], [set(), set()]], 0
        while any(waves) or wave < 2:
            wave += 1
            for team in range(2):
                waves[team] = beside(waves[team]) & free
                free -= waves[team]
                expected[wave % 2][team] |= waves[team]
            if wave == 2:
                assert np.array_equal(left[:, index], size.stack([free])[:, 0])
        assert np.array_equal(won[..., index], [size.stack(teams).T for teams in expected])


@every_race
def test_two_floods_share_a_stack_without_mixing(size, boards):
    seeds = [{(3, 3), (3, 4)}, {(size.width - 10, 8)}]
    allowed = [free | seeds[0] | seeds[1] for free in size.scatter(2, boards, 0.55)]
    floods = stacks.flood_pair(*(size.stack([s] * boards) for s in seeds), size.stack(allowed), 900)
    for seed, found in zip(seeds, floods, strict=True):
        assert np.array_equal(found, size.stack([flood(seed, free) for free in allowed]))


@every_size
def test_grids_become_stacks_and_come_back(size):
    boards = size.scatter(0, 3, 0.5)
    columns, rows = range(size.width), range(size.height)
    grids = np.array([[[(x, y) in board for x in columns] for y in rows] for board in boards])
    stack = stacks.from_grids(np.array([grids, grids]))
    assert stack.dtype == size.stack(boards).dtype and stack.flags.c_contiguous
    assert np.array_equal(stack, [size.stack(boards)] * 2)
    assert np.array_equal(stacks.to_grids(stack, size.width), [grids, grids])
    even = stacks.checkerboard(size.height + 1, stack.dtype) & size.stack([size.cells])
    assert np.array_equal(even, size.stack([{cell for cell in size.cells if sum(cell) % 2 == 0}]))


def test_a_board_too_wide_for_a_word_is_refused():
    with pytest.raises(ValueError, match="at most 62 cells wide, not 63"):
        stacks.from_grids(np.ones((1, 2, 63)))


@pytest.mark.parametrize("width", [9, 50])
@pytest.mark.parametrize("picked", [[0, 2], []])
def test_boards_picked_by_an_index_work_as_any_others(width, picked):
    size = Size(width, 8)
    seeds, free = size.stack([{(1, 1)}] * 3), size.stack(size.scatter(0, 3, 0.8))
    seeds, free = seeds[None], free & ~seeds

    def results(pick):
        return [
            stacks.race(pick(seeds), None, pick(free), 200)[0],
            stacks.flood_pair(pick(free & free >> 3), pick(free & free >> 5), pick(free), 200),
            *(work(pick(free)) for work in (stacks.count, stacks.neighbours, stacks.rise)),
            stacks.sink(pick(free)),
        ]

    whole = results(np.copy)
    assert all(result.any() for result in whole)
    for result, of_all in zip(results(lambda stack: stack[..., picked]), whole, strict=True):
        assert np.array_equal(result, of_all[..., picked])
