"""What a competitor has around onesrc: an editor, a clipboard, a browser and a second terminal."""

import http.client
import json
import os
import queue
import re
import subprocess
import sys
import textwrap
import threading
from contextlib import chdir

from click.testing import CliRunner

from onesrc.cli import main

DOUBLE = "print(2 * int(input()))\n"


def save(folder, files):
    """Write each file whole, as an editor does, so that a watcher never sees half of it."""
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(".draft")
        draft.write_text(textwrap.dedent(text), encoding="utf-8")
        draft.replace(path)


def doubling(name, folder=None, settings=""):
    """The files of a contest that passes its one case."""
    script = f"{folder or f'src/solutions/{name}'}/main.py"
    return {
        script: DOUBLE,
        f"cases/{name}/1.in": "2\n",
        f"cases/{name}/1.out": "4\n",
        f"cases/{name}/contest.toml": f'entry = "{script}"\ntime_ms = 20000\n{settings}',
    }


def onesrc(folder, *arguments, status=0, env=None):
    """Run a command in this process, which saves its start-up. Solutions still run for real."""
    with chdir(folder):
        done = CliRunner().invoke(main, list(map(str, arguments)), env=env, catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done


class Clipboard:
    """An `xclip` that writes to a file. Give `env` to the command."""

    def __init__(self, folder):
        self.file = folder / "clipboard.txt"
        save(folder, {"xclip": f"#!/bin/sh\ncat > '{self.file}'\n"})
        (folder / "xclip").chmod(0o755)
        path = f"{folder}{os.pathsep}{os.environ['PATH']}"
        self.env = {"PATH": path, "DISPLAY": ":stand-in", "WAYLAND_DISPLAY": ""}

    def text(self):
        return self.file.read_text() if self.file.exists() else None


class Terminal:
    """A command that keeps running. Its stdout and stderr are read together."""

    def __init__(self, folder, *arguments, env=None):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "onesrc", *arguments],
            cwd=folder,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self._lines = queue.Queue()
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def _read(self):
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put(None)

    def until(self, words=None):
        """What it prints through the next line with these words, or else to its end."""
        text = ""
        while (line := self._lines.get(timeout=60)) is not None:
            text += line
            if words and words in line:
                return text
        assert words is None, text
        return text

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self._reader.join()
        self.process.communicate()


def send_round(folder, round_name, samples, interactive=""):
    """Start `listen`, and post it a round as Competitive Companion does. Return what it says."""
    with Terminal(folder, "listen", "--once", "--port", "0") as listener:
        port = int(re.search(r"127\.0\.0\.1:(\d+)", listener.until("Listening"))[1])
        for letter, pairs in samples.items():
            page = {
                "name": f"{letter.upper()} - Problem",
                "group": f"AtCoder - {round_name}",
                "url": f"https://atcoder.jp/contests/{round_name}/tasks/{round_name}_{letter}",
                "interactive": letter in interactive,
                "memoryLimit": 1024,
                "timeLimit": 2000,
                "tests": [{"input": given, "output": wanted} for given, wanted in pairs],
                "batch": {"id": round_name, "size": len(samples)},
            }
            connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
            connection.request("POST", "/", json.dumps(page), {"Content-Type": "application/json"})
            with connection.getresponse() as response:
                assert response.status == 200
        said = listener.until()
        assert listener.process.wait() == 0, said
        return said
