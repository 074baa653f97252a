"""The guessing contest is an ordinary user of onesrc, with an interactor of its own."""

import shutil
from collections import defaultdict
from pathlib import Path

import pytest

from solutions.guess.codes import all_codes, clue_for

ROOT = Path(__file__).parents[2]


@pytest.fixture
def copy(tmp_path):
    for folder in "cases/guess", "src/solutions/guess":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "onesrc.toml").touch()
    return tmp_path


def test_the_bundle_passes_its_cases_and_seeds(copy, run_onesrc):
    assert "longest" in run_onesrc(copy, "test", "guess").stdout
    run_onesrc(copy, "stress", "guess", "--seeds", "0-2")


def test_the_interactor_rejects_a_solution_that_never_learns(copy, run_onesrc):
    stubborn = (
        'while True:\n    print("0123", flush=True)\n    if input() == "4 0":\n        break\n'
    )
    (copy / "src/solutions/guess/main.py").write_text(stubborn)
    assert "not found in 9 guesses" in run_onesrc(copy, "test", "guess", status=1).stdout


def test_no_secret_takes_more_guesses_than_the_limit():
    def most_guesses(candidates):
        by_clue = defaultdict(list)
        for secret in candidates[1:]:
            by_clue[clue_for(candidates[0], secret)].append(secret)
        return 1 + max(map(most_guesses, by_clue.values()), default=0)

    assert most_guesses(all_codes()) == 9
