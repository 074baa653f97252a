"""A small stand-in for a clone of library-checker-problems, and a library that uses it."""

import sys

import pytest

# As the real one: it takes -p NAME, builds the checker beside its source, fills in/ and out/ unless
# they are newer than the sources, and fails if they differ from the recorded ones.
GENERATE = f"""
import json, resource, sys
from pathlib import Path

root = Path(__file__).parent
name = sys.argv[sys.argv.index("-p") + 1]
(folder,) = (info.parent for info in root.glob(f"**/{{name}}/info.toml"))
with open(root / "runs.log", "a") as log:
    print(name, resource.getrlimit(resource.RLIMIT_STACK)[0], file=log)
(folder / "params.h").write_text("")
checker = folder / "checker"
checker.write_text("#!{sys.executable} -S\\n" + (folder / "checker.cpp").read_text())
checker.chmod(0o755)
recorded = folder / "hash.json"
for file, text in json.loads(recorded.read_text()).items():
    path = folder / file.partition(".")[2] / file
    if not path.exists() or path.stat().st_mtime_ns < recorded.stat().st_mtime_ns:
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    if path.read_text() != text:
        raise RuntimeError("Hashes are different")
"""
# Any two positive numbers with the given sum are right, so only the checker can tell.
CHECKER = """
import sys
given, output, answer = (list(map(int, open(name).read().split())) for name in sys.argv[1:])
if len(output) != 2 or min(output) < 1 or sum(output) != sum(answer):
    sys.exit("wrong answer not a split")
"""
FILES = {
    "problems/generate.py": GENERATE,
    "problems/common/testlib.h": "",
    "problems/sample/split/info.toml": "title = 'Split'\ntimelimit = 60.0\n",
    "problems/sample/split/checker.cpp": CHECKER,
    "problems/sample/split/hash.json": (
        r'{"example_00.in": "2\n", "example_00.out": "1 1\n",'
        r' "max_00.in": "9\n", "max_00.out": "1 8\n"}'
    ),
    "my library/.git/HEAD": "",
    "my library/algo/halves.py": "def halves(n):\n    return n // 2, n - n // 2\n",
    "my library/test/split.test.py": (
        "# verification-helper: PROBLEM https://judge.yosupo.jp/problem/split\n"
        "from algo.halves import halves\n\nprint(*halves(int(input())))\n"
    ),
}


@pytest.fixture
def library(tmp_path, monkeypatch):
    """The library's folder, which is the current one. The clone is ../problems."""
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path / "my library")
    return tmp_path / "my library"
