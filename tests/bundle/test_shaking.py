"""What leaves a bundle, and what has to stay. Every name with `dead` in it must go."""

import pytest
from bundling import bundle_of, run_alone, run_script, split_project, write_project

from onesrc.bundle.base.diagnostics import BuildError
from onesrc.workspace.targets import LEVELS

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


@pytest.mark.parametrize(
    "statement", ["unused = 1 // 0", "int('x')", "assert K < 0", "unused = check()"]
)
def test_a_failure_at_import_time_stays(statement, tmp_path):
    library = f"K = 1\ndef check(): raise ValueError\n{statement}\n"
    entry = write_project(tmp_path / "src", {"main.py": "import lib", "lib.py": library})
    done = run_alone(bundle_of(entry), tmp_path / "run")
    assert done.stderr.split("\n")[-2] == run_script(entry).stderr.split("\n")[-2]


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
