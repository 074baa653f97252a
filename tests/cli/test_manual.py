"""The manual's commands and examples are run, and its links lead somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from competitor import Clipboard, Terminal, save, send_round

from onesrc.workspace import find_workspace

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"(?:`([^`\n]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)
ROUND = {
    "a": [("3 4\n", "4\n"), ("9 10\n", "10\n")],
    "b": [("1 1 2\n", "1.3333333\n")],
    "c": [("4\n3 1 4 2\n", "3\n")],
}


def as_pattern(shown):
    """Any time or size matches any other, and ... matches anything."""
    pattern = re.escape(" ".join(shown.split())).replace(r"\.\.\.", ".*")
    return re.sub(r"\d+(?:(?:\\\.|,)\d+)*(?=\\ (?:ms|MiB|of))", r"[\\d.,]+", pattern)


def typed(command, folder, env):
    """Run one of the tutorial's commands. Return what it says, and its exit status."""
    if command == "onesrc listen --once":
        return send_round(folder, "abc400", ROUND), 0
    if "--watch" in command:
        with Terminal(folder, *command.split()[1:], env=env) as watch:
            return watch.until("watching"), 0
    done = subprocess.run(command, shell=True, cwd=folder, env=env, capture_output=True, text=True)
    return done.stdout + done.stderr, done.returncode


@pytest.mark.skipif(sys.platform != "linux", reason="the clipboard's stand-in is an xclip")
def test_the_tutorial(tmp_path, tmp_path_factory):
    env = os.environ | Clipboard(tmp_path_factory.mktemp("bin")).env
    env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"
    for file, language, text in BLOCK.findall((ROOT / "docs/tutorial.md").read_text()):
        if language != "console":
            save(tmp_path, {file: text})
            continue
        for exchange in re.split(r"(?m)^\$ ", text)[1:]:
            command, *shown = exchange.splitlines()
            said, status = typed(command, tmp_path, env)
            assert status == any(line.startswith(("WA", "hint:")) for line in shown), said
            for line in shown:
                assert re.search(as_pattern(line), " ".join(said.split())), f"{command}\n{said}"
    assert (tmp_path / "worst.html").is_file()
    bundle = (tmp_path / "dist/abc400_c/submission.py").read_text()
    assert "class " in bundle and bundle.count("def ") == 3  # Not from_list.


def test_the_configuration_examples_load(tmp_path, monkeypatch):
    blocks = BLOCK.findall((ROOT / "docs/configuration.md").read_text())
    shared, personal, contest = [text for _, language, text in blocks if language == "toml"]
    monkeypatch.setenv("HOME", str(tmp_path))
    for folder in "contest-library", "cases/bot":
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "onesrc.toml").write_text(shared)
    (tmp_path / "onesrc.local.toml").write_text(personal)
    (tmp_path / "cases/bot/contest.toml").write_text(contest)
    workspace = find_workspace(tmp_path)
    assert workspace.libraries == (tmp_path / "contest-library",)
    assert workspace.targets["school"].size_limit == 50_000
    assert workspace.contest("bot").settings == {"league": 3}


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda page: page.name
)
def test_links(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text())
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        linked = page.parent / path if path else page
        assert linked.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", linked.read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
