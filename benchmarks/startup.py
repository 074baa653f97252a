"""How long the command takes to answer --help, beside a Python that does nothing.

Usage: .venv/bin/python benchmarks/startup.py [RUNS]
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

ONESRC = str(Path(sys.executable).with_name("onesrc"))
COMMANDS = {
    "python -c pass": [sys.executable, "-c", "pass"],
    "onesrc --help": [ONESRC, "--help"],
    "onesrc bundle --help": [ONESRC, "bundle", "--help"],
    "onesrc test --help": [ONESRC, "test", "--help"],
}


def seconds(argv: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(argv, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main() -> None:
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 30
    # The commands take turns, so a slow spell hits them alike. The first round fills the caches.
    rounds = [[seconds(argv) for argv in COMMANDS.values()] for _ in range(runs + 1)][1:]
    print(f"wall seconds over {runs} runs: median (least to most)")
    for name, times in zip(COMMANDS, zip(*rounds, strict=True), strict=True):
        print(f"{name:22} {statistics.median(times):.3f} ({min(times):.3f} to {max(times):.3f})")


if __name__ == "__main__":
    main()
