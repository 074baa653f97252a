import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from onesrc.judge import Case, Judge, Player
from onesrc.workspace import find_workspace

ROOT = Path(__file__).parents[2]
MARKUP = "</script><img src=x onerror=document.title='run'><!--<script> $data &amp;"

CIRCLING_RIDER = f"""
import sys
for turn, move in enumerate(["UP", "UP", "LEFT", "DOWN", "RIGHT"], 1):
    for _ in range(int(input().split()[0])):
        input()
    print(f"turn {{turn}} \\x1b[31m", {MARKUP!r}, file=sys.stderr, flush=True)
    print(move, flush=True)
"""
RUDE_RIDER = f"input(); print({MARKUP!r}, flush=True); input()"
WANDERING_PACS = f"""
import itertools
for _ in range(int(input().split()[1])):
    input()
for turn in itertools.count():
    input()
    pacs = [input().split() for _ in range(int(input()))]
    pellets = [input().split() for _ in range(int(input()))]
    x, y, _ = pellets[0] if pellets else (1, 1, 0)
    moves = [f"MOVE {{pac[0]}} {{x}} {{y}} " + {MARKUP!r} for pac in pacs if pac[1] == "1"]
    print("|".join(moves) if turn < 30 else "resign", flush=True)
"""


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="session")
def records():
    """A record of each contest, made by real processes."""
    workspace = find_workspace(ROOT)

    def python(code, name="bot"):
        return Player.command([sys.executable, "-I", "-S", "-c", code], name)

    def judge(name):
        judge = Judge.of(workspace.contest(name))
        return judge, replace(judge.limits, time_ms=60_000, first_ms=60_000, turn_ms=60_000)

    def play(name, players, seed):
        game, limits = judge(name)
        return game.play(players, seed, [limits] * len(players))

    (snake, snake_limits), (ahc063, ahc063_limits) = judge("snake"), judge("ahc063")
    maze = Case("43", (ROOT / "cases/snake/43.in").read_text())
    riders = [python(CIRCLING_RIDER), python(RUDE_RIDER, MARKUP), python(CIRCLING_RIDER)]
    return {
        "snake": snake.run_case(python("print(68)"), maze, snake_limits),
        "ahc063": ahc063.run_seed(python("print(*'DDDRUUUUUUURDDDDDDD')"), 0, ahc063_limits),
        "tron": play("tron", riders, 1),
        "pacman": play("pacman", [python(WANDERING_PACS)] * 2, 1),
    }


@pytest.fixture(scope="session")
def chromium():
    api = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
    path = next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
    )
    if path is None:
        pytest.skip("there is no browser on PATH; install Chromium to test the viewer")
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()
