"""How long --help and bundling take, as a ratio to another onesrc, such as the last release.

Usage: .venv/bin/python benchmarks/slowdown.py OTHER_CLONE/.venv/bin/onesrc [--pairs N]

Run `make install` in both clones first. The exit status is 1 if a ratio is above the target.
"""

import argparse
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from startup import ONESRC, seconds

from onesrc.arena.compare.stats import Interval, ratio_interval

ROOT = Path(__file__).resolve().parent.parent
FIXTURES = ROOT / "tests" / "bundle" / "fixtures"
TARGET = 1.10
SCRIPTS = (
    "corpus/keyword_arguments",
    "real/acl_range_queries",
    "real/sortedcontainers_sliding_median",
)
COMMANDS = {
    **{line: line.split() for line in ("--help", "bundle --help", "test --help", "arena --help")},
    **{name: ["bundle", str(FIXTURES / name / "main.py"), "-o", "out.py"] for name in SCRIPTS},
    **{name: ["bundle", name] for name in ("snake", "ahc063", "tron", "pacman")},
}


def ours_over_other(other: str, arguments: list[str], pairs: int) -> Interval:
    """The two take turns at going first. An extra pair fills the caches, and is not counted."""
    ratios = []
    for pair in range(pairs + 1):
        order = (ONESRC, other) if pair % 2 else (other, ONESRC)
        taken = {program: seconds([program, *arguments]) for program in order}
        ratios.append(taken[ONESRC] / taken[other])
    return ratio_interval(ratios[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path)
    parser.add_argument("--pairs", type=int, default=40)
    options = parser.parse_args()
    other, worst = str(options.other.absolute()), 0.0
    with tempfile.TemporaryDirectory() as workspace, chdir(workspace):  # So that dist/ is kept.
        for folder in "src", "cases":
            shutil.copytree(ROOT / folder, folder)
        for file in "onesrc.toml", "pyproject.toml":
            shutil.copy(ROOT / file, file)
        print(f"wall time over the other's, {options.pairs} pairs: geometric mean (95% interval)")
        for name, arguments in COMMANDS.items():
            ratio = ours_over_other(other, arguments, options.pairs)
            print(f"{name:38} {ratio.value:.2f} ({ratio.low:.2f} to {ratio.high:.2f})", flush=True)
            worst = max(worst, ratio.value)
    sys.exit(worst > TARGET)


if __name__ == "__main__":
    main()
