"""What leaves a bundle, and what has to stay. Every name with `dead` in it must go."""

from dataclasses import replace

import pytest
from bundling import bundle_of, run_alone, run_script, split_project, write_project

from onesrc.bundle.base.diagnostics import BuildError
from onesrc.bundle.report import report_lines
from onesrc.workspace.targets import BUILT_IN_TARGETS, LEVELS, LOCAL

LIBRARY = '''
    # main.py
    """A dead docstring."""
    from lib import used
    import json as dead_json
    print(used(2))
    # lib/__init__.py
    from .core import *
    from .other import dead_reexport
    # lib/other.py
    import decimal as dead_decimal
    def dead_reexport(): return dead_decimal
    # lib/core.py
    import abc, enum, functools, typing
    from dataclasses import dataclass
    from heapq import heappush as dead_push
    SCALE = 3
    def used(n):
        """Also a dead docstring."""
        return helper(n) * SCALE
    def helper(n): return n + 1
    def dead_function(): print("never")
    class dead_abstract(metaclass=abc.ABCMeta):
        @abc.abstractmethod
        def f(self): ...
    class dead_child(dead_abstract): pass
    @dataclass(frozen=True)
    class dead_record:
        x: int = 0
    class dead_enum(enum.Enum):
        A = enum.auto()
    def dead_decorator(function):
        @functools.wraps(function)
        def wrapper(*arguments): print(function(*arguments))
        return wrapper
    def dead_factory(times):
        def decorate(function):
            seen = {}
            def wrapper(): print(seen, function() * times)
            return wrapper
        return decorate
    @dead_decorator
    @dead_factory(2)
    def dead_decorated(): print("never")
    @functools.lru_cache(maxsize=None)
    def dead_cached(): print("never")
    dead_type = typing.TypeVar("dead_type")
    dead_value = helper(SCALE)
    dead_table = [1] * 10
    for dead_index in range(1, 10):
        dead_table[dead_index] = dead_table[dead_index - 1] * dead_index
    def dead_fill(table): table.append(0)
    dead_fill(dead_table)
    if __name__ == "__main__":
        print("dead test")
'''


def bundled(text, tmp_path, level="compact", **options):
    bundle = bundle_of(write_project(tmp_path / "src", split_project(text)), level, **options)
    return bundle.text, run_alone(bundle, tmp_path / "run").stdout


@pytest.mark.parametrize("level", ["readable", "compact"])
def test_dead_code_goes(level, tmp_path):
    text, printed = bundled(LIBRARY, tmp_path, level)
    assert printed == "9\n"
    assert "dead" not in text
    assert "import" not in text


def test_min_shortens_names_and_compact_keeps_them(tmp_path):
    assert "def helper(n)" in bundled(LIBRARY, tmp_path)[0]
    text, _ = bundled(LIBRARY, tmp_path, "min")
    assert not any(name in text for name in ("helper", "SCALE", "used"))


def test_a_module_object_is_shaken_too(tmp_path):
    project = """
        # main.py
        def later():
            from lib import f
            return f()
        print(later())
        # lib.py
        print("loading")
        def f(): return 1
        def dead(): return 2
    """
    text, printed = bundled(project, tmp_path)
    assert printed == "loading\n1\n"
    assert "dead" not in text


def failure_of(files, tmp_path):
    """The last line of the traceback, from the source and from its bundle."""
    entry = write_project(tmp_path / "src", files)
    runs = run_script(entry), run_alone(bundle_of(entry, "compact"), tmp_path / "run")
    assert runs[0].returncode == 1
    return [done.stderr.strip().rpartition("\n")[2] for done in runs]


