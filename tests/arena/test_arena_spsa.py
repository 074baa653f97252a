import math
import random
import sys

import pytest

from onesrc.arena.run.spsa import Walk
from onesrc.bundle.tunables import Parameter

SOLVER = """\
from gridbits import tunable

WIDTH = tunable(2, 1, 20)
print(int(input()) % 7 + 10 + abs(WIDTH - 13))
"""
BOT = """\
from gridbits import tunable

NERVE = tunable(0.1, 0.0, 1.0)
for _ in range(3):
    input()
    print(NERVE, flush=True)
"""
KINDS = (0.0, 1.0, False), (-50, 50, False), (1e-3, 10.0, True)


def place(parameter, value):
    scale = math.log if parameter.log else float
    return (scale(value) - scale(parameter.low)) / (scale(parameter.high) - scale(parameter.low))


@pytest.mark.parametrize(("seed", "unit"), [(0, 1e-6), (1, 1), (2, 1e9)])
def test_the_planted_optimum_of_twelve_noisy_parameters_is_found(seed, unit):
    dice = random.Random(seed)
    parameters = [Parameter(f"p{n}", KINDS[n % 3][n % 2], *KINDS[n % 3]) for n in range(12)]
    planted = {each: dice.uniform(0.2, 0.8) for each in parameters}

    def errors(values):
        return [abs(place(each, values[each.name]) - best) for each, best in planted.items()]

    def cost(values):
        failure = 1000 * (dice.random() < 0.005)
        return unit * (sum(error**2 for error in errors(values)) + dice.gauss(0, 0.1) + failure)

    walk = Walk(parameters)
    for _ in range(400):
        minus, plus = walk.probes()
        walk.advance(cost(minus) - cost(plus))
    assert max(errors(walk.estimate)) < 0.08


def test_small_integer_ranges_move_and_an_empty_range_stays():
    walk = Walk([Parameter("on", 0, 0, 1), Parameter("n", 1, 1, 4), Parameter("fixed", 3, 3, 3)])
    for _ in range(100):
        minus, plus = (each["on"] - abs(each["n"] - 3) for each in walk.probes())
        walk.advance(plus - minus)
    assert walk.estimate == {"on": 1, "n": 3, "fixed": 3}


def test_it_resumes_confirms_and_writes_without_optuna(toys, monkeypatch):
    monkeypatch.setitem(sys.modules, "optuna", None)
    source = toys.write("cases/echo/main.py", SOLVER)
    command = (
        "tune",
        "echo",
        "--method=spsa",
        "--batch=1",
        "--seeds=0-3",
        "--confirm=7",
        "--no-lint",
    )
    short = toys.json(*command, "--trials", 6, "--dry-run")
    assert (short["confirmed"], short["written"], source.read_text()) == (True, False, SOLVER)
    stored = len(toys.results())
    found = toys.json(*command, "--trials", 8)
    assert found["trials"][:7] == short["trials"]
    assert len(toys.results()) <= stored + 2 * 2 + 2 * 7
    (width,) = found["values"].values()
    assert width > 4 and f"tunable({width}," in source.read_text()


@pytest.mark.parametrize("seats", [2, 3])
def test_two_variants_of_a_bot_play_each_other(toys, seats):
    toys.write("cases/high/main.py", BOT)
    options = "--method=spsa", "--batch=1", "--trials=2", "--confirm=7", "--no-lint"
    found = toys.json("tune", "high", *options, "--seats", seats)
    assert found["confirmed"] and [*found["values"].values()] > [0.15]
