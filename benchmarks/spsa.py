"""Ask whether `onesrc tune --method spsa` finds the planted optimum of a noisy toy.

    python benchmarks/spsa.py
    python benchmarks/spsa.py --trials 400 --noise 0.2 --seed 1

The toy has 12 parameters: floats, integers and floats on a log scale. Its score is a weighted sum
of squared errors, each as a fraction of the range, plus noise that pairing does not cancel.
The exit status is 1 unless the winner is confirmed and every error is within --tolerance.
"""

import argparse
import json
import math
import random
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from matches import onesrc, print_table

from onesrc.bundle.tunables import Parameter

RANGES = ((0.0, 1.0, False), (0, 100, False), (0.001, 10.0, True))
REFEREE = """\
import math
import random

from onesrc.rules import Problem

PLANTED = {planted}  # The low end, the high end, the best place and the weight; and whether log.


class Bowl(Problem):
    objective = "min"

    def generate(self, seed, settings):
        return f"{{seed}}\\n"

    def score(self, input_text, output_text):
        total = 10 + random.Random(input_text + output_text).gauss(0, {noise})
        for word, (low, high, best, weight, log) in zip(output_text.split(), PLANTED):
            scale = math.log if log else float
            place = (scale(float(word)) - scale(low)) / (scale(high) - scale(low))
            total += weight * (place - best) ** 2
        return total
"""


def place(parameter: Parameter, value: float) -> float:
    low, high = parameter.low, parameter.high
    if parameter.log:
        return math.log(value / low) / math.log(high / low)
    return (value - low) / (high - low)


def write_toy(root: Path, planted: dict[Parameter, tuple[float, float]], noise: float) -> None:
    folder = root / "cases/bowl"
    folder.mkdir(parents=True)
    (root / "onesrc.toml").write_text("version = 1\n")
    keys = 'version = 1\nkind = "scored"\nentry = "main.py"\nreferee = "bowl.py"\ntime_ms = 60000\n'
    (folder / "contest.toml").write_text(keys)
    table = [(each.low, each.high, *its, each.log) for each, its in planted.items()]
    (folder / "bowl.py").write_text(REFEREE.format(planted=table, noise=noise))
    lines = [f"{p.name} = tunable({p.value}, {p.low}, {p.high}, log={p.log})" for p in planted]
    lines.append(f"print({', '.join(each.name for each in planted)})\n")
    (folder / "main.py").write_text("\n".join(["from gridbits import tunable\n", *lines]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--trials", default="200")
    parser.add_argument("--noise", type=float, default=0.1, help="its standard deviation")
    parser.add_argument("--tolerance", type=float, default=0.1)
    parser.add_argument("--seed", type=int, default=0, help="chooses the optimum")
    options = parser.parse_args()
    dice = random.Random(options.seed)
    planted = {
        Parameter(f"P{n:02}", RANGES[n % 3][n % 2], *RANGES[n % 3]): (
            dice.uniform(0.25, 0.75),
            dice.uniform(0.5, 2),
        )
        for n in range(12)
    }
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        write_toy(Path(folder), planted, options.noise)
        command = "tune", "bowl", "--method=spsa", f"--trials={options.trials}", "--workers=1"
        found = json.loads(onesrc(*command, "--json"))
    rows, errors = [], []
    for each, (best, _) in planted.items():
        start, end = place(each, each.value), place(each, found["values"][f"main.{each.name}"])
        errors.append(abs(end - best))
        rows.append([each.name, *(f"{x:.3f}" for x in (start, best, end, errors[-1]))])
    print_table(["Parameter", "Start", "Planted", "Found", "Error"], rows)
    print(f"\nLargest error {max(errors):.3f} of the range; written: {found['written']}")
    sys.exit(not found["written"] or max(errors) > options.tolerance)


if __name__ == "__main__":
    main()
