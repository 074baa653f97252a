"""Body shapes, and how a move changes them.

A *shape* is the packed walk from the head along the body. It says nothing of where the head is.
"""

from gridbits.paths import STEPS, Path, opposite, prepend, truncate, unpack


def trim(shape: Path, length: int) -> Path:
    """Forget the end of the body where the head cannot arrive before it has moved away.

    The cell n steps behind the head is barred for the next `length - 1 - n` moves. A move brings
    the head at most one step nearer and takes one off that count, so what is out of reach stays so.
    """
    kept = 0
    for behind, (x, y) in enumerate(unpack(shape), 1):
        if abs(x) + abs(y) <= length - 1 - behind:
            kept = behind
    return truncate(shape, kept)


def moves(shape: Path, length: int) -> list[tuple[int, int, Path]]:
    """Return (dx, dy, next shape) for each move that misses the body of a trimmed shape."""
    body = unpack(shape)
    return [
        (dx, dy, trim(prepend(opposite(step), shape), length))
        for step, (dx, dy) in enumerate(STEPS)
        if (dx, dy) not in body
    ]
