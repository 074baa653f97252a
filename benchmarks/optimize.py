"""CPU time of `--optimize` bundles as a share of their sources', in whole processes.

    python benchmarks/optimize.py PYTHON [NAME ...]
    python benchmarks/optimize.py PYTHON --library DIR --problems DIR

The first form times the programs in benchmarks/speed. The second times each verification file of a
library on the largest test that a clone of library-checker-problems has generated for it.
Source and bundle run in turn, and the least time of each counts. Their outputs must be equal.
"""

import argparse
import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from onesrc.bundle.base.diagnostics import BuildError
from onesrc.bundle.base.options import Options
from onesrc.bundle.build import build
from onesrc.workspace.targets import LOCAL, Target

PROGRAMS = Path(__file__).resolve().parent / "speed"
ABOUT = "import sys; print(sys.implementation.name, *sys.version_info[:2])"
Job = tuple[str, Path, Path]  # A name, the entry and its input.


def target_of(python: str) -> Target:
    name, *version = subprocess.check_output([python, "-c", ABOUT], text=True).split()
    return replace(LOCAL, implementation=name, version=tuple(map(int, version)))


def own_programs(names: list[str], folder: Path) -> Iterator[Job]:
    for name in names or sorted(each.name for each in PROGRAMS.iterdir()):
        if not (given := folder / f"{name}.in").exists():
            generator = PROGRAMS / name / "generate.py"
            given.write_bytes(subprocess.check_output([sys.executable, generator]))
        yield name, PROGRAMS / name / "main.py", given


def library_programs(names: list[str], library: Path, problems: Path) -> Iterator[Job]:
    for entry in sorted(library.rglob("*.py")):
        found = re.search(r"PROBLEM \S+yosupo.jp/problem/(\w+)", entry.read_text("utf-8"))
        tests = sorted(problems.glob(f"*/{found[1]}/in/*.in")) if found else []
        name = entry.name.partition(".")[0]
        if tests and (not names or name in names):
            yield name, entry, max(tests, key=lambda test: test.stat().st_size)


def run(python: str, script: Path, given: Path, path: str) -> tuple[float, tuple[int, bytes]]:
    """The CPU time, and what a judge would see. Judges do not set PYTHONUNBUFFERED."""
    environment = {name: text for name, text in os.environ.items() if "PYTHON" not in name}
    environment |= {"PYTHONPATH": path, "PYTHONHASHSEED": "0"}
    with given.open("rb") as stdin, tempfile.TemporaryFile() as stdout:
        process = subprocess.Popen(
            [python, "-B", script],
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            env=environment,
        )
        _, status, usage = os.wait4(process.pid, 0)
        stdout.seek(0)
        return usage.ru_utime + usage.ru_stime, (status, stdout.read())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("python")
    parser.add_argument("names", nargs="*")
    parser.add_argument("--library", type=Path)
    parser.add_argument("--problems", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--inputs", type=Path, help="a folder that keeps the generated inputs")
    given = parser.parse_args()
    # As on AtCoder. With 8 MiB, deep recursion crashes PyPy.
    resource.setrlimit(
        resource.RLIMIT_STACK, (1 << 30, resource.getrlimit(resource.RLIMIT_STACK)[1])
    )
    target, shares = target_of(given.python), []
    roots = (given.library.resolve(),) if given.library else ()
    path = os.pathsep.join(map(str, roots))
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        jobs = (
            library_programs(given.names, roots[0], given.problems)
            if roots
            else own_programs(given.names, given.inputs or folder)
        )
        for name, entry, stdin in sorted(jobs, key=lambda job: job[2].stat().st_size):
            bundle = folder / "bundle.py"
            options = Options(name, entry, target, "compact", roots, optimize=True)
            try:
                bundle.write_text(build(options).text, "utf-8")
            except BuildError as refusal:
                print(f"{name:44}not built: {refusal.diagnostics[0].code}")
                continue
            pairs = [
                [run(given.python, each, stdin, path) for each in (entry, bundle)]
                for _ in range(given.runs)
            ]
            if any(source[1] != bundled[1] for source, bundled in pairs):
                if run(given.python, entry, stdin, path)[1] == pairs[0][0][1]:
                    sys.exit(f"{name}: the bundle's output or exit status differs")
                print(f"{name:44}not compared: the source's own output varies", flush=True)
                continue
            before, after = (min(time for time, _ in runs) for runs in zip(*pairs, strict=True))
            if pairs[0][0][1][0]:
                print(f"{name:44}fails in both forms", flush=True)
                continue
            shares.append(after / before)
            print(f"{name:44}{before:7.2f} s {after:7.2f} s {shares[-1]:6.2f}", flush=True)
    mean = statistics.geometric_mean(shares)
    print(f"{target.python}, {len(shares)} programs: mean {mean:.2f}, worst {max(shares):.2f}")


if __name__ == "__main__":
    main()
