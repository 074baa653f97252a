"""The array search, ready to play. Importing this module imports numpy and decodes the weights."""

import sys

from gridbits import DEBUG
from gridbits.clock import Budget
from gridbits.heap import keep_heap
from solutions.tron.arrays.beam import Beam
from solutions.tron.arrays.network import Networks, decode
from solutions.tron.arrays.weights import DUEL, MELEE
from solutions.tron.board import Bits, Position
from solutions.tron.styles import Style

keep_heap()
NETWORKS = Networks(decode(DUEL), decode(MELEE))


def search(position: Position, style: Style, budget: Budget) -> Bits:
    beam = Beam(NETWORKS, position, style)
    move = beam.best_move(budget)
    if DEBUG:
        print(f"depth {beam.depth}, {beam.leaves} leaves, value {beam.value:.2f}", file=sys.stderr)
    return move
