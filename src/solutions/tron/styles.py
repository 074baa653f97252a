"""How the array search treats each kind of position, and how long it may take."""

from typing import NamedTuple

from gridbits import tunable
from solutions.tron.board import Position
from solutions.tron.space import rival_distances, territories

# Seconds. A turn has 0.1, and the judge's machines are known to pause for 0.02.
FULL_TURN = 0.075
QUIET_TURN = 0.02

CLOSE = tunable(13, 2, 30)  # steps
CRAMPED = tunable(28, 0, 60)  # cells

DUEL_WIDTH = tunable(300, 50, 1000, log=True)
DUEL_SPACE = tunable(0.006, 0.0, 0.1)
DUEL_MEMORY = tunable(0.3, 0.0, 0.8)
MELEE_WIDTH = tunable(120, 30, 500, log=True)
MELEE_SPACE = tunable(0.02, 0.0, 0.1)
MELEE_MEMORY = tunable(0.5, 0.0, 0.8)
SEALED_SPACE = tunable(0.05, 0.0, 0.3)
QUIET_WIDTH = 32
QUIET_MEMORY = tunable(0.3, 0.0, 0.8)
QUIET_SPACE = tunable(0.15, 0.0, 0.5)


class Style(NamedTuple):
    seconds: float
    width: int  # lines that survive a step
    space: float  # log odds for a cell: it keeps play tidy where the network sees no difference
    memory: float  # the weight of a line's past values, which damps the network's noise
    bystanders: list[int]  # the rivals whose moves are guessed, and not searched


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
    if bystanders == rivals:
        return Style(QUIET_TURN, QUIET_WIDTH, QUIET_SPACE, QUIET_MEMORY, bystanders)
    space = MELEE_SPACE if near else SEALED_SPACE
    return Style(FULL_TURN, MELEE_WIDTH, space, MELEE_MEMORY, bystanders)
