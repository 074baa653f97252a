"""Files of weights, from the writer to the reader, and checkpoints."""

import hashlib
from pathlib import Path

import numpy as np
import pytest

from gridbits.weights import Feature, read_weights
from training.files import Checkpoint, OtherRunError, command_line, write_weights

ROOM, EXITS = Feature("room", 1 / 3, "free cells"), Feature("exits", 1, "free neighbours")
FEATURES = {"solo": [ROOM, EXITS]}
MATRICES = {
    "first": np.linspace(-2, 3, 15, dtype=np.float32).reshape(5, 3).T,
    "bias": np.zeros((3, 1), np.float32),
    "out": np.array([1e-3, -0.5, 0.25], np.float32),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "weights.npz"


@pytest.mark.parametrize(("exact", "error"), [(False, 0.008), (True, 0)])
def test_weights_come_back_and_a_second_trip_changes_nothing(path, exact, error):
    write_weights(path, MATRICES, FEATURES, command_line("train", ["a b"]), exact)
    written = path.read_bytes()
    matrices, command = read_weights(np.load(path), FEATURES)
    assert command == "python -m train 'a b'"
    assert list(matrices) == list(MATRICES)
    for name, matrix in MATRICES.items():
        assert (matrices[name].shape, matrices[name].dtype) == (matrix.shape, np.float32)
        assert abs(matrices[name] - matrix).max() <= error * abs(matrix).max()
    write_weights(path, matrices, FEATURES, command, exact)
    assert path.read_bytes() == written


def test_the_bytes_are_the_same_on_every_machine(path):
    write_weights(path, MATRICES, FEATURES, "train")
    assert hashlib.sha256(path.read_bytes()).hexdigest()[:16] == "6dbfa33b6f336cdf"


@pytest.mark.parametrize(
    ("features", "message"),
    [
        ({"solo": [EXITS, ROOM]}, "input 0 of 'solo' is .'room'.* and .'exits'"),
        ({"solo": [ROOM, EXITS._replace(scale=2)]}, r"'exits', 1.0\] in the file and \['exits', 2"),
        ({"solo": [ROOM]}, "input 1 .* missing in the code"),
        ({**FEATURES, "pair": [ROOM]}, "input 0 of 'pair' is missing in the file"),
        ({}, "missing in the code"),
    ],
)
def test_weights_for_other_features_are_refused(path, features, message):
    write_weights(path, MATRICES, FEATURES, "train")
    with pytest.raises(ValueError, match=message):
        read_weights(np.load(path), features)


def test_a_meaning_may_be_reworded(path):
    write_weights(path, MATRICES, FEATURES, "train")
    assert read_weights(np.load(path), {"solo": [ROOM._replace(meaning="land"), EXITS]}).matrices


def test_another_archive_is_refused(tmp_path):
    np.savez(tmp_path / "plain.npz", **MATRICES)
    with pytest.raises(ValueError, match="not a file of weights"):
        read_weights(np.load(tmp_path / "plain.npz"), FEATURES)


def test_a_run_that_diverged_does_not_replace_good_weights(path):
    write_weights(path, MATRICES, FEATURES, "good")
    with pytest.raises(ValueError, match=r"'out' .* not finite"):
        write_weights(path, {"out": np.array([np.nan])}, FEATURES, "bad")
    assert read_weights(np.load(path), FEATURES).command == "good"


def test_a_checkpoint_restores_arrays_numbers_and_the_random_state(path):
    checkpoint, random = Checkpoint(path, {"rates": (1, 2)}), np.random.default_rng(5)
    assert checkpoint.load() is None
    random.random(3, np.float32)  # Leaves half a word in the generator.
    checkpoint.save({"random": random, "adam": {"steps": np.int64(7), "moments": [MATRICES]}})
    state = Checkpoint(path, {"rates": (1, 2)}).load()
    assert np.array_equal(state["random"].random(4, np.float32), random.random(4, np.float32))
    assert state["adam"]["steps"] == 7
    np.testing.assert_equal(state["adam"]["moments"], [MATRICES])


def test_a_checkpoint_of_another_run_is_refused(path):
    Checkpoint(path, {"width": 400}).save({})
    with pytest.raises(OtherRunError, match="width = 400, not 50"):
        Checkpoint(path, {"width": 50}).load()


def test_a_failed_save_keeps_the_last_checkpoint(path):
    checkpoint = Checkpoint(path, {})
    checkpoint.save({"done": 1})
    with pytest.raises(ValueError, match="allow_pickle"):
        checkpoint.save({"done": 2, "odd": np.array([None])})
    assert checkpoint.load() == {"done": 1}


def test_a_checkpoint_is_refused_once_a_file_in_its_settings_has_changed(path, tmp_path):
    start = tmp_path / "start"
    start.write_bytes(b"one")
    Checkpoint(path, {"start": start}).save({"step": 1})
    assert Checkpoint(path, {"start": start}).load() == {"step": 1}
    start.write_bytes(b"two")
    with pytest.raises(OtherRunError, match="start = a file whose"):
        Checkpoint(path, {"start": start}).load()


@pytest.mark.parametrize("write", [Path.touch, lambda path: write_weights(path, {}, {}, "")])
def test_another_kind_of_file_is_not_taken_for_a_checkpoint(tmp_path, write):
    write(tmp_path / "other.npz")
    with pytest.raises(OtherRunError, match="is not a checkpoint; name another file"):
        Checkpoint(tmp_path / "other.npz", {}).load()
