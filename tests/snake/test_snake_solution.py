"""Three searches must agree: bitboards, the reference and the referee."""

import csv
from pathlib import Path

import pytest

from onesrc.games.snake import referee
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