@pytest.mark.parametrize(
    "statement",
    [
        "unused = 1 // 0",
        "unused = 1 / ZERO",
        "unused = [K % (K - 1)]",
        "int('x')",
        "unused = float('abc')",
        "import math; unused = math.sqrt(-K)",
        "unused = 2.0 ** 9999",
        "unused = (1, 2)[K + 1]",
        "unused = later; later = []",
        "if 1 / ZERO: unused = 1",
        "def unused(n=1 << -K): pass",
        "assert K < 0",
        "unused = check()",
        "class unused(later): pass\nclass later: pass",
        "del unused",
        "import math; unused = math.gdc",
        "import collections.unused",
        "table = [1]; unused = table[99]",
        "table = {}; unused = [table['k']]",
        "table = [1]; table[99]",
        "table = []; unused = max(table)",
        "table = [1]; unused = table + 1",
        "table = [1]; unused = table.size",
        "table = [1]; unused, other = table",
        "def f(n): pass\ntable = [1]; unused = f(table[1])",
        "unused = f()\ndef f(): pass",
        "import heapq; heap = []; unused = heapq.heappop(heap)",
        "class unused:\n    table = [1]\n    last = table[1]",
    ],
)
def test_a_failure_at_import_time_stays(statement, tmp_path):
    library = f"K = 1\nZERO = 0\ndef check(): raise ValueError\n{statement}\n"
    source, bundle = failure_of({"main.py": "import lib", "lib.py": library}, tmp_path)
    assert bundle == source


def test_a_table_of_inverse_factorials_goes(tmp_path):
    project = """
        # main.py
        import lib
        # lib.py
        N, MOD = 10**6, 998244353
        dead, dead_inverse = [1] * (N + 1), [1] * (N + 1)
        for i in range(1, N + 1): dead[i] = dead[i - 1] * i % MOD
        dead_inverse[N] = pow(dead[N], MOD - 2, MOD)
        for i in range(N, 0, -1): dead_inverse[i - 1] = dead_inverse[i] * i % MOD
    """
    assert "dead" not in bundled(project, tmp_path)[0]


FAILING_COMPUTATIONS = ["table = [1]\nunused = table[9]", "def f(n): return 1 // n\nunused = f(0)"]


@pytest.mark.parametrize("text", FAILING_COMPUTATIONS)
def test_the_entry_loses_no_computation(text, tmp_path):
    source, bundle = failure_of({"main.py": text}, tmp_path)
    assert bundle == source


@pytest.mark.parametrize("text", FAILING_COMPUTATIONS)
def test_a_failure_that_may_be_caught_stays(text, tmp_path):
    project = "# main.py\ntry:\n    import outer\nexcept Exception:\n    print('caught')\n"
    project += f"# outer.py\nimport lib\n# lib.py\n{text}"
    assert bundled(project, tmp_path)[1] == "caught\n"


def test_annotations_stay_lazy_for_python_3_14(tmp_path):
    source = "x: Later = 1\ny: print('no') = 2\nclass Later: pass\n"
    target = replace(LOCAL, version=(3, 14))
    assert bundled(f"# main.py\n{source}print(x, y)", tmp_path, target=target)[1] == "1 2\n"
    reader = "# main.py\nimport functools\nx: Later = 1\nprint(functools.singledispatch(abs)(x))"
    assert bundled(reader, tmp_path, target=target)[1] == "1\n"


def test_a_global_is_the_builtin_until_it_is_bound(tmp_path):
    project = (
        "# main.py\nimport lib\n# lib.py\nunused = [print(n) for n in (1,)]\ndef print(n): pass"
    )
    assert bundled(project, tmp_path)[1] == "1\n"


def test_the_entry_keeps_every_call_and_loses_plain_definitions(tmp_path):
    project = """
        # main.py
        import functools, math as dead_math
        kept_a = len("abc")
        kept_b = functools.partial(max, 0)
        @functools.cache
        def kept_c(): pass
        class kept_d:
            size = int("1")
        dead_number = 10**9 + 7
        dead_pair = dead_number - 1, [dead_number]
        def dead_function(): print(input())
        class dead_class(Exception): pass
    """
    text, _ = bundled(project, tmp_path)
    assert text.count("kept_") == 4 and "dead" not in text


@pytest.mark.parametrize(
    "value", ["9 ** 9 ** 9", "1 << (1 << 40)", "'a' * 10**12", "'%999999999999d' % 1"]
)
def test_a_huge_constant_is_kept_and_not_computed(value, tmp_path):
    entry = write_project(tmp_path, {"main.py": "import lib", "lib.py": f"unused = {value}"})
    assert "unused" in bundle_of(entry, "compact").text


