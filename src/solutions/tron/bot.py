"""Which search picks the best move, and with how much time."""

from collections.abc import Callable

from gridbits.clock import Budget, Deadline
from solutions.tron.alphabeta import AlphaBeta
from solutions.tron.board import Bits, Position
from solutions.tron.filling import Filler
from solutions.tron.space import checkerboard_bound, reach, sealed
from solutions.tron.styles import FULL_TURN, QUIET_TURN, Style, choose_style

ArraySearch = Callable[[Position, Style, Budget], Bits]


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
        style = choose_style(position)
        return self.array_search(position, style, self._allow(style.seconds))

    def _fill(self, head: Bits, rivals: list[Bits], free: Bits) -> Bits:
        budget = self._allow(QUIET_TURN)
        if len(rivals) > 1:
            return self._filler.plan(head, free, budget)[1]
        # We move first, so outlasting the only rival takes one move more than it can make.
        enough = checkerboard_bound(rivals[0], reach(rivals[0], free)) + 1
        return self._filler.plan(head, free, budget, enough)[1]
