"""How long `onesrc test` takes on two samples, rebuild included, beside `oj test`.

Usage: .venv/bin/python benchmarks/beside_oj.py 'OJ COMMAND' [RUNS]

Install online-judge-tools and setuptools in a virtual environment of their own, and give the path
of its `oj`. Both tools run the solution on this Python. The solution is edited before every run, so
onesrc lints, bundles and verifies it each time.
"""

import json
import os
import resource
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ONESRC = str(Path(sys.executable).with_name("onesrc"))
SOLUTION = """\
from dsu import DSU

count, edges = map(int, input().split())
groups = DSU(count)
for _ in range(edges):
    groups.merge(*map(int, input().split()))
print(len({groups.find(node) for node in range(count)}))
"""
LIBRARY = """\
class DSU:
    def __init__(self, size):
        self.parent = list(range(size))

    def find(self, node):
        while self.parent[node] != node:
            self.parent[node] = node = self.parent[self.parent[node]]
        return node

    def merge(self, one, other):
        self.parent[self.find(one)] = self.find(other)
"""
PROBLEM = {
    "dsu.py": LIBRARY,
    "test/sample-1.in": "3 1\n0 1\n",
    "test/sample-1.out": "2\n",
    "test/sample-2.in": "4 0\n",
    "test/sample-2.out": "4\n",
}
FILES = {
    **{f"abc400/a/{name}": text for name, text in PROBLEM.items()},
    "abc400/contest.acc.json": "{}",
    **{f"workspace/cases/a/{name}": text for name, text in PROBLEM.items()},
    "workspace/onesrc.toml": "version = 1\n",
    "workspace/cases/a/contest.toml": 'version = 1\ntarget = "atcoder"\nentry = "main.py"\n',
    # oj asks the network for its latest version unless this says that it asked a moment ago.
    "cache/online-judge-tools/pypi.json": json.dumps(
        {
            package: {"time": int(time.time()), "version": "0.0.0"}
            for package in ("online-judge-tools", "online-judge-api-client")
        }
    ),
}


def seconds(argv: list[str], folder: Path, environment: dict[str, str]) -> tuple[float, float]:
    """Edit the solution, run the command, and return its wall time and its CPU time."""
    (folder / "main.py").write_text(f"{SOLUTION}assert count < {time.time_ns()}\n")
    before, start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()
    subprocess.run(argv, cwd=folder, env=environment, capture_output=True, check=True)
    wall = time.perf_counter() - start
    return wall, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    runs = int(sys.argv[2]) if len(sys.argv) > 2 else 20
    oj = [*shlex.split(sys.argv[1]), "test", "-c", shlex.join([sys.executable, "main.py"])]
    commands = {
        "oj test": (oj, "abc400/a"),
        "onesrc test, same folder": ([ONESRC, "test"], "abc400/a"),
        "onesrc test, workspace": ([ONESRC, "test"], "workspace/cases/a"),
    }
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        for file, text in FILES.items():
            (root / file).parent.mkdir(parents=True, exist_ok=True)
            (root / file).write_text(text)
        environment = os.environ | {"XDG_CACHE_HOME": str(root / "cache")}
        environment.setdefault("ONESRC_PYTHON_ATCODER", sys.executable)
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        # The commands take turns, so a slow spell hits them alike. The first round fills caches.
        rounds = [
            [seconds(argv, root / folder, environment) for argv, folder in commands.values()]
            for _ in range(runs + 1)
        ][1:]
    medians = [
        [statistics.median(clock) for clock in zip(*times, strict=True)]
        for times in zip(*rounds, strict=True)
    ]
    oj_wall, oj_cpu = medians[0]
    print(f"median seconds over {runs} runs, and the share of oj's")
    for label, (wall, cpu) in zip(commands, medians, strict=True):
        print(
            f"{label:26} wall {wall:.3f} ({wall / oj_wall:.2f})  CPU {cpu:.3f} ({cpu / oj_cpu:.2f})"
        )


if __name__ == "__main__":
    main()
