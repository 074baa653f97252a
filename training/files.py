"""What every trainer writes: the weights that a solution ships, and checkpoints to resume from."""

import hashlib
import json
import os
import shlex
import sys
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridbits.weights import VERSION, Feature
from training.options import UNREADABLE

LARGEST_ROOT = 127


def command_line(module: str, arguments: Sequence[str]) -> str:
    """Return the command that runs a trainer, to be stored with its weights."""
    return shlex.join(["python", "-m", module, *arguments])


def write_weights(
    path: Path,
    matrices: Mapping[str, NDArray[Any]],
    features: Mapping[str, Sequence[Feature]],
    command: str,
    exact: bool = False,
) -> None:
    """Write a file for `gridbits.weights.read_weights`: the same bytes for the same arguments.

    A weight takes one byte, and is off by at most 0.8% of its matrix's largest. With `exact` it
    takes four. Writing the weights that were read from a file changes none of them.
    """
    entries, values = [], []
    for name, matrix in matrices.items():
        if not np.isfinite(matrix).all():
            raise ValueError(f"the matrix {name!r} holds weights that are not finite")
        unit, stored = (None, matrix.astype("<f4")) if exact else _roots(matrix)
        entries.append([name, matrix.shape, unit])
        values.append(stored.tobytes())
    tables = {
        table: [[feature.name, float(feature.scale)] for feature in rows]
        for table, rows in features.items()
    }
    index = {"version": VERSION, "command": command, "features": tables, "matrices": entries}
    _write_archive(path, {"index": _as_array(index), "values": _bytes(b"".join(values))})


def _roots(matrix: NDArray[Any]) -> tuple[float, NDArray[np.int8]]:
    unit = float(f"{abs(matrix).max(initial=0) / LARGEST_ROOT**2:.4g}") or 1.0
    roots = np.minimum(np.round(np.sqrt(abs(matrix) / unit)), LARGEST_ROOT)
    return unit, (np.sign(matrix) * roots).astype(np.int8)


class OtherRunError(ValueError):
    """A file is not a checkpoint, or belongs to a run with other settings."""


class Checkpoint:
    """One file with all that a run needs to go on exactly as if it had never stopped.

    A state is any nest of dictionaries with string keys, lists, numbers, strings, numpy arrays
    and numpy random generators. Tuples come back as lists, and views as arrays of their own.
    `settings` are the options that must stay the same until the run ends. A path among them
    stands for the contents of its file.
    """

    def __init__(self, path: Path, settings: Mapping[str, Any]) -> None:
        self.path = path
        self._settings = json.loads(json.dumps(dict(settings), default=_fingerprint))

    def save(self, state: Mapping[str, Any]) -> None:
        """Replace the saved state. If the process dies meanwhile, the one before is still there."""
        arrays: dict[str, NDArray[Any]] = {}

        def set_aside(value: Any) -> Any:
            if isinstance(value, np.ndarray):
                name = str(len(arrays))
                arrays[name] = value
                return {"$array": name}
            if isinstance(value, np.random.Generator):
                return {"$random": value.bit_generator.state}
            if isinstance(value, np.generic):
                return value.item()
            raise TypeError(f"a checkpoint cannot hold a {type(value).__name__}")

        index = _as_array({"settings": self._settings, "state": dict(state)}, set_aside)
        _write_archive(self.path, {"index": index, **arrays})

    def load(self) -> dict[str, Any] | None:
        """Return the saved state, or None if there is none yet."""
        if not self.path.exists():
            return None
        try:
            saved, state = self._read()
        except UNREADABLE as error:
            raise OtherRunError(f"{self.path} is not a checkpoint; name another file") from error
        for name in {**saved, **self._settings}:
            if saved.get(name) != self._settings.get(name):
                raise OtherRunError(
                    f"{self.path} is from a run with {name} = {saved.get(name)}, not "
                    f"{self._settings.get(name)}; delete it, or name another checkpoint"
                )
        # Nothing here can tell that the code has changed since, so the user must know.
        print(f"going on from {self.path}; delete it to train afresh", file=sys.stderr)
        return state

    def _read(self) -> tuple[dict[str, Any], dict[str, Any]]:
        with np.load(self.path) as archive:

            def put_back(value: dict[str, Any]) -> Any:
                if "$array" in value:
                    return archive[value["$array"]]
                if "$random" in value:
                    bits = getattr(np.random, value["$random"]["bit_generator"])()
                    bits.state = value["$random"]
                    return np.random.Generator(bits)
                return value

            index = json.loads(archive["index"].tobytes(), object_hook=put_back)
        return index["settings"], index["state"]


def _fingerprint(path: Path) -> str:
    return f"a file whose SHA-256 starts {hashlib.sha256(path.read_bytes()).hexdigest()[:12]}"


def _bytes(data: bytes) -> NDArray[np.uint8]:
    return np.frombuffer(data, np.uint8)


def _as_array(index: Any, default: Any = None) -> NDArray[np.uint8]:
    return _bytes(json.dumps(index, separators=(",", ":"), default=default).encode())


def _write_archive(path: Path, arrays: Mapping[str, NDArray[Any]]) -> None:
    """Write an .npz in one step. Unlike `np.savez`, it records nothing of the system."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".draft")
    with draft.open("wb") as file:
        with zipfile.ZipFile(file, "w") as archive:
            for name, array in arrays.items():
                entry = zipfile.ZipInfo(name + ".npy")
                entry.create_system, entry.file_size = 0, array.nbytes
                with archive.open(entry, "w") as member:
                    np.lib.format.write_array(member, array, allow_pickle=False)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
