"""Short, ordinary programs that a bundler easily gets wrong, on the judges' own Pythons.

The folder of each, in fixtures/traps, names the target that it is built for.
"""

from pathlib import Path

import pytest
from bundling import bundle_of, run_script

from onesrc.workspace.targets import BUILT_IN_TARGETS, LEVELS

TRAPS = sorted((Path(__file__).parent / "fixtures" / "traps").glob("*/*"))
NUMBA_TRAPS = [trap for trap in TRAPS if trap.name.startswith("numba")]


def write_bundle(trap, level, folder):
    bundle = bundle_of(trap / "main.py", level, BUILT_IN_TARGETS[trap.parent.name])
    path = folder / f"{trap.name}_{level}.py"
    path.write_bytes(bundle.text.encode())
    return path


def expected(trap):
    return (trap / "expected.txt").read_text("utf-8")


@pytest.mark.parametrize(
    "trap", [trap for trap in TRAPS if trap not in NUMBA_TRAPS], ids=lambda trap: trap.name
)
def test_trap_at_every_level(trap, request, tmp_path):
    python = request.getfixturevalue(f"{trap.parent.name}_python")
    stdin = (trap / "stdin.txt").read_bytes() if (trap / "stdin.txt").exists() else b""
    for level in LEVELS:
        path = write_bundle(trap, level, tmp_path)
        done = run_script(path, stdin, python=python)
        assert (done.stdout, done.returncode) == (expected(trap), 0), path.read_text() + done.stderr


def test_numba_traps_at_every_level(atcoder_python, tmp_path):
    """One process runs them all, because numba takes seconds to start."""
    cases = [(trap, level) for trap in NUMBA_TRAPS for level in LEVELS]
    names = [write_bundle(trap, level, tmp_path).name for trap, level in cases]
    runner = tmp_path / "runner.py"
    runner.write_text(f"import runpy\nfor name in {names}: runpy.run_path(name, None, '__main__')")
    done = run_script(runner, site=True, python=atcoder_python)
    assert done.stdout == "".join(expected(trap) for trap, _ in cases), done.stderr
    assert len(list(tmp_path.glob("__pycache__/numbacache*.nbi"))) == len(LEVELS)
