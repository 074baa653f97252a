"""The worked example in docs/architecture.md is what the bundler does."""

import re
from pathlib import Path

from bundling import bundle_of, run_alone, run_script, write_project

PAGE = Path(__file__).parents[2] / "docs" / "architecture.md"
BLOCK = re.compile(r"(?:`([^`\n]+)`:\n\n)?```(?:python|text)\n(.*?)```", re.DOTALL)


def test_the_example_of_shaking(tmp_path):
    *files, (_, shown) = BLOCK.findall(PAGE.read_text("utf-8"))
    entry = write_project(tmp_path / "src", dict(files))
    bundle = bundle_of(entry, "compact")
    assert bundle.text.partition("\n")[2] == shown
    assert run_alone(bundle, tmp_path / "run").stdout == run_script(entry).stdout == "49\n"
