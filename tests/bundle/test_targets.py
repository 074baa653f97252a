"""The target decides what the standard library holds, never the Python that runs onesrc."""

import subprocess
import sys
from dataclasses import replace

import pytest
from bundling import bundle_of, module_objects, run_alone, run_script, split_project, write_project

from onesrc.bundle.base import pythons
from onesrc.bundle.base.diagnostics import BuildError
from onesrc.workspace.targets import BUILT_IN_TARGETS, LOCAL

ATCODER, CODEFORCES = BUILT_IN_TARGETS["atcoder"], BUILT_IN_TARGETS["codeforces"]
CODINGAME, PYPY = BUILT_IN_TARGETS["codingame"], BUILT_IN_TARGETS["codeforces-pypy"]

ON_ATCODER = {
    "names that 3.13 added or removed": """
        # template.py
        from math import *
        from itertools import *
        def fma(*numbers): return "ours"
        # main.py
        template = "ours"
        def batched(): pass
        def sumprod(): pass
        from re import *
        from template import batched, fma
        if __name__ == "__main__":
            from math import *
        print(template, list(batched("abc", 2)), fma(2, 3, 4), sumprod([2], [3]), PatternError)
    """,
    "a module whose names depend on the system": """
        # template.py
        sep = cpu_count = "ours"
        from os import *
        # main.py
        from template import cpu_count, sep
        print(sep, cpu_count() > 0)
    """,
    "a package of the judge's": """
        # template.py
        def prod(): pass
        from numpy import *
        # main.py
        from template import *
        print(prod(arange(1, 5)), sum([[1, 2], [3, 4]]))
    """,
    "tests of the version": """
        # main.py
        import sys
        from sys import version_info
        print(sys.version_info[:3] == (3, 13, 7), sys.version_info[:3] != (3, 13, 7))
        print(version_info[2] == 7, version_info[2] > 0, version_info[1:3] == (13, 7))
        print(sys.hexversion == 0x030D07F0, version_info == (3, 13, 7, "final", 0))
        print(version_info[-3] >= 1, version_info[::2] == (3, 7, 0), version_info[1] == 13)
        print(version_info[0] < 3, version_info >= (3, 5), version_info[:2] > (4, 0))
    """,
}


@pytest.mark.parametrize("name", ON_ATCODER)
def test_the_bundle_does_on_the_judge_what_the_source_does_there(tmp_path, atcoder_python, name):
    entry = write_project(tmp_path / "project", split_project(ON_ATCODER[name]))
    expected = run_script(entry, site=True, python=atcoder_python)
    assert expected.returncode == 0, expected.stderr
    bundle = bundle_of(entry, target=ATCODER)
    done = run_alone(bundle, tmp_path / "judge", site=True, python=atcoder_python)
    assert (done.stdout, done.stderr) == (expected.stdout, "")


def test_a_version_newer_than_the_table_keeps_its_star_import(tmp_path):
    entry = write_project(tmp_path, {"main.py": "from math import *\nprint(gcd(4, 6))"})
    assert not module_objects(bundle_of(entry, target=ATCODER))
    assert "import*" in bundle_of(entry, target=replace(ATCODER, version=(3, 40))).text


def test_a_test_for_python_2_is_folded_unless_the_target_is_that_old(tmp_path):
    text = "import sys\nif sys.version_info < (3, 7): print('old')"
    entry = write_project(tmp_path, {"main.py": text})
    assert "old" not in bundle_of(entry, target=ATCODER).text
    assert "old" in bundle_of(entry, target=replace(PYPY, version=(3, 6))).text


@pytest.mark.parametrize(
    ("module", "has", "lacks"),
    [
        ("_heapq", CODEFORCES, PYPY),
        ("_bisect", ATCODER, BUILT_IN_TARGETS["atcoder-pypy"]),
        ("_pickle", CODEFORCES, PYPY),
        ("tomllib", CODINGAME, PYPY),
        ("imp", CODINGAME, ATCODER),
        ("_pydatetime", ATCODER, CODINGAME),
        ("_sha256", CODINGAME, ATCODER),
        ("__pypy__.builders", PYPY, CODEFORCES),
        ("_continuation", PYPY, ATCODER),
    ],
)
def test_a_module_is_refused_only_for_a_target_that_lacks_it(tmp_path, module, has, lacks):
    entry = write_project(tmp_path, {"main.py": f"import {module} as m\nprint(m)"})
    assert module in bundle_of(entry, target=has).text
    with pytest.raises(BuildError, match=r"main.py:1:1: .*(lacks the standard|only PyPy has)"):
        bundle_of(entry, target=lacks)


@pytest.mark.parametrize(
    ("target", "fix"),
    [
        (ATCODER, "--target atcoder-pypy"),
        (replace(CODEFORCES, name="gym", like="codeforces"), "--target codeforces-pypy"),
        (LOCAL, "choose a PyPy target"),
    ],
)
def test_pypyjit_suggests_the_pypy_target(tmp_path, target, fix):
    entry = write_project(tmp_path, {"main.py": "import pypyjit\npypyjit.set_param('off')"})
    with pytest.raises(BuildError, match=fix):
        bundle_of(entry, target=target)


def test_the_table_agrees_with_real_interpreters(atcoder_python, codingame_python):
    code = "import sys, math, re; print(*sys.stdlib_module_names); print(*dir(math), *re.__all__)"
    for python, target in (atcoder_python, ATCODER), (codingame_python, CODINGAME):
        lines = subprocess.check_output([python, "-c", code], text=True).splitlines()
        modules, names = map(str.split, lines)
        assert {name for name in modules if not pythons.is_standard(name, target)} <= (
            target.missing_modules
        )
        listed = {*pythons.star_names("math", target), *pythons.star_names("re", target)}
        assert listed == {name for name in names if not name.startswith("_")}
    assert all(map(pythons.in_standard_library, sys.stdlib_module_names))


RECURSIVE = """
    # main.py
    import functools
    from functools import cache, lru_cache as remember
    unbounded = remember(maxsize=None)
    @remember(None)
    def direct(n): return n and direct(n - 1)
    @functools.cache
    def even(n): return n == 0 or odd(n - 1)
    def odd(n): return n > 0 and even(n - 1)
    def wrapped(n): return n and wrapped(n - 1)
    wrapped = remember(None)(wrapped)
    short = cache(lambda n: n and short(n - 1))
    @unbounded
    def aliased(n): return n and aliased(n - 1)
    class Tree:
        @cache
        def depth(self, n): return n and self.depth(n - 1)
    def solve():
        @remember
        def nested(n): return n and sum(map(nested, [n - 1]))
        return nested(3)
    @cache
    def flat(n): return plain(n) + flat.cache_info().hits
    def plain(n): return n and plain(n - 1)
    import library
    print(direct(1), even(1), wrapped(1), short(1), aliased(1), Tree().depth(1), solve(), flat(1))
    # library.py
    from functools import cache
    @cache
    def dead(n): return dead(n)
"""


def test_recursive_memoised_functions_are_warned_of_on_windows_cpython(tmp_path):
    entry = write_project(tmp_path, split_project(RECURSIVE))
    warnings = bundle_of(entry, "compact", replace(CODEFORCES, name="gym")).warnings
    assert {each.cause.partition(" is ")[0]: each.place.line for each in warnings} == {
        **{"aliased": 3, "direct": 4, "even": 6, "wrapped": 10},
        **{"this lambda": 11, "depth": 15, "nested": 18},
    }
    for target in ATCODER, PYPY:
        assert not bundle_of(entry, "compact", target).warnings
