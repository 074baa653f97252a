"""The manual's commands and examples are run, and its links lead somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from onesrc.workspace import find_workspace

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"(?:`([^`\n]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)
FAILING_ON_PURPOSE = ("onesrc stress", "grep -c")


def as_pattern(shown):
    """Any time or size matches any other, and ... matches anything."""
    pattern = re.escape(" ".join(shown.split())).replace(r"\.\.\.", ".*")
    return re.sub(r"\d+(?:(?:\\\.|,)\d+)*(?=\\ (?:ms|MiB|of))", r"[\\d.,]+", pattern)


def test_the_tutorial(tmp_path):
    env = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for file, language, text in BLOCK.findall((ROOT / "docs/tutorial.md").read_text()):
        if language != "console":
            (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / file).write_text(text)
            continue
        for exchange in re.split(r"(?m)^\$ ", text)[1:]:
            command, *shown = exchange.splitlines()
            done = subprocess.run(
                command, shell=True, cwd=tmp_path, env=env, capture_output=True, text=True
            )
            said = done.stdout + done.stderr
            assert done.returncode == int(command.startswith(FAILING_ON_PURPOSE)), said
            for line in shown:
                assert re.search(as_pattern(line), " ".join(said.split())), f"{command}\n{said}"
    assert (tmp_path / "worst.html").is_file()
    assert "Fenwick" in (tmp_path / "dist/pairs/submission.py").read_text()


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
