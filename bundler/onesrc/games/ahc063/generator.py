"""The official input for a seed, byte for byte. Every draw, and their order, matters."""

from collections.abc import Iterator, MutableSequence
from itertools import count, pairwise
from typing import TypeVar

from onesrc.errors import InputError
from onesrc.games.ahc063.board import START

T = TypeVar("T")

WORD = 2**32 - 1
CHACHA_CONSTANTS = (0x61707865, 0x3320646E, 0x79622D32, 0x6B206574)
COLUMNS = ((0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15))
DIAGONALS = ((0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14))
DOUBLE_ROUNDS = 10


def generate(seed: int) -> str:
    if not 0 <= seed < 2**64:
        raise InputError(f"an AHC063 seed is an unsigned 64-bit integer; got {seed}")
    random = RustRandom(seed)
    size = random.between(8, 16)
    length = random.between((size * size + 3) // 4, 3 * size * size // 4)
    colours = random.between(3, 7)
    foods = length - len(START)
    while True:
        spare = foods - colours
        cuts = sorted([0, spare, *(random.between(0, spare) for _ in range(colours - 1))])
        counts = [1 + high - low for low, high in pairwise(cuts)]
        if max(counts) <= foods // 2:
            break
    wanted = [colour for colour, times in enumerate(counts, 1) for _ in range(times)]
    random.shuffle(wanted)
    cells = [(i, j) for i in range(size) for j in range(size) if (i, j) not in START]
    random.shuffle(cells)
    served = wanted.copy()
    random.shuffle(served)
    food = dict(zip(cells, served, strict=False))
    lines = [[size, length, colours], [1] * len(START) + wanted]
    lines += [[food.get((i, j), 0) for j in range(size)] for i in range(size)]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


class RustRandom:
    """`ChaCha20Rng::seed_from_u64` of rand_chacha 0.3, drawn from as rand 0.8 does."""

    def __init__(self, seed: int) -> None:
        self._words = _chacha20(_expand(seed))

    def between(self, low: int, high: int) -> int:
        """Return a uniform integer, both ends included."""
        span = high - low + 1
        zone = (span << 32 - span.bit_length()) - 1
        while True:
            product = next(self._words) * span
            if product & WORD <= zone:
                return low + (product >> 32)

    def shuffle(self, items: MutableSequence[T]) -> None:
        for i in range(len(items) - 1, 0, -1):
            j = self.between(0, i)
            items[i], items[j] = items[j], items[i]


def _rotate_left(word: int, bits: int) -> int:
    return (word << bits | word >> 32 - bits) & WORD


def _expand(seed: int) -> list[int]:
    """Return the eight key words for a seed, by PCG32."""
    key = []
    for _ in range(8):
        seed = (seed * 6364136223846793005 + 11634580027462260723) % 2**64
        key.append(_rotate_left((seed >> 18 ^ seed) >> 27 & WORD, 32 - (seed >> 59)))
    return key


def _chacha20(key: list[int]) -> Iterator[int]:
    for block in count():
        initial = [*CHACHA_CONSTANTS, *key, block & WORD, block >> 32, 0, 0]
        words = initial.copy()
        for a, b, c, d in (COLUMNS + DIAGONALS) * DOUBLE_ROUNDS:
            for x, y, z, bits in ((a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)):
                words[x] = words[x] + words[y] & WORD
                words[z] = _rotate_left(words[z] ^ words[x], bits)
        for word, first in zip(words, initial, strict=True):
            yield word + first & WORD
