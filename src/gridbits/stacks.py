"""Many small boards at once, as numpy arrays of bit rows.

A *stack* is an array of shape (..., rows, boards). Cell (x, y) of a board is bit x of
row y + 1. Row 0 and the two highest bits are padding and stay empty. So the *word* of a stack is
uint32 for boards up to 30 cells wide, and uint64 for those up to 62. Any number of rows will do.
Boards lie along the last axis, which makes a step up or down a plain slice.

Costs are in passes: one numpy operation over the whole stack.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

Stack = NDArray[np.unsignedinteger[Any]]

WIDEST_32, WIDEST_64 = 30, 62
ROWS_PER_COUNT = 30  # so many rows of 8 cells still fit in a byte

# Before numpy 2, a Python integer as an operand costs 2 microseconds more than these do.
ONE, TWO, FOUR = (np.array(number, np.uint32) for number in (1, 2, 4))
PAIRS, NIBBLES, BYTES = (np.array(0x01010101 * byte, np.uint32) for byte in (0x55, 0x33, 0x0F))
FOUR_ONES = np.ones(4, np.float32)
WAVES_PER_CHECK = 4  # even, so that a check always finds the waves in the same phase
FEWEST_BOARDS_TO_SHED = 96  # for fewer, copying the unfinished boards costs more than it saves


def from_grids(grids: NDArray[Any]) -> Stack:
    """Turn truth values of shape (..., boards, height, width) into a stack of the smallest word.

    Raises ValueError for boards wider than 62. Cost: O(cells).
    """
    *outer, height, width = grids.shape
    if width > WIDEST_64:
        raise ValueError(f"a stack's boards are at most {WIDEST_64} cells wide, not {width}")
    size = 4 if width <= WIDEST_32 else 8
    padded = np.zeros((*outer, height + 1, size * 8), np.bool_)
    padded[..., 1:, :width] = grids
    words = np.packbits(padded, -1, "little").view(f"<u{size}")[..., 0]
    return np.ascontiguousarray(words.swapaxes(-1, -2), f"u{size}")


def to_grids(stack: Stack, width: int) -> NDArray[np.bool_]:
    """Undo `from_grids`, for boards `width` cells wide. Cost: O(cells)."""
    words = np.ascontiguousarray(stack[..., 1:, :].swapaxes(-1, -2), f"<u{stack.itemsize}")
    return np.unpackbits(words[..., None].view(np.uint8), -1, width, "little").view(np.bool_)


def rise(stack: Stack, rows: int = 1) -> Stack:
    """Move every cell `rows` rows up. Cost: one pass.

    Cells that go above row 0 land at the bottom of the layer before: mask the result.
    """
    moved = np.zeros(stack.shape, stack.dtype)
    step = rows * stack.shape[-1]
    moved.reshape(-1)[:-step] = stack.reshape(-1)[step:]
    return moved


def sink(stack: Stack) -> Stack:
    """Move every cell one row down, some into padding: mask the result. Cost: one pass."""
    moved = np.zeros(stack.shape, stack.dtype)
    step = stack.shape[-1]
    moved.reshape(-1)[step:] = stack.reshape(-1)[:-step]
    return moved


class _Stepper:
    """Turns `cells` into their neighbours in place, in four passes and with no allocation.

    A cell's four neighbours are two diagonal pairs, so pairing the cells first saves a pass.
    `cells` must be C-contiguous, or the steps would be made in a copy.
    """

    def __init__(self, cells: Stack) -> None:
        row = cells.shape[-1]
        flat = cells.reshape(-1)
        spare = np.zeros(flat.size + row, flat.dtype)
        paired = np.empty_like(flat)
        self._views = flat, flat[row:], spare[:-row], spare[row:], paired, paired[:-row]

    def __call__(self) -> None:
        cells, lower_cells, shifted, lower_shifted, paired, upper_paired = self._views
        np.add(cells, cells, shifted)
        np.bitwise_or(cells, lower_shifted, paired)
        np.right_shift(paired, ONE, cells)
        np.bitwise_or(lower_cells, upper_paired, lower_cells)


def neighbours(stack: Stack) -> Stack:
    """Return the cells next to those of `stack`, and some padding: mask the result.

    Cost: five passes.
    """
    beside = stack.copy()
    _Stepper(beside)()
    return beside


def occupied(stack: Stack) -> NDArray[np.bool_]:
    """Return, with shape (..., boards), whether each board has any cell. Cost: one pass."""
    found: NDArray[np.bool_] = np.bitwise_or.reduce(stack, -2) != 0
    return found


def where(flags: NDArray[np.bool_], word: DTypeLike = np.uint32) -> Stack:
    """Turn flags of shape (..., boards) into masks that keep a whole board or none of it.

    `word` must be the dtype of the stack to be masked. Cost: O(flags).
    """
    masks: Stack = np.negative(flags.astype(word))[..., None, :]
    return masks


def count(stack: Stack) -> NDArray[np.float32]:
    """Return the number of cells of each board, with shape (..., boards).

    Cost: nine passes, with no `bitwise_count`; one more unless the rows are 3, 6, ... or 30.
    """
    *outer, rows, boards = stack.shape
    if stack.size == 0:
        return np.zeros((*outer, boards), np.float32)
    if stack.itemsize == 8:
        halves = count(np.ascontiguousarray(stack).view(np.uint32))
        return halves[..., ::2] + halves[..., 1::2]
    if rows % 3 or rows > ROWS_PER_COUNT:
        bands = -(-rows // ROWS_PER_COUNT)
        band_rows = -(-rows // (3 * bands)) * 3
        padded = np.zeros((*outer, bands * band_rows, boards), np.uint32)
        padded[..., :rows, :] = stack
        by_band = count(padded.reshape(*outer, bands, band_rows, boards))
        whole: NDArray[np.float32] = by_band.sum(-2)
        return whole
    spare = stack >> ONE
    spare &= PAIRS
    sums = stack - spare
    np.right_shift(sums, TWO, spare)
    spare &= NIBBLES
    sums &= NIBBLES
    sums += spare
    # A nibble now holds at most 4, so three rows can share one; a byte then takes all the rows.
    sums = np.add.reduce(sums.reshape(-1, 3, rows // 3 * boards), 1, np.uint32)
    spare = sums >> FOUR
    spare &= BYTES
    sums &= BYTES
    sums += spare
    lanes = np.add.reduce(sums.reshape(-1, rows // 3, boards), 1, np.uint32)
    by_byte = np.ascontiguousarray(lanes).view(np.uint8).reshape(-1, 4)
    total: NDArray[np.float32] = by_byte.astype(np.float32) @ FOUR_ONES
    return total.reshape(*outer, boards)


def _unfinished(moving: Stack) -> NDArray[np.intp]:
    *outer, boards = moving.shape
    rows: Stack = np.bitwise_or.reduce(moving.reshape(math.prod(outer), boards))
    return rows.nonzero()[0]


def _worth_shedding(unfinished: NDArray[np.intp], boards: int) -> bool:
    return boards - len(unfinished) >= max(FEWEST_BOARDS_TO_SHED, boards * 0.6)


def race(
    fronts: Stack, late: Stack | None, rest: Stack, waves: int, marks: Sequence[int] = ()
) -> tuple[Stack, list[Stack]]:
    """Grow several fronts, one wave at a time, over the cells of `rest`, for at most `waves`.

    `fronts` has shape (teams, rows, boards) and `rest` (rows, boards); both are used up. `late`
    joins the fronts after the first wave. A cell goes to the first wave to reach it, and a tie to
    the earlier team. Returns the cells won in even and in odd waves, with shape (2, teams, rows,
    boards), and what was left of `rest` after each wave in `marks`.
    Cost: seven passes over `fronts` a wave.
    """
    fronts = np.ascontiguousarray(fronts)
    won = np.zeros((2, *fronts.shape), fronts.dtype)
    by_parity, teams = list(won), list(fronts)
    step = _Stepper(fronts)
    left = []
    first_check = max(marks, default=1)
    for wave in range(1, waves + 1):
        step()
        for front in teams:
            front &= rest
            rest ^= front
        by_parity[wave & 1] |= fronts
        if wave == 1 and late is not None:
            fronts |= late
        if wave in marks:
            left.append(rest.copy())
        if wave >= first_check and wave % WAVES_PER_CHECK == 0:
            going = _unfinished(fronts)
            if not len(going):
                break
            if _worth_shedding(going, rest.shape[-1]):
                more, _ = race(fronts.take(going, -1), None, rest.take(going, -1), waves - wave)
                won[..., going] |= more
                break
    return won, left


def _pulse(cells: Stack, allowed: Stack, waves: int) -> Stack:
    """Replace `cells` by their allowed neighbours until that repeats every other wave."""
    cells = np.ascontiguousarray(cells)
    step = _Stepper(cells)
    for wave in range(WAVES_PER_CHECK, waves + 1, WAVES_PER_CHECK):
        before = cells.copy()
        for _ in range(WAVES_PER_CHECK):
            step()
            cells &= allowed
        before ^= cells
        going = _unfinished(before)
        if not len(going):
            break
        if _worth_shedding(going, cells.shape[-1]):
            cells[..., going] = _pulse(cells.take(going, -1), allowed.take(going, -1), waves - wave)
            break
    return cells


def checkerboard(rows: int, word: DTypeLike = np.uint32) -> Stack:
    """Return the cells with x + y even, padding bits included, with shape (rows, 1).

    `word` must be the dtype of the stack that it is used with. Cost: O(rows).
    """
    alternate = (1 << 8 * np.dtype(word).itemsize) // 3  # 0x55...5
    return np.array([[alternate if row % 2 else alternate << 1] for row in range(rows)], word)


def flood_pair(first: Stack, second: Stack, allowed: Stack, waves: int) -> Stack:
    """Return two layers: the cells of `allowed` connected to `first`, and those to `second`.

    The arguments have shape (rows, boards), and the seeds lie in `allowed`. A wave changes colour
    on the checkerboard, so two floods that start on opposite colours share a stack and never mix.
    Cost: five passes a wave for both; cells more than `waves` steps away may be missed.
    """
    even = checkerboard(len(allowed), allowed.dtype)
    odd = ~even
    start = (first | neighbours(first)) & even | (second | neighbours(second)) & odd
    now = _pulse(start & allowed, allowed, waves)
    then = neighbours(now) & allowed
    floods: Stack = np.array((first | now & even | then & odd, second | now & odd | then & even))
    return floods
