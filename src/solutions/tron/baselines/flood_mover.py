"""The `flood` baseline: the best move is the first that leaves the most cells in reach."""

from solutions.tron.board import Bits, Position
from solutions.tron.protocol import play
from solutions.tron.space import reach


def best_move(position: Position) -> Bits:
    return max(position.legal_moves(), key=lambda move: reach(move, position.free).bit_count())


if __name__ == "__main__":
    play(best_move)
