"""Packages that the judge provides may read any name of the code that they are given."""

from dataclasses import replace

import pytest
from bundling import bundle_of, run_script, split_project, write_project

from onesrc.bundle.maps.trace import decode_frames
from onesrc.workspace.targets import BUILT_IN_TARGETS, LOCAL

TARGET = replace(LOCAL, packages=frozenset({"spy"}), open_packages=False)
SPY = """
import inspect, os, sys
def watch(function):
    code = function.__code__
    print(function.__name__, function.__doc__, function.__annotations__, code.co_varnames)
    print(code.co_names, os.path.exists(code.co_filename))
    print("def " + function.__name__ in inspect.getsource(function))
    for name in code.co_names:
        print(function.__globals__[name].__code__.co_varnames)
    return function
def query(text):
    return eval(text, sys._getframe(1).f_globals, sys._getframe(1).f_locals)
"""
KERNEL = '''
def helper(value):
    doubled = 2 * value
    return doubled
def kernel(count: int):
    """Doc."""
    state = helper(count)
    return state
'''
USES = {
    "a call": "import spy\nspy.watch(kernel)",
    "two wrappers": "import spy\ndef jit(f): return spy.watch(f)\n(lambda f: jit(f))(kernel)",
    "a fallback": "try: from spy import watch\nexcept ImportError: watch = id\nwatch(kernel)",
    "an import by name": "__import__('spy').watch(kernel)",
    "a star": "from spy import *\nwatch(kernel)",
    "variables in a text": "import spy\nLIMIT = 3\nprint((lambda n: spy.query('n + LIMIT'))(1))",
}


def run_beside_spy(bundle, folder):
    write_project(folder, {"spy.py": SPY, "main.py": bundle.text.encode()})
    return run_script(folder / "main.py")


@pytest.mark.parametrize("use", USES)
def test_a_package_sees_the_sources_names(use, tmp_path):
    files = {"main.py": f"from lib import kernel\n{USES[use]}\n", "lib.py": KERNEL}
    expected = run_script(write_project(tmp_path / "all", files | {"spy.py": SPY}))
    assert expected.returncode == 0 and expected.stdout, expected.stderr
    entry = write_project(tmp_path / "src", files)
    for level in "min", "packed":
        done = run_beside_spy(bundle_of(entry, level, TARGET), tmp_path / level)
        assert done.stdout == expected.stdout, done.stderr


def test_a_crash_is_traced_in_code_packed_under_the_files_own_name(tmp_path):
    project = """
        # main.py
        import spy
        from lib import share
        print(share(spy.query("0")))
        # lib.py
        def share(count):
            return 1 / count
    """
    bundle = bundle_of(write_project(tmp_path / "src", split_project(project)), "packed", TARGET)
    decoded, frames = decode_frames(
        run_beside_spy(bundle, tmp_path / "run").stderr, bundle.source_map
    )
    assert frames == 2 and 'lib.py", line 2, in share' in decoded, decoded


def test_plain_use_of_numpy_keeps_no_name(tmp_path):
    text = "import numpy\ndef total(values): return numpy.sum(values)\nprint(total([1]))\n"
    entry = write_project(tmp_path, {"main.py": text})
    assert "values" not in bundle_of(entry, "min", BUILT_IN_TARGETS["atcoder"]).text
