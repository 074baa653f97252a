"""Pace a beam that may score only every second or third layer, and play all moves in between.

A narrow layer costs hardly more than an empty one. So where time is short, fewer and wider scored
layers keep more states alive.
"""

from gridbits import tunable
from gridbits.beam import Indices
from gridbits.clock import Budget
from gridbits.pacing import Pacer
from solutions.ahc063.layer import Layer
from solutions.ahc063.network import Network
from solutions.ahc063.search import Options, Search

# In states: numpy's fixed cost for a scored layer, and for one that is only played.
LAYER_OVERHEAD, GLANCE_OVERHEAD = 300, 80
BRANCHING = 2.2  # The moves that a glance finds for a state.
LONGEST_STRIDE = 3
# What a kept state counts for, in the choice of a stride, for each move that the stride adds.
STRIDE_WORTH = tunable(0.7, 0.3, 1.3)


class StridePacer(Pacer):
    """A *stride* is the moves from one scored layer to the next. A width is of the states kept."""

    def __init__(self, budget: Budget) -> None:
        super().__init__(budget, LAYER_OVERHEAD)
        self.glances = 0  # Since the last scored layer.

    def record(self, states: int) -> None:
        super().record(states + self.glances * GLANCE_OVERHEAD)
        self.glances = 0

    def stride(self, layers: float) -> int:
        """Return the best stride for `layers` more moves."""
        strides = range(LONGEST_STRIDE, 0, -1)
        return max(strides, key=lambda each: self.width_at(layers, each) * STRIDE_WORTH**each)

    def width(self, layers: float) -> int:
        return self.width_at(layers, self.stride(layers))

    def layers(self, width: int) -> int:
        strides = range(1, LONGEST_STRIDE + 1)
        return max(self._layers(width, stride) for stride in strides)

    def width_at(self, layers: float, stride: int) -> int:
        scored = super().width(layers / stride) - (stride - 1) * GLANCE_OVERHEAD
        return max(0, int(scored / BRANCHING ** (stride - 1)))

    def _layers(self, width: int, stride: int) -> int:
        scored = int(width * BRANCHING ** (stride - 1))
        return stride * super().layers(scored + (stride - 1) * GLANCE_OVERHEAD)


class StridingSearch(Search):
    def __init__(self, layer: Layer, network: Network, pacer: StridePacer) -> None:
        super().__init__(layer, network)
        self._pacer = pacer
        self._stride = 1

    def pace(self, pacer: Pacer, layers: float) -> int:
        self._stride = self._pacer.stride(layers)
        return self._pacer.width_at(layers, self._stride)

    def play(self, options: Options, chosen: Indices) -> None:
        super().play(options, chosen)
        while self._pacer.glances < self._stride - 1 and self.glance():
            self._pacer.glances += 1
