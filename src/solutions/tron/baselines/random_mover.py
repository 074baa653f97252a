"""The `random` baseline: any legal move is as good as another."""

from random import Random

from solutions.tron.board import Bits, Position
from solutions.tron.protocol import play


def best_move(position: Position) -> Bits:
    # Seeded by the position, so that a game can be played again.
    return Random(position.free).choice(position.legal_moves())


if __name__ == "__main__":
    play(best_move)