@pytest.mark.parametrize(
    ("loader", "use"),
    [
        ("import typing", "import collections; print(collections.abc.Sized)"),
        ("from typing import List", "import collections as c; print(getattr(c, 'abc').Sized)"),
        ("import runpy", "import importlib; print(importlib.util.find_spec('zz'))"),
        ("import bisect", "import sys; print('bisect' in sys.modules)"),
    ],
)
def test_an_unused_import_stays_if_other_code_relies_on_it(loader, use, tmp_path):
    _, printed = bundled(f"# main.py\nimport lib\n{use}\n# lib.py\n{loader}", tmp_path)
    assert printed == run_script(tmp_path / "src" / "main.py").stdout != ""


@pytest.mark.parametrize(
    "project",
    [
        "# main.py\nimport sys\nfrom numpy import *\ndef f(): pass\nf()",
        "# main.py\nimport p.s\nprint(p.s)\n# p/__init__.py\nimport sys\ns = 1\n# p/s.py\nf = 1",
    ],
)
def test_the_report_ends_when_imports_need_each_other(project, tmp_path):
    entry = write_project(tmp_path, split_project(project))
    lines = report_lines(bundle_of(entry, target=BUILT_IN_TARGETS["atcoder"]))
    assert any(line.strip().startswith("f: ") for line in lines)


CONSTANTS = """
    # main.py
    import gridbits
    from settings import DEBUG, WIDTH
    def log():
        if not DEBUG:
            return
        print(end="" * len("board"))
    def main():
        log()
        if DEBUG:
            from viewer import show_board
            show_board()
        if not gridbits.DEBUG and WIDTH:
            print("quiet")
        print(WIDTH, "checked" if DEBUG else "fast")
    main()
    # settings.py
    from gridbits import DEBUG, tunable
    WIDTH = tunable(8, 1, 64)
    # viewer.py
    def show_board(): print("board")
"""


def test_debug_blocks_vanish_and_tunables_become_constants(tmp_path):
    text, printed = bundled(CONSTANTS, tmp_path)
    assert printed == "quiet\n8 fast\n"
    assert "WIDTH=8" in text
    assert not any(word in text for word in ("DEBUG", "board", "tunable", "gridbits", "environ"))


def test_a_debug_build_keeps_them_and_parameters_override(tmp_path):
    _, printed = bundled(CONSTANTS, tmp_path, debug=True, parameters={"settings.WIDTH": -3})
    assert printed == "board\n-3 checked\n"


def test_a_tunable_has_to_be_literal(tmp_path):
    with pytest.raises(BuildError, match=r"main\.py:2:5: a tunable must be"):
        bundled("# main.py\nfrom gridbits import tunable\nW = tunable(len('a'), 0, 2)", tmp_path)


NOTICES = """
    # main.py
    #!/usr/bin/env python3
    # Copyright 2026 The Team; MIT licence
    import lib
    # An ordinary remark.
    print(lib.kept(), lib.Box().size())  # A trailing remark.
    # lib.py
    # SPDX-License-Identifier: CC0-1.0

    # Adapted from https://example.org/dead
    def dropped(): pass

    # Source: https://example.org/kept
    # (lightly changed)
    def kept(): return 1

    class Box:
        # Based on https://example.org/method
        def size(self): return 2
"""


@pytest.mark.parametrize("level", LEVELS)
def test_licence_and_origin_comments_survive(level, tmp_path):
    project = NOTICES.replace("CC0-1.0\n", "CC0-1.0\n    import sys\n")
    text, printed = bundled(project, tmp_path, level)
    assert printed == "1 2\n"
    for notice in "Copyright 2026", "SPDX", "/kept\n# (lightly changed)", "/method":
        assert text.count(notice) == 1
    assert "/dead" not in text and "/usr/bin" not in text
    assert ("ordinary remark" in text) == ("trailing remark" in text) == (level == "readable")


def test_readable_keeps_the_layout(tmp_path):
    kept = "table = [\n    1,   2,  # aligned\n    0xFF, K,\n]\n\n\n# Say it.\nprint(table)\n"
    files = {"main.py": "import lib\n" + kept.replace("K", "lib.K"), "lib.py": "K = 1\n"}
    assert bundle_of(write_project(tmp_path, files), "readable").text.endswith(kept)


def test_a_constant_set_stays_inline(tmp_path):
    source = "# main.py\n" + "for w in 'ab': print(w in {'alpha', 'beta'})\n" * 9
    assert bundled(source, tmp_path, "min")[0].count("{'alpha','beta'}") == 9
