"""A small neural network that says how much progress a move promises, beside its rivals."""

from typing import NamedTuple

import numpy as np

from solutions.ahc063 import weights
from solutions.ahc063.tables import Bytes, Floats

BATCH = 384  # States judged at once: their hidden layers then stay in the processor's cache.


class Network(NamedTuple):
    """Two rectified layers. The first state feature is a constant 1, which gives the biases."""

    from_state: Floats  # (first layer, state features)
    from_move: Floats  # (first layer, move features)
    from_first: Floats  # (second layer, first layer)
    from_second: Floats  # (second layer,)

    def judge(self, of_states: Bytes, of_moves: Bytes) -> Floats:
        """Return (3, n) values, in foods, for features laid out as in `Description`."""
        count = of_states.shape[1]
        values = np.empty((3, count), np.float32)
        for start in range(0, count, BATCH):
            batch = slice(start, start + BATCH)
            moves = of_moves[:, :, batch].transpose(1, 0, 2).astype(np.float32, order="C")
            first = self.from_move @ moves
            first += self.from_state @ of_states[:, batch].astype(np.float32)
            values[:, batch] = self.from_second @ _rectify(self.from_first @ _rectify(first))
        return values


def trained() -> Network:
    """Return the network that training/ahc063/train.py wrote to `weights`."""

    def matrix(text: str) -> Floats:
        return np.array(text.split(), np.float32).reshape(text.count("\n\n") + 1, -1)

    return Network(
        matrix(weights.FROM_STATE),
        matrix(weights.FROM_MOVE),
        matrix(weights.FROM_FIRST),
        matrix(weights.FROM_SECOND)[0],
    )


_ZEROS = np.zeros(3 * BATCH * 64, np.float32)


def _rectify(values: Floats) -> Floats:
    # numpy is several times slower against a scalar 0 than against an array of them.
    np.maximum(values, _ZEROS[: values.size].reshape(values.shape), out=values)
    return values
