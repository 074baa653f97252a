"""The pieces of a small neural network that judges a whole batch at once. Needs numpy.

A matrix has shape (outputs, inputs), and a bias is a column, (outputs, 1). A batch has shape
(..., inputs, n): each example is a column, so each feature is one contiguous row. All are float32.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

# Pages that are never written take no memory, and no time at import.
_ZEROS = np.zeros(1 << 20, np.float32)


def relu(sums: Floats, bias: Floats | None = None) -> Floats:
    """Add `bias`, set what is negative to 0, and return `sums`, which is changed in place.

    `bias` is anything that broadcasts to `sums`. Cost: one pass, and one more for a bias.
    """
    if bias is not None:
        sums += bias
    # numpy is several times slower against a scalar 0 than against an array of them.
    floor = _ZEROS[: sums.size].reshape(sums.shape) if sums.size <= _ZEROS.size else 0
    return np.maximum(sums, floor, out=sums)


def dense(matrix: Floats, inputs: Floats, bias: Floats | None = None) -> Floats:
    """Return one rectified layer, relu(matrix @ inputs + bias). Cost: O(matrix size * n)."""
    return relu(matrix @ inputs, bias)


def forward(
    matrices: Sequence[Floats], inputs: Floats, biases: Sequence[Floats | None] = ()
) -> Floats:
    """Return the outputs of a plain network: a `dense` layer for each matrix, but the last.

    The last layer is not rectified. If its matrix is a vector, the result has no axis of outputs.
    `biases` is empty, or has an entry for each matrix. Cost: O(weights * n). It is fastest when
    a layer fits in the processor's cache: a few hundred examples at a time.
    """
    for layer, matrix in enumerate(matrices[:-1]):
        inputs = dense(matrix, inputs, biases[layer] if biases else None)
    outputs = matrices[-1] @ inputs
    if biases and biases[-1] is not None:
        outputs += biases[-1] if matrices[-1].ndim > 1 else biases[-1].ravel()
    return outputs
