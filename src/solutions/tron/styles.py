"""How the array search treats each kind of position, and how long it may take."""

from typing import NamedTuple

from gridbits import tunable
from solutions.tron.board import Position, possible_moves
from solutions.tron.space import rival_distances, territories, usable

# Seconds. A turn has 0.1, and the judge's machines are known to pause for 0.02 or more.
FULL_TURN = 0.07
QUIET_TURN = 0.02

CLOSE = tunable(13, 2, 30)  # steps
CRAMPED = tunable(28, 0, 60)  # cells

DUEL_WIDTH = tunable(300, 50, 1000, log=True)
DUEL_SPACE = tunable(0.006, 0.0, 0.1)
DUEL_MEMORY = tunable(0.3, 0.0, 0.8)
MELEE_WIDTH = tunable(120, 30, 500, log=True)
MELEE_SPACE = tunable(0.02, 0.0, 0.1)
MELEE_MEMORY = tunable(0.65, 0.0, 0.8)
SEALED_SPACE = tunable(0.05, 0.0, 0.3)
QUIET_WIDTH = 32
QUIET_MEMORY = tunable(0.3, 0.0, 0.8)
QUIET_SPACE = tunable(0.15, 0.0, 0.5)
# For each cell that a move gives up, when we are walled off. Only a few count, since it can be
# right to leave any number behind, to wait beside a trail that is about to vanish.
WASTE = tunable(0.15, 0.0, 0.5)
MOST_WASTED = 8


class Style(NamedTuple):
    seconds: float
    width: int  # lines that survive a step
    space: float  # log odds for a cell: it keeps play tidy where the network sees no difference
    memory: float  # the weight of a line's past values, which damps the network's noise
    bystanders: list[int]  # the rivals whose moves are guessed, and not searched
    tolls: tuple[float, ...] = (0, 0, 0, 0)  # taken off our value, by our first move


def choose_style(position: Position) -> Style:
    """Search the nearest rival, any that is close, and any that is cramped.

    A search would stake the game on a guess that let a cramped rival die a move too soon.
    """
    _, *rivals = seats = position.living()
    if len(rivals) == 1:
        return Style(FULL_TURN, DUEL_WIDTH, DUEL_SPACE, DUEL_MEMORY, [])
    _, *lands = territories([position.heads[seat] for seat in seats], position.free)
    distances = rival_distances(position)
    near = [seat for rank, seat in enumerate(distances) if not rank or distances[seat] <= CLOSE]
    bystanders = [
        seat
        for seat, land in zip(rivals, lands, strict=True)
        if seat not in near and land.bit_count() > CRAMPED
    ]
    if near:
        return Style(FULL_TURN, MELEE_WIDTH, MELEE_SPACE, MELEE_MEMORY, bystanders)
    tolls = _tolls_for_waste(position)
    if bystanders == rivals:
        return Style(QUIET_TURN, QUIET_WIDTH, QUIET_SPACE, QUIET_MEMORY, bystanders, tolls)
    return Style(FULL_TURN, MELEE_WIDTH, SEALED_SPACE, MELEE_MEMORY, bystanders, tolls)


def _tolls_for_waste(position: Position) -> tuple[float, ...]:
    """The network's rooms are approximate, so it can overlook a door that a move closes."""
    free, moves = position.free, possible_moves(position.heads[position.mover])
    bounds = [usable(move, free ^ move)[0] if move & free else 0 for move in moves]
    return tuple(WASTE * min(max(bounds) - bound, MOST_WASTED) for bound in bounds)
