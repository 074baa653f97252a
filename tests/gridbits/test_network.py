"""The network's pieces against loops over lists."""

import numpy as np
import pytest

from gridbits.network import dense, forward, relu


def floats(seed, *shape):
    return np.random.default_rng(seed).standard_normal(shape, np.float32)


def slow_layer(matrix, column, bias):
    return [
        sum(weight * value for weight, value in zip(row, column, strict=True)) + offset
        for row, [offset] in zip(matrix.tolist(), bias.tolist(), strict=True)
    ]


@pytest.mark.parametrize("biased", [False, True])
def test_forward_rectifies_every_layer_but_the_last(biased):
    matrices = [floats(0, 5, 4), floats(1, 3, 5), floats(2, 2, 3)]
    biases = [floats(3, len(matrix), 1) * biased for matrix in matrices]
    inputs = floats(4, 4, 9)
    outputs = forward(matrices, inputs, biases if biased else ())
    for column, found in zip(inputs.T.tolist(), outputs.T, strict=True):
        for matrix, bias in zip(matrices, biases, strict=True):
            sums = slow_layer(matrix, column, bias)
            column = [max(0, value) for value in sums]
        assert found.tolist() == pytest.approx(sums, abs=1e-5)
    assert biased or outputs.min() < 0
    assert np.array_equal(inputs, floats(4, 4, 9))


def test_batches_may_be_stacked_and_the_last_matrix_a_vector():
    first, last, inputs = floats(0, 5, 4), floats(1, 5), floats(2, 3, 4, 9)
    expected = [last @ dense(first, batch) for batch in inputs]
    assert forward([first, last], inputs) == pytest.approx(np.array(expected), abs=1e-5)


@pytest.mark.parametrize("columns", [0, 7, 600_000])
def test_relu_works_in_place_at_any_size(columns):
    sums, bias = floats(0, 2, columns), floats(1, 2, 1)
    expected = np.where(sums + bias > 0, sums + bias, 0)
    assert relu(sums, bias) is sums
    assert np.array_equal(sums, expected)


def test_a_last_vector_may_have_a_column_for_its_bias():
    matrices = [np.ones(shape, np.float32) for shape in ((3, 2), 3)]
    biases = [np.ones(shape, np.float32) for shape in ((3, 1), (1, 1))]
    assert forward(matrices, np.ones((2, 4), np.float32), biases).tolist() == [10] * 4
