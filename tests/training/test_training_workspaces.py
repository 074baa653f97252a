"""The workspaces in which the solutions' parameters are fitted."""

import json
import shutil
from pathlib import Path

import pytest

from onesrc.bundle.build import analyse
from onesrc.bundle.dist import contest_options
from onesrc.bundle.tunables import find_parameters
from onesrc.workspace import find_workspace

ROOT = Path(__file__).parents[2]


def parameters(folder, contest):
    workspace = find_workspace(folder)
    return find_parameters(analyse(contest_options(workspace, workspace.contest(contest))))


@pytest.mark.parametrize(("contest", "owner"), [("pacman", "bot"), ("ahc063", "solver")])
def test_it_searches_the_shipped_parameters(contest, owner):
    shipped = parameters(ROOT, contest)
    assert parameters(ROOT / "training" / contest, contest) == shipped
    page = (ROOT / f"docs/solutions/{contest}.md").read_text("utf-8")
    assert f"The {owner}'s {len(shipped)} " in page


@pytest.mark.long
@pytest.mark.parametrize(("contest", "settings"), [("pacman", "--set league=2"), ("ahc063", "")])
def test_a_short_search_plays_to_the_end(tmp_path, run_onesrc, contest, settings):
    for folder in f"training/{contest}", "src/solutions":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns(".onesrc"))
    options = f"--method spsa --trials 1 --batch 1 --seeds 1 --confirm 6 {settings} --json"
    done = run_onesrc(tmp_path / "training" / contest, "tune", contest, *options.split())
    present, step = json.loads(done.stdout)["trials"]
    assert step["seeds"] == 1
    assert step["values"].keys() == present["values"].keys()
    assert (step["values"] != present["values"]) == bool(step["gain"])
