"""Every corpus program prints the same from its bundle, at every level."""

from pathlib import Path

import pytest
from bundling import bundle_of, run_alone

from onesrc.workspace.targets import LEVELS

FIXTURES = Path(__file__).parent / "fixtures"
CORPUS = sorted((FIXTURES / "corpus").iterdir())


def check(case, level, folder):
    bundle = bundle_of(case / "main.py", level)
    stdin = (case / "stdin.txt").read_bytes() if (case / "stdin.txt").exists() else b""
    done = run_alone(bundle, folder, stdin, site="numpy" in case.name)
    assert (done.stdout, done.returncode) == ((case / "expected.txt").read_text("utf-8"), 0), (
        done.stderr
    )
    return bundle


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("case", CORPUS, ids=lambda case: case.name)
def test_corpus(case, level, tmp_path):
    check(case, level, tmp_path)


def test_corpus_is_small_at_min():
    assert len(CORPUS) == 50
    assert sum(len(bundle_of(case / "main.py").text.encode()) for case in CORPUS) <= 16_500


@pytest.mark.parametrize(
    ("name", "ceiling", "credit"),
    [
        ("acl_range_queries", 3_600, "ac-library-python 0.1.0; licence: CC0"),
        ("sortedcontainers_sliding_median", 21_000, "by Grant Jenks; licence: Apache 2.0"),
        ("more_itertools_arrangements", 6_000, "by Erik Rose; licence: MIT"),
    ],
)
def test_real_libraries_are_inlined_small_and_credited(name, ceiling, credit, tmp_path):
    bundle = check(FIXTURES / "real" / name, "min", tmp_path)
    assert len(bundle.text.encode()) <= ceiling
    assert credit in bundle.text.split("\n")[1]
    assert not bundle.warnings


@pytest.mark.long
def test_networkx_runs_with_warnings(tmp_path):
    bundle = check(FIXTURES / "real" / "networkx_routes_and_flow", "min", tmp_path)
    assert [warning.code for warning in bundle.warnings] == ["library", "large-library"]
