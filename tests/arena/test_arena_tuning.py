import ast

import pytest

pytest.importorskip("optuna")

SOLVER = """\
from gridbits import tunable

WIDTH = tunable(2, 1, 20)  # The planted optimum is 13.
print(int(input()) % 7 + 10 + abs(WIDTH - 13))
"""
# Widths above 10 look good on the seeds of the search, and on no others.
OVERFITTED = """\
from gridbits import tunable

WIDTH = tunable(2, 1, 20)
print(10 + (WIDTH > 10) * (-1 if int(input()) < 3 else 1))
"""
BOT = """\
from gridbits import tunable

NERVE = tunable(0.1, 0.0, 1.0)
for _ in range(3):
    input()
    print(10 - 10 * abs(NERVE - 0.7), flush=True)
"""


def test_the_planted_optimum_is_found_confirmed_and_bundled(toys):
    source = toys.write("cases/echo/main.py", SOLVER)
    command = "tune", "echo", "--trials", 25, "--seeds", "0-7", "--confirm", 8
    found = toys.json(*command, "--dry-run")
    assert [*found["values"].values()] == [13]
    assert any(trial["pruned"] and trial["seeds"] < 8 for trial in found["trials"])
    assert (found["confirmed"], found["written"], source.read_text()) == (True, False, SOLVER)

    stored = len(toys.results())
    assert toys.json(*command)["trials"] == found["trials"]
    assert len(toys.results()) == stored + 16  # The search was retraced; only confirming played.
    assert [run["seeds"] for run in toys.json("runs")] == ["16-23", "0-7", "8-15"]
    assert source.read_text() == SOLVER.replace("tunable(2,", "tunable(13,")

    toys.run("bundle", "echo", "--level", "readable", "--no-lint")
    bundle = (toys.root / "dist/echo/submission.py").read_text()
    assert "tunable" not in bundle
    assert "WIDTH = 13" in map(ast.unparse, ast.parse(bundle).body)


def test_a_winner_that_fails_on_fresh_seeds_is_not_written(toys):
    source = toys.write("cases/echo/main.py", OVERFITTED)
    found = toys.json("tune", "echo", "--trials", 3, "--seeds", "0-2", "--confirm", 6)
    assert found["confirmation"]["verdict"] == "worse"
    assert (found["written"], source.read_text()) == (False, OVERFITTED)


def test_a_bot_is_tuned_against_a_mixed_pool(toys):
    toys.write("cases/high/main.py", BOT)
    pool = "--against", toys.bidder("weak", 5), "--against", toys.bidder("strong", 8)
    found = toys.json("tune", "high", *pool, "--trials", 3, "--seeds", "0-2", "--confirm", 7)
    assert found["written"]
    assert [*found["values"].values()] == [pytest.approx(0.7, abs=0.2)]
    assert {name for each in toys.results() for name in each["players"]} > {"weak", "strong"}


def test_nothing_to_tune_is_explained(toys):
    assert "tunable(8, 1, 64)" in toys.run("tune", "echo", status=2).stderr
    toys.write("cases/echo/main.py", SOLVER)
    assert "did you mean 'WIDTH'" in toys.run("tune", "echo", "--only", "WIDHT", status=2).stderr


def test_an_earlier_debug_build_is_not_the_baseline(toys):
    text = SOLVER.replace("(2,", "(13,").replace("import", "import DEBUG,")
    source = toys.write("cases/echo/main.py", text.replace("+ 10", "+ 10 + 50 * DEBUG"))
    toys.run("bundle", "echo", "--debug")
    found = toys.json("tune", "echo", "--trials", 1, "--seeds", "0-1", "--confirm", 8)
    assert found["trials"][1]["gain"] < 0 and "tunable(13," in source.read_text()


@pytest.mark.parametrize(
    ("edit", "status", "written"), [(("+ 10", "+ 1"), 1, False), (("planted", "best"), 0, True)]
)
def test_an_edit_during_the_search_is_not_credited_to_a_parameter(toys, edit, status, written):
    source = toys.write("cases/echo/main.py", SOLVER)
    edited = SOLVER.replace(*edit)
    referee = toys.root / "cases/echo/echo.py"
    saving = f"open({str(source)!r}, 'w').write({edited!r})\n            return float("
    referee.write_text(referee.read_text().replace("return float(", saving))
    toys.run("tune", "echo", "--trials", 1, "--seeds", "0-1", "--confirm", 7, status=status)
    assert min(result["scores"][0] for result in toys.results()) >= 10
    assert (source.read_text() != edited) == written
