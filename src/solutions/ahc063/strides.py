"""Pace a beam that may score only every few layers, and glance at those in between.

A narrow layer costs hardly more than an empty one. So where time is short, fewer and wider scored
layers keep more states alive.
"""

from gridbits import tunable
from gridbits.beam import Indices
from gridbits.clock import Budget
from gridbits.pacing import Pacer
from solutions.ahc063.glance import MOST_GLANCES, Glances
from solutions.ahc063.layer import Layer
from solutions.ahc063.network import Network
from solutions.ahc063.search import Options, Search
from solutions.ahc063.tables import Floats

# In states: numpy's fixed cost for a scored layer, and for a glance; and a glance's for a state.
LAYER_OVERHEAD, GLANCE_OVERHEAD, GLANCE_SHARE = 330, 105, 0.16
GROWTH = tunable(1.5, 1.0, 2.4)  # The moves that a glance keeps for a state.
# What a kept state counts for, in the choice of a stride, for each move that the stride adds.
STRIDE_WORTH = tunable(0.8, 0.5, 1.3)
STRIDES = range(1, MOST_GLANCES + 2)
# By stride: the work for each state that a scored layer keeps.
LOADS = {
    stride: GROWTH ** (stride - 1) + GLANCE_SHARE * sum(GROWTH**n for n in range(stride - 1))
    for stride in STRIDES
}


class StridePacer(Pacer):
    """A *stride* is the moves from one scored layer to the next. A width is of the states kept."""

    def __init__(self, budget: Budget) -> None:
        super().__init__(budget, LAYER_OVERHEAD)
        self._glanced = 0.0  # The work since the last scored layer.

    def record_glance(self, states: int) -> None:
        self._glanced += GLANCE_OVERHEAD + GLANCE_SHARE * states

    def record(self, states: int) -> None:
        super().record(states + int(self._glanced))
        self._glanced = 0

    def stride(self, layers: float) -> int:
        """Return the best stride for `layers` more moves."""
        return max(
            reversed(STRIDES), key=lambda each: self.width_at(layers, each) * STRIDE_WORTH**each
        )

    def width(self, layers: float) -> int:
        return self.width_at(layers, self.stride(layers))

    def width_at(self, layers: float, stride: int) -> int:
        work = super().width(layers / stride) - (stride - 1) * GLANCE_OVERHEAD
        return max(0, int(work / LOADS[stride]))

    def layers(self, width: int) -> int:
        return max(self._layers_at(width, stride) for stride in STRIDES)

    def _layers_at(self, width: int, stride: int) -> int:
        work = int(width * LOADS[stride]) + (stride - 1) * GLANCE_OVERHEAD
        return stride * super().layers(work)


class StridingSearch(Search):
    def __init__(self, layer: Layer, network: Network, pacer: StridePacer) -> None:
        super().__init__(layer, network)
        self._pacer = pacer
        self._stride = 1
        self._room = 1  # The width that the last moves were chosen for,
        self._scores: Floats  # and their scores.

    def pace(self, pacer: Pacer, layers: float) -> int:
        self._stride = self._pacer.stride(layers)
        return self._pacer.width_at(layers, self._stride)

    def choose(self, options: Options, width: int) -> Indices:
        self._room = width
        moves, self._scores = self.shortlist(options, width)
        return moves

    def play(self, options: Options, chosen: Indices) -> None:
        super().play(options, chosen)
        if self._stride == 1:
            return
        glances = Glances(options.description.prospects, chosen, self._scores)
        for number in range(1, self._stride):
            self._pacer.record_glance(self.width)
            if not (steps := glances.steps(self.layer, int(self._room * GROWTH**number))):
                return
            self.note_layer(*self.take(steps))
