import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

from onesrc.cli import main

CONTESTS = {
    "echo": (
        'kind = "scored"\nscoring = "relative"\ntime_ms = 120000',
        "print(int(input()) + 1)\n",
    ),
    "high": ('kind = "game"', "while True:\n    input()\n    print(1, flush=True)\n"),
}


class Toys:
    """A workspace with a scored contest, `echo`, and a game, `high`."""

    def __init__(self, root):
        self.root = root
        self.started = []
        self.write("onesrc.toml", "version = 1\n")
        for name, (keys, source) in CONTESTS.items():
            toml = f'version = 1\nentry = "main.py"\nreferee = "{name}.py"\n{keys}\n'
            self.write(f"cases/{name}/contest.toml", toml)
            self.write(f"cases/{name}/main.py", source)
            shutil.copy(Path(__file__).with_name("fixtures") / f"{name}.py", root / "cases" / name)

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def shell(self, name, script):
        """A labelled player. Shell scripts start far quicker than Python."""
        return f"{name}=sh {self.write(f'{name}.sh', script).name}"

    def bidder(self, name, bid):
        return self.shell(name, f"while read seed round; do echo {bid}; done")

    def run(self, *arguments, status=0):
        """Run a command in this process, with one worker unless it says otherwise."""
        words = [*map(str, arguments)]
        if words[0] in ("arena", "tune") and not {"-j", "--cluster"} & {*words}:
            words += ["-j", "1"]
        done = CliRunner().invoke(main, words, catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done

    def json(self, *arguments):
        return json.loads(self.run(*arguments, "--json").stdout)

    def results(self, *arguments):
        return [*map(json.loads, self.run("runs", "--jsonl", *arguments).stdout.splitlines())]

    def start(self, module, *arguments, cwd=None):
        """Start a Python module as a process of its own, which ends with the test."""
        log = self.root / f"process-{len(self.started)}.log"
        with log.open("w") as file:
            command = [sys.executable, "-m", module, *map(str, arguments)]
            process = subprocess.Popen(command, cwd=cwd, stdout=file, stderr=file)
        process.log = log
        self.started.append(process)
        return process

    def wait_for(self, condition):
        deadline = time.monotonic() + 100
        while not condition():
            assert time.monotonic() < deadline, [each.log.read_text() for each in self.started]
            time.sleep(0.05)


@pytest.fixture
def toys(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    toys = Toys(tmp_path)
    yield toys
    for process in toys.started:
        process.kill()
        process.wait()
