"""Alpha-beta on big integers: what plays until numpy has loaded, or if it never does.

We play against the nearest rival. Any others stand still, but claim their territory.
"""

from gridbits.clock import Budget
from solutions.tron.board import Bits, Position, around, legal_moves
from solutions.tron.space import (
    EDGE_WEIGHT,
    checkerboard_bound,
    duel_territories,
    rival_distances,
    territories,
    worth,
)

WON = 1_000_000
SEALED_CELL = 3 * EDGE_WEIGHT  # more than an open cell is worth: a sure lead beats a likely one
DEEPEST = 60


class _OutOfBudgetError(Exception):
    pass


class AlphaBeta:
    """One move's search. A unit of work is one leaf."""

    def __init__(self, position: Position, budget: Budget) -> None:
        me, *others = position.living()
        rival = next(iter(rival_distances(position)), others[0])
        self._root = position.heads[me], position.heads[rival], position.free
        self._bystanders = [position.heads[seat] for seat in others if seat != rival]
        self._budget = budget
        # The best move last found from a head, by the rival's head and for any: tried first.
        self._replies: dict[tuple[Bits, Bits], Bits] = {}
        self._habits: dict[Bits, Bits] = {}
        self.leaves = 0
        self.depth = 0

    def best_move(self) -> Bits:
        """Deepen until the budget ends. An unfinished depth counts as far as it got."""
        head, rival, free = self._root
        moves = legal_moves(head, free)
        try:
            for depth in range(DEEPEST):
                best = -2 * WON
                for move in moves.copy():
                    value = -self._search(rival, move, free ^ move, depth, -2 * WON, -best, False)
                    if value > best:
                        best = value
                        moves.remove(move)
                        moves.insert(0, move)
                self.depth = depth + 1
                if abs(best) >= WON:
                    break
        except _OutOfBudgetError:
            pass
        return moves[0]

    def _search(
        self, head: Bits, rival: Bits, free: Bits, depth: int, alpha: int, beta: int, ours: bool
    ) -> int:
        """Return the value for the player at `head`, who is to move, and is us if `ours`."""
        moves = legal_moves(head, free)
        if not moves:
            return -WON - depth
        if not depth:
            self.leaves += 1
            if self._budget.spend():
                raise _OutOfBudgetError
            return (
                self._melee(head, rival, free, ours)
                if self._bystanders
                else _duel(head, rival, free)
            )
        first = self._replies.get((head, rival)) or self._habits.get(head)
        moves.sort(key=lambda move: move != first)
        for move in moves:
            value = -self._search(rival, move, free ^ move, depth - 1, -beta, -alpha, not ours)
            if value > alpha:
                alpha = value
                self._replies[head, rival] = self._habits[head] = move
                if alpha >= beta:
                    break
        return alpha

    def _melee(self, head: Bits, rival: Bits, free: Bits, ours: bool) -> int:
        """Score our land against the rivals' average, so that a fight is not worth any price."""
        scores = [worth(land) for land in territories([head, rival, *self._bystanders], free)]
        lead = len(scores) * scores[not ours] - sum(scores)
        return lead if ours else -lead


def _duel(head: Bits, rival: Bits, free: Bits) -> int:
    mine, theirs = duel_territories(head, rival, free)
    if around(mine) & (theirs | rival) or around(head) & theirs:
        return worth(mine) - worth(theirs)
    # With as many moves as the rival, the player to move is the first to run out.
    lead = checkerboard_bound(head, mine) - checkerboard_bound(rival, theirs)
    return SEALED_CELL * (2 * lead - 1) // 2
