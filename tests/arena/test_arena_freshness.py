"""Whatever was built or played before, a workspace answers as a fresh copy of it does.

Set FRESHNESS_SEEDS for a longer run.
"""

import json
import os
import random
import shutil
import sys
from contextlib import chdir

import pytest
from click.testing import CliRunner

from onesrc.cli import main

NAME = "A+B 1"  # The first line of its bundle cannot spell it.
STEPS = 8
MAIN = """\
import sys

import util

try:
    from extra import BONUS
except ImportError:
    BONUS = 0
print(int(input()) + util.N + BONUS + {} + 1000 * len(sys.implementation.name))
"""
CHECKER = """\
import sys

import marks

answer = int(open(sys.argv[2]).read())
print("Score =", answer + marks.N)
sys.exit(answer % 5 == 0)
"""
# The places where each module may be, from the first that is searched. The last always has one.
PLACES = {
    "util": [
        f"cases/{NAME}/util/__init__.py",
        f"cases/{NAME}/util.py",
        "src/util.py",
        "other/util.py",
    ],
    "extra": [f"cases/{NAME}/extra.py", "src/extra.py", "lib/extra.py"],
    "marks": [f"cases/{NAME}/marks.py", "src/marks.py"],
}


class Edits:
    """A workspace, and the things that a user might do to it."""

    def __init__(self, root, seed, pythons):
        self.root, self.random, self.pythons = root, random.Random(seed), pythons
        self.log = []
        for path in "other/util.py", "src/util.py", "src/marks.py", "other/marks.py":
            self.write(path, "N = 1\n")
        self.write(f"cases/{NAME}/check.py", CHECKER)
        self.write("lib/extra.py", "BONUS = 7\n")
        for edit in self.edit_main, self.configure_workspace, self.configure_contest:
            edit()
        self.write(f"cases/{NAME}/tools/in/0000.txt", "0\n")
        self.edit_input()

    def write(self, name, text):
        self.log.append((name, text[-60:]))
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def digit(self):
        return self.random.randrange(1, 4)  # Few values, so that earlier states come back.

    def edit_main(self):
        comment = self.random.choice(["", "# A remark.\n"])
        self.write(f"cases/{NAME}/main.py", comment + MAIN.format(self.digit()))

    def put_module(self):
        module = self.random.choice(sorted(PLACES))
        name = "BONUS" if module == "extra" else "N"
        self.write(self.random.choice(PLACES[module]), f"{name} = {self.digit()}\n")

    def remove_module(self):
        paths = [path for places in PLACES.values() for path in places[:-1]]
        if there := [path for path in paths if (self.root / path).exists()]:
            self.log.append(("removed", path := self.random.choice(there)))
            (self.root / path).unlink()

    def edit_input(self):
        self.write(f"cases/{NAME}/tools/in/0001.txt", f"{self.digit()}\n")

    def configure_workspace(self):
        choose = self.random.choice
        lines = [
            f"roots = {choose([['src', 'other'], ['other', 'src']])}",
            choose(["", 'libraries = ["lib"]']),
            choose(["", "", 'local_only = ["extra"]']),
            '[targets.club]\npython = "3.9"',
            f"[interpreters]\nclub = {json.dumps(choose(self.pythons))}\n",
        ]
        self.write("onesrc.toml", "\n".join(lines))

    def configure_contest(self):
        level = self.random.choice(["readable", "min", "packed"])
        keys = 'kind = "scored"\nentry = "main.py"\nchecker = "check.py"\ntime_ms = 60000\n'
        self.write(f"cases/{NAME}/contest.toml", f'{keys}target = "club"\nlevel = "{level}"\n')

    def spoil_dist(self):
        if (path := self.root / "dist" / NAME / "submission.py").exists():
            self.write(path, path.read_text() + "print(0)\n")

    def any(self):
        edits = [self.edit_main, self.remove_module, self.edit_input, self.spoil_dist]
        edits += [self.configure_contest, *[self.put_module, self.configure_workspace] * 2]
        self.random.choice(edits)()


def onesrc(root, *words):
    with chdir(root):
        done = CliRunner().invoke(main, [*map(str, words)], catch_exceptions=False)
    assert done.exit_code in (0, 1) and "error" not in done.stderr, done.output
    return done.stdout


def answer(root, command):
    """What a command concludes, and the bundle that it leaves."""
    if command == "test":
        (report,) = json.loads(onesrc(root, "test", NAME, "--json"))["contests"]
        said = [(case["verdict"], case["score"]) for case in report["cases"]]
    elif command == "arena":
        run = json.loads(onesrc(root, "arena", NAME, "main", "--seeds", "0-1", "-j", 1, "--json"))
        results = map(json.loads, onesrc(root, "runs", "--run", run["run"], "--jsonl").splitlines())
        said = [(each["seed"], each["verdicts"], each["scores"]) for each in results]
    else:
        said = onesrc(root, "bundle", NAME)
    return said, (root / "dist" / NAME / "submission.py").read_text()


@pytest.mark.parametrize("seed", range(int(os.environ.get("FRESHNESS_SEEDS", 2))))
def test_every_answer_is_that_of_a_fresh_copy(tmp_path, seed):
    if not (pypy := shutil.which("pypy3")):
        pytest.skip("pypy3 is not installed")
    edits = Edits(root := tmp_path / "used", seed, [sys.executable, pypy])
    answer(root, "bundle")
    for step in range(STEPS):
        edits.any()
        ours = shutil.ignore_patterns(".onesrc", "dist", "__pycache__")
        fresh = shutil.copytree(root, tmp_path / f"fresh-{step}", ignore=ours)
        command = edits.random.choice(["bundle", "test", "arena", "arena"])
        expected = answer(fresh, command)
        assert answer(root, command) == expected, (command, edits.log)
        assert (root / "dist/submission.py").read_text() == expected[1], edits.log


def test_the_upload_follows_its_own_contest_only(toys):
    for name in "A+B", "A B":
        toys.write(f"cases/{name}/contest.toml", 'entry = "main.py"\n')
        toys.write(f"cases/{name}/main.py", f"print({name!r})\n")
        toys.run("bundle", name)
    toys.run("snapshot", "A+B", "v1")
    assert "print('A B')" in (toys.root / "dist/submission.py").read_text()


def test_check_reads_the_body(toys):
    toys.run("bundle", "echo")
    toys.run("bundle", "echo", "--check")
    path = toys.root / "dist/echo/submission.py"
    path.write_text(path.read_text().replace("+1", "+2"))
    assert "out of date" in toys.run("bundle", "echo", "--check", status=1).stderr


def test_the_upload_is_checked_and_follows_even_if_a_later_contest_fails(toys):
    for name, text in ("a", "print(1)\n"), ("b", "print(\n"):
        toys.write(f"cases/{name}/contest.toml", 'entry = "main.py"\n')
        toys.write(f"cases/{name}/main.py", text)
    toys.run("bundle", "a")
    upload = toys.root / "dist/submission.py"
    upload.write_text(upload.read_text().replace("print(1)", "print(5)"))
    assert "out of date" in toys.run("bundle", "a", "--check", status=1).stderr
    toys.write("cases/a/main.py", "print(2)\n")
    toys.run("bundle", "a", "b", status=1)
    assert "print(2)" in upload.read_text()
