"""The bundler's sizes, its speed, and the cost of hot loops in what it writes.

Usage: .venv/bin/python benchmarks/bundler.py [size] [speed] [loops]

`loops` needs valgrind. The exit status is 1 if a target is missed.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from onesrc.bundle.base.options import Options
from onesrc.bundle.build import build
from onesrc.workspace.targets import LEVELS, LOCAL, Level

FIXTURES = Path(__file__).resolve().parent.parent / "tests" / "bundle" / "fixtures"
ONESRC = str(Path(sys.executable).with_name("onesrc"))
ROUNDS = 5
LINES_PER_MODULE = 150

LOOPS = {
    "mod.f()": {
        "main.py": "import mod\ndef main(n):\n    for k in range(n):\n        mod.f(k)\n",
        "mod.py": "def f(k):\n    return k\n",
    },
    "heapq.heappush in a library": {
        "main.py": "from mod import main\n",
        "mod.py": "import heapq\ndef main(n):\n    heap = []\n"
        "    for k in range(n):\n        heapq.heappush(heap, k)\n",
    },
    "membership in a constant set": {
        "main.py": "from mod import main\n",
        "mod.py": "def main(n):\n    word = input()\n    for k in range(n):\n"
        + "        if word in {'north', 'south', 'east', 'west'}:\n            k += 1\n" * 3,
    },
}


def bundled(entry: Path, level: Level) -> str:
    return build(Options(entry.stem, entry, LOCAL, level)).text


def size() -> bool:
    cases = sorted((FIXTURES / "corpus").iterdir())
    totals = {
        level: sum(len(bundled(case / "main.py", level).encode()) for case in cases)
        for level in LEVELS
    }
    print(f"corpus of {len(cases)}, bytes: {totals}")
    for case in sorted((FIXTURES / "real").iterdir()):
        print(f"{case.name}: {len(bundled(case / 'main.py', 'min').encode()):,} bytes at min")
    return totals["min"] <= 22_000


def write_project(folder: Path, lines: int) -> Path:
    """A program of about this many lines, all of them live, with names that collide."""
    folder.mkdir()
    modules = lines // LINES_PER_MODULE
    for number in range(modules):
        text = (
            f"import heapq\nfrom part{number // 2} import step0 as earlier\n"
            if number
            else "import heapq\nearlier = sum\n"
        )
        for k in range(LINES_PER_MODULE // 10):
            text += (
                f"LIMIT{k} = {k + number}\ndef step{k}(values, scale=2):\n    heap, total = [], 0\n"
            )
            text += "    for index, value in enumerate(values):\n"
            text += f"        if value % (LIMIT{k} + 1) and index:\n"
            text += "            heapq.heappush(heap, (value * scale, index))\n        else:\n"
            text += "            total += len([each for each in heap if each[0] > value])\n"
            following = f"step{k + 1}" if k + 1 < LINES_PER_MODULE // 10 else "earlier"
            text += f"    return total + {following}(values[1:]) if values else 0\n\n"
        (folder / f"part{number}.py").write_text(text)
    main = "".join(f"import part{k}\nprint(part{k}.step0([1, 2]))\n" for k in range(modules))
    (folder / "main.py").write_text(main)
    return folder / "main.py"


def timed_bundle(entry: Path, scratch: Path) -> tuple[float, float]:
    """Wall seconds and peak MiB of the whole command, lint included."""
    command = [ONESRC, "bundle", str(entry), "-o", str(scratch / "out.py")]
    environment = {**os.environ, "XDG_CACHE_HOME": str(scratch)}
    start = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=scratch, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        raise SystemExit(f"{entry} did not bundle")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def speed() -> bool:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        cases = sorted((FIXTURES / "corpus").iterdir())
        timed_bundle(cases[0] / "main.py", scratch)  # Fills the file cache.
        corpus = [timed_bundle(case / "main.py", scratch)[0] for case in cases]
        print(f"corpus case: median {statistics.median(corpus):.3f} s, slowest {max(corpus):.3f} s")
        entries = [write_project(scratch / str(lines), lines) for lines in (1_500, 15_000)]
        rounds = [[timed_bundle(entry, scratch) for entry in entries] for _ in range(ROUNDS)]
    medians = []
    for entry, runs in zip(entries, zip(*rounds, strict=True), strict=True):
        seconds, memory = zip(*runs, strict=True)
        medians.append((statistics.median(seconds), statistics.median(memory)))
        spread = f"{min(seconds):.2f} to {max(seconds):.2f} in {ROUNDS} runs"
        figures = f"{medians[-1][0]:.2f} s ({spread}), {medians[-1][1]:.0f} MiB"
        print(f"{entry.parent.name} lines: {figures}")
    growth = [large / small for small, large in zip(*medians, strict=True)]
    print(f"ten times the source: {growth[0]:.1f} times the time, {growth[1]:.1f} times the memory")
    return max(corpus) <= 0.35 and medians[0][0] <= 2 and max(growth) <= 12


def instructions(script: Path, turns: int) -> int:
    command = ["valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null"]
    done = subprocess.run(
        [*command, sys.executable, "-S", "-B", str(script)],
        input=f"{turns}\neast\n",
        env={**os.environ, "PYTHONHASHSEED": "0"},
        capture_output=True,
        text=True,
        check=True,
    )
    return int(re.findall(r"Collected : (\d+)", done.stderr)[0])


def loops() -> bool:
    """The difference between a long run and a short one leaves start-up out."""
    met = True
    for title, files in LOOPS.items():
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            for file, text in files.items():
                (folder / file).write_text(text + "main(int(input()))\n" * (file == "main.py"))
            scripts = {"source": folder / "main.py"}
            for level in LEVELS[1:3]:
                scripts[level] = folder / f"{level}_bundle.py"
                scripts[level].write_text(bundled(folder / "main.py", level))
            costs = {
                key: (instructions(path, 110_000) - instructions(path, 10_000)) / 100_000
                for key, path in scripts.items()
            }
        source = costs.pop("source")
        ratios = ", ".join(f"{level} {cost / source:.3f}" for level, cost in costs.items())
        print(f"{title}: {source:.0f} instructions a turn unbundled; {ratios}")
        worst = max(costs.values()) / source
        met = met and (worst < 1 if title == "mod.f()" else worst <= 1.02)
    return met


if __name__ == "__main__":
    # `speed` runs first: a child's peak memory starts from this process's, which `size` raises.
    parts = {"speed": speed, "size": size, "loops": loops}
    results = [parts[name]() for name in sorted(sys.argv[1:] or parts, key=list(parts).index)]
    sys.exit(not all(results))
