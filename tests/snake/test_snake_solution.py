"""Three searches must agree: bitboards, the reference and the referee."""

import csv
import shutil
import subprocess
from pathlib import Path

import pytest

from onesrc.bundle.build import build
from onesrc.bundle.dist import contest_options
from onesrc.games.snake import referee
from onesrc.workspace import find_workspace
from solutions.snake import reference, search

CASES = Path(__file__).parents[2] / "cases/snake"
with open(CASES / "INDEX.tsv", newline="") as index:
    STATES = {row["case"]: int(row["states_seen"]) for row in csv.DictReader(index, delimiter="\t")}


@pytest.mark.parametrize("name", STATES)
def test_case(name):
    text, answer = (CASES / f"{name}.in").read_text(), int((CASES / f"{name}.out").read_text())
    rows = text.split()[2:]
    assert search.fewest_moves(rows) == answer
    assert referee.score(text, f"{answer}\n") == answer
    if STATES[name] < 50_000:  # It needs seconds for the rest.
        assert reference.fewest_moves(rows) == answer


@pytest.mark.parametrize(("side", "seeds"), [(4, 600), (6, 600), (15, 150)])
def test_generated_puzzles(side, seeds):
    answers = set()
    for seed in range(seeds):
        text = referee.generate(seed, {"side": side})
        answer = search.fewest_moves(text.split()[2:])
        assert referee.score(text, str(answer)) == answer, text
        if side <= 6:
            assert reference.fewest_moves(text.split()[2:]) == answer, text
        answers.add(answer)
    assert answers >= {-1, 1, 2, 3, 4, 5, 6}


@pytest.mark.skipif(not shutil.which("pypy3"), reason="pypy3 is not on PATH")
def test_the_bundle_runs_on_pypy(tmp_path):
    workspace = find_workspace(CASES)
    bundle = tmp_path / "submission.py"
    bundle.write_text(
        build(contest_options(workspace, workspace.contest("snake"))).text, encoding="utf-8"
    )
    for name in "01", "14", "41":
        with open(CASES / f"{name}.in") as case:
            printed = subprocess.check_output(["pypy3", "-I", bundle], stdin=case, text=True)
        assert printed == (CASES / f"{name}.out").read_text()
