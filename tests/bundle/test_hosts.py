"""A bundle's text is the same whichever Python runs onesrc. benchmarks/hosts.py tries far more."""

import ast
import json
import subprocess
import sys
from pathlib import Path

import pytest
from bundling import bundle_of, run_alone, run_script, write_project
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import onesrc
from onesrc.bundle.emit.minify import expression_text
from onesrc.workspace.targets import BUILT_IN_TARGETS, LEVELS

PROGRAM = {
    "tools.py": r'''
        from re import *
        from itertools import *
        def batched(items, size): return "ours"
        def describe(unit, separator="\U0001fae8\u3000\x7f"):
            moves = f"""{';'.join(f"MOVE {unit['id']} {d!r:>{4}}" for d in 'NE')}"""
            return f"{moves}\n{separator!a}{ {1: 2}[1]}{(lambda: b'x')()}'{{{__name__=}"
        def lines(rows):
            if rows:
                from math import floor as describe
                return f'{describe(0.5)}' + f"""{__name__.join(rows)}{len(\'''
        \''')}"""
    '''.replace(r"\'''", "'''"),
    "main.py": """
        import sys
        from tools import *
        from math import *
        template = sumprod = PythonFinalizationError = 0
        print(describe({"id": 4}), lines("ab"), template, sumprod, PythonFinalizationError)
        print(sys.version_info[:3] == (3, 11, 5), lcm(4, 6), fullmatch("a", "b"))
    """,
}
TARGETS = "codingame", "atcoder"
BUILD_ALL = f"""
import json, pathlib, sys
sys.path += sys.argv[2:]
from bundling import bundle_of
from onesrc.workspace.targets import BUILT_IN_TARGETS
entry = pathlib.Path(sys.argv[1])
targets = map(BUILT_IN_TARGETS.get, {TARGETS})
print(json.dumps([bundle_of(entry, level, each).text for each in targets for level in {LEVELS}]))
"""


def test_a_newer_host_writes_the_same_bundles(tmp_path, atcoder_python, codingame_python):
    entry = write_project(tmp_path / "project", PROGRAM)
    # The hosts borrow onesrc and its dependencies, which for bundling are pure Python.
    lent = [Path(onesrc.__file__).parent.parent, Path(__file__).parent]
    lent += [path for path in sys.path if path.endswith("site-packages")]
    newer, older = (
        json.loads(subprocess.check_output([host, "-B", "-c", BUILD_ALL, entry, *lent]))
        for host in (atcoder_python, codingame_python)
    )
    assert newer == older
    expected = run_script(entry, python=codingame_python)
    assert expected.returncode == 0, expected.stderr
    for level in LEVELS:
        bundle = bundle_of(entry, level, BUILT_IN_TARGETS["codingame"])
        assert bundle.text in newer
        done = run_alone(bundle, tmp_path / "judge", python=codingame_python)
        assert done.stdout == expected.stdout


QUOTES = st.sampled_from(["'", '"', "'''", '"""'])
PIECES = ["a", " ", "'", '"', "\n", "\\n", "\\\\", "{{", "}}", "\t", "\u3000", ":", "\\x00"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=2).map("".join)
ATOMS = st.sampled_from(["x", " {1: 2}[1]", "(lambda: 1)", "(y := 2)", "a != b", "*a,", "1."])
STRINGS = st.builds("{0}{1}{2}{1}".format, st.sampled_from(["", "b"]), QUOTES, TEXTS)


def f_strings(expressions):
    ends = st.sampled_from(["", "!r", ":>{n}", ":\\x7b", "!a:'"])
    return st.builds("f{0}{1}{{{2}{3}}}{4}{0}".format, QUOTES, TEXTS, expressions, ends, TEXTS)


@settings(max_examples=100)
@given(f_strings(st.recursive(ATOMS | STRINGS, f_strings, max_leaves=3)))
def test_an_f_string_is_printed_so_that_its_own_python_reads_it(source):
    try:
        tree = ast.parse(source, mode="eval").body
    except SyntaxError:
        assume(False)
    printed = expression_text(tree, sys.version_info[:2])
    assert ast.dump(ast.parse(printed, mode="eval").body) == ast.dump(tree)


@pytest.mark.parametrize("text", ["\U0001fae8\U00031350é", "\ud800\0\r\u2028\u202e\ufeff\\'\""])
def test_what_is_escaped_does_not_depend_on_the_hosts_unicode_tables(text):
    printed = expression_text(ast.Constant(text), (3, 11))
    assert ast.literal_eval(printed) == text
    assert printed == f"'{text}'" if "é" in text else printed.isascii()
