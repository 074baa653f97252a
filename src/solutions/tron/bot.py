"""Which search picks the best move, and with how much time."""

from collections.abc import Callable

from gridbits import tunable
from gridbits.clock import Budget, Deadline
from solutions.tron.alphabeta import AlphaBeta
from solutions.tron.board import Bits, Position
from solutions.tron.filling import Filler
from solutions.tron.space import checkerboard_bound, reach, sealed

# Seconds. A turn has 0.1, and the judge's machines are known to pause for 0.02.
FULL_TURN = 0.075
QUIET_TURN = 0.025  # sealed off, with no death in sight
FILLING_TURN = 0.02

DUEL_WIDTH = tunable(300, 50, 1000, log=True)
MELEE_WIDTH = tunable(120, 30, 500, log=True)
QUIET_WIDTH = 32
DEATH_IN_SIGHT = 24  # cells left to the most cramped player

# Searches a position with so many lines until the budget ends, and returns the best move.
ArraySearch = Callable[[Position, int, Budget], Bits]


class Bot:
    """Plays on big integers until somebody sets `array_search`.

    `allow` turns seconds into a budget. Tests and benchmarks replace the wall clock through it.
    """

    def __init__(self, allow: Callable[[float], Budget] = Deadline) -> None:
        self.array_search: ArraySearch | None = None
        self.integer_turn = FULL_TURN
        self._allow = allow
        self._filler = Filler()

    def best_move(self, position: Position) -> Bits:
        """Return one of the legal moves, of which there must be at least one."""
        moves = position.legal_moves()
        if len(moves) == 1:
            return moves[0]
        free = position.free
        head, *rivals = (position.heads[seat] for seat in position.living())
        alone = sealed(head, sum(rivals), free)
        if alone and (len(rivals) == 1 or not self.array_search):
            return self._fill(head, rivals, free)
        if not self.array_search:
            return AlphaBeta(position, self._allow(self.integer_turn)).best_move()
        width, seconds = DUEL_WIDTH if len(rivals) == 1 else MELEE_WIDTH, FULL_TURN
        if alone and min(reach(rival, free).bit_count() for rival in rivals) > DEATH_IN_SIGHT:
            width, seconds = QUIET_WIDTH, QUIET_TURN
        return self.array_search(position, width, self._allow(seconds))

    def _fill(self, head: Bits, rivals: list[Bits], free: Bits) -> Bits:
        budget = self._allow(FILLING_TURN)
        if len(rivals) > 1:
            return self._filler.plan(head, free, budget)[1]
        # We move first, so outlasting the only rival takes one move more than it can make.
        enough = checkerboard_bound(rivals[0], reach(rivals[0], free)) + 1
        return self._filler.plan(head, free, budget, enough)[1]
