"""Hunt for miscompiles: bundle generated programs, and compare each bundle with its source.

Usage: .venv/bin/python benchmarks/hunt.py [--minutes N] [--seed S] [--save FOLDER]

It tries seeds S, S + 1, ... for N minutes of CPU time. A difference is confirmed in real processes,
and saved as FOLDER/SEED/. The exit status is 1 if there is any.
"""

import argparse
import itertools
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "bundle"))

from hunting import in_real_processes, try_seed


def examine(seed: int, folder: Path, counts: Counter[str]) -> str | None:
    """Describe what went wrong with this seed, if anything did."""
    try:
        trial = try_seed(seed, folder / "src")
    except Exception:
        return traceback.format_exc()
    counts["had code dropped"] += trial.had_code_dropped
    counts["had globals renamed"] += trial.had_globals_renamed
    counts["ended in an error"] += bool(trial.expected[1])
    if trial.actual == trial.expected:
        return None
    expected, actual = in_real_processes(folder / "src" / "main.py", trial.bundle, folder / "run")
    if actual == expected:
        counts["differed only inside this process"] += 1
        return None
    return f"level: {trial.level}\nsource: {expected}\nbundle: {actual}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", type=Path, default=Path("build/hunt"))
    options = parser.parse_args()
    stops: list[int] = []
    for number in signal.SIGINT, signal.SIGTERM:  # Finish the program in hand, and report.
        signal.signal(number, lambda received, _: stops.append(received))
    counts, failures = Counter[str](), 0
    for seed in itertools.count(options.seed):
        with tempfile.TemporaryDirectory() as folder:
            if fault := examine(seed, Path(folder), counts):
                failures += 1
                saved = shutil.copytree(folder, options.save / str(seed), dirs_exist_ok=True)
                Path(saved, "fault.txt").write_text(fault, "utf-8")
                print(f"seed {seed} fails: see {saved}", flush=True)
        if stops or time.process_time() >= 60 * options.minutes:
            break
    print(
        f"seeds {options.seed} to {seed}: {seed - options.seed + 1} programs, "
        f"{time.process_time():.0f} s of CPU, {failures} failures"
    )
    print(", ".join(f"{count} {what}" for what, count in counts.items()))
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
