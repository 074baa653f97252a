"""The judge's own CPU time and peak memory for one very large case, in several shapes.

Usage: .venv/bin/python benchmarks/large_case.py [MEGABYTES [SHAPE...]]

Each run is a whole `onesrc test`, with its start-up and its record. The player is `tr`, and
neither it nor a checker is counted.
"""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

MEASURED = """
import atexit, json, sys, time
def report():
    peak = open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]
    json.dump([time.process_time(), int(peak) * 1024], open("cost.json", "w"))
atexit.register(report)
from onesrc.cli import main
main()
"""


class Shape(NamedTuple):
    """Each file is a block, repeated."""

    expected: str
    printed: str
    verdict: str = "AC"
    keys: str = ""
    endings: tuple[str, str] = ("", "")  # After the blocks: the expected one, the printed one.


def shapes() -> dict[str, Shape]:
    draw = random.Random(0)
    integers = [str(draw.randrange(10**9)) for _ in range(10_000)]
    reals = [draw.uniform(0, 1000) for _ in range(10_000)]
    lines, line, words = "\n".join(integers) + "\n", " ".join(integers) + " ", "Yes\nNo\n" * 9999
    fine, coarse = ("".join(f"{x:.{places}f}\n" for x in reals) for places in (9, 8))
    spaced = lines.replace("\n", " \r\n")
    return {
        "integers": Shape(lines, lines),
        "short-words": Shape(words, words),
        "one-line": Shape(line, line),
        "one-word": Shape("ab" * 9999, "ab" * 9999),
        "other-spaces": Shape(lines, spaced),
        "other-spaces-lines": Shape(lines, spaced, keys='comparison = "lines"'),
        "exact": Shape(lines, lines, keys='comparison = "exact"'),
        "other-case": Shape(words, words.upper(), keys="ignore_case = true"),
        "other-case-hint": Shape(words, words.upper(), "WA"),
        "wrong-at-end": Shape(lines, spaced, "WA", endings=("1\n", "2\n")),
        "tolerance": Shape(fine, coarse, keys="tolerance = 1e-6"),
        "tolerance-hint": Shape(fine, coarse, "WA"),
        "checker": Shape(lines, lines, keys="""checker = ["sh", "-c", 'cmp "$1" "$2"']"""),
    }


def measure(shape: Shape, size: int) -> tuple[float, int]:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        (contest := root / "cases" / "large").mkdir(parents=True)
        (root / "onesrc.toml").write_text("version = 1\n")
        keys = f'entry = "main.py"\ntime_ms = 100000\noutput_mb = 1024\n{shape.keys}\n'
        (contest / "contest.toml").write_text(keys)
        repeats = -(-size // len(shape.expected))
        for path, block, ending in (
            # The player turns _ and ~ into blanks, which an input could not keep.
            (contest / "1.in", shape.printed.replace(" \r", "_~"), shape.endings[1]),
            (contest / "1.out", shape.expected, shape.endings[0]),
        ):
            with path.open("wb") as file:
                file.writelines([block.encode()] * repeats + [ending.encode()])
        command = [sys.executable, "-c", MEASURED, "test", "--cmd", r"tr '_~' ' \r'", "--json"]
        done = subprocess.run(command, cwd=root, stdout=subprocess.PIPE)
        verdict = json.loads(done.stdout)["contests"][0]["cases"][0]["verdict"]
        if verdict != shape.verdict:
            sys.exit(f"the verdict is {verdict}, not {shape.verdict}")
        seconds, peak = json.loads((root / "cost.json").read_text())
        return seconds, peak


def main() -> None:
    megabytes = int(sys.argv[1]) if len(sys.argv) > 1 else 100
    print(f"{megabytes} MB in and {megabytes} MB out: the judge's CPU seconds and peak MB")
    for name, shape in shapes().items():
        if name in sys.argv[2:] or not sys.argv[2:]:
            seconds, peak = measure(shape, megabytes * 10**6)
            print(f"{name:20} {seconds:5.2f} {peak / 10**6:6.0f}", flush=True)


if __name__ == "__main__":
    main()
