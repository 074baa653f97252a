"""A guess at the moves of the rivals that are too far away to be worth searching."""

from collections.abc import Collection, Iterator

from solutions.tron.board import Bits, Position
from solutions.tron.filling import greedy_move
from solutions.tron.space import duel_territories, sealed, worth


def _contest_move(position: Position) -> Bits:
    """Return the move that claims the most land against each rival in turn, or 0."""
    moves = position.legal_moves()
    if len(moves) < 2:
        return sum(moves)
    heads = [position.heads[seat] for seat in position.living()[1:]]

    def claim(move: Bits) -> int:
        land = free = position.free ^ move
        for head in heads:
            land &= duel_territories(head, move, free)[1]
        return worth(land)

    return max(moves, key=claim)


def forecast(position: Position, seats: Collection[int]) -> Iterator[dict[int, Bits]]:
    """Yield, round after round, where each of `seats` goes (0 once dead) if no other moves."""
    alone: dict[int, bool] = {}
    order = [seat for seat in position.living() if seat in seats]
    while True:
        moves = dict.fromkeys(order, 0)
        for seat in order:
            head = position.heads[seat]
            if not head:
                continue
            position = position._replace(mover=seat)
            if seat not in alone:
                alone[seat] = sealed(head, sum(position.heads) - head, position.free)
            moves[seat] = (
                greedy_move(head, position.free) if alone[seat] else _contest_move(position)
            )
            position = position.play(moves[seat])
            if not moves[seat]:
                alone.clear()
        yield moves
