"""Bitboards and packed paths against sets and lists of cells."""

from itertools import accumulate

from hypothesis import given
from hypothesis import strategies as st

from gridbits import paths
from gridbits.bitboard import cells_with, shift

grids = st.integers(1, 8).flatmap(
    lambda width: st.lists(st.text(".#@", min_size=width, max_size=width), min_size=1, max_size=8)
)
steps = st.sampled_from(paths.STEPS)
walks = st.lists(steps, max_size=40)


def slow_cells(rows, characters):
    return {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c in characters}


def as_set(board, stride):
    return {divmod(bit, stride)[::-1] for bit in range(board.bit_length()) if board >> bit & 1}


def slow_walk(walk, start=(0, 0)):
    return list(accumulate(walk, lambda a, b: (a[0] + b[0], a[1] + b[1]), initial=start))


@given(grids)
def test_cells_with(rows):
    stride = len(rows[0]) + 1
    assert as_set(cells_with(rows, ".@", stride), stride) == slow_cells(rows, ".@")


@given(grids, steps)
def test_a_masked_shift_never_changes_rows(rows, step):
    stride, (dx, dy) = len(rows[0]) + 1, step
    moved = shift(cells_with(rows, "@", stride), dx, dy, stride) & cells_with(rows, ".@", stride)
    expected = {(x + dx, y + dy) for x, y in slow_cells(rows, "@")} & slow_cells(rows, ".@")
    assert as_set(moved, stride) == expected


@given(walks)
def test_a_path_keeps_the_walk_and_forgets_the_start(walk):
    assert paths.unpack(paths.pack(slow_walk(walk, (7, -3)))) == slow_walk(walk)[1:]


@given(walks, walks)
def test_truncate(first, rest):
    whole = paths.pack(slow_walk(first + rest))
    assert paths.truncate(whole, len(first)) == paths.pack(slow_walk(first))


@given(steps, walks)
def test_prepend_and_opposite(step, walk):
    index = paths.STEPS.index(step)
    assert paths.prepend(index, paths.pack(slow_walk(walk))) == paths.pack(slow_walk([step, *walk]))
    assert paths.STEPS[paths.opposite(index)] == (-step[0], -step[1])
