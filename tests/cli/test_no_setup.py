"""`test`, `run` and `bundle --copy` in the folders of oj and atcoder-cli."""

import json
import os
import sys
from pathlib import Path

import pytest
from competitor import DOUBLE, Clipboard, doubling, onesrc, save

from onesrc.workspace.loose import find_problem

SOLUTION = {
    "main.py": "from twice import twice\nprint(twice(input()))",
    "twice.py": "def twice(text):\n    return 2 * int(text)",
}


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(
    ("given", "wanted"),
    [("test/1.in", "test/1.out"), ("tests/1.in", "tests/1.out"), ("in/1.txt", "out/1.txt")],
)
def test_the_cases_beside_a_script_are_judged(tmp_path, given, wanted):
    save(tmp_path / "a", SOLUTION | {given: "2", wanted: "4", "wrong.py": "print(5)"})
    before = contents(tmp_path)
    said = onesrc(tmp_path / "a", "test", "--clock", "cpu").stdout
    assert "a: 1 of 1 passed" in said
    assert "2*int(" in Path(said.splitlines()[-1].split()[1]).read_text()
    assert "wrong: 0 of 1 passed" in onesrc(tmp_path, "test", "a/wrong.py", status=1).stdout
    assert contents(tmp_path) == before
    onesrc(tmp_path, "new", "a")
    assert "upload dist/a/" in onesrc(tmp_path, "test", "a", "--clock", "cpu").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="the clipboard's stand-in is an xclip")
def test_running_and_copying_write_nothing_there(tmp_path, run_onesrc):
    clipboard, folder = Clipboard(tmp_path), tmp_path / "abc400/a"
    save(folder, SOLUTION | {"tests/1.in": "21", "../contest.acc.json": "{}"})
    before = contents(folder.parent)
    assert run_onesrc(folder, "run", "--case", "1", "--source").stdout == "42\n"
    assert "atcoder, min" in run_onesrc(folder, "bundle", "--copy", env=clipboard.env).stdout
    assert clipboard.text().startswith("# onesrc abc400_a ")
    assert "-o OUT.py, or --copy" in onesrc(folder, "bundle", "main.py", status=2).stderr
    assert contents(folder.parent) == before


def test_the_target_comes_from_ojs_history(tmp_path, monkeypatch):
    folder = tmp_path / "問題"
    save(folder, {"solve.py": DOUBLE})
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.chdir(folder)
    assert find_problem(None).contest.target.name == "local"
    downloads = [
        (folder, "https://atcoder.jp/contests/abc1/tasks/abc1_a"),
        (folder, "https://codeforces.com/contest/1/problem/A"),
        (folder / "deeper", "https://atcoder.jp/contests/abc1/tasks/abc1_a"),
    ]
    lines = [json.dumps({"directory": str(place), "url": url}) for place, url in downloads]
    save(tmp_path, {"online-judge-tools/download-history.jsonl": os.linesep.join([*lines, "{"])})
    contest = find_problem(None).contest
    assert (contest.name, contest.target.name, contest.memory_mb) == ("solve", "codeforces", 256)


def test_such_a_folder_inside_a_workspace_has_its_libraries_and_not_its_default(tmp_path):
    settings = 'default = "old"\n[sites]\natcoder = "codingame"'
    save(
        tmp_path, {"onesrc.toml": settings, "src/twice.py": SOLUTION["twice.py"]} | doubling("old")
    )
    problem = {"main.py": SOLUTION["main.py"], "tests/1.in": "3", "tests/1.out": "6"}
    save(tmp_path / "abc400/b", problem | {"../contest.acc.json": "{}"})
    before = contents(tmp_path)
    for folder, *words in ("abc400/b",), ("abc400", "b"):
        said = onesrc(tmp_path / folder, "test", *words, "--clock", "cpu").stdout
        assert "abc400_b: 1 of 1 passed" in said and "(codingame, " in said
    assert contents(tmp_path) == before


@pytest.mark.parametrize("sign", ["contest.acc.json", "notes.txt"])
@pytest.mark.parametrize("around", [{}, {"onesrc.toml": ""} | doubling("x_b") | doubling("x_c")])
def test_a_letter_stays_in_the_round_that_the_user_stands_in(tmp_path, monkeypatch, sign, around):
    files = (sign, "a/main.py", "a/test/1.in", "b/main.py")
    save(tmp_path, around | {f"abc400/{name}": "" for name in files})
    monkeypatch.chdir(tmp_path / "abc400/a")
    assert find_problem("B").contest.entry == tmp_path / "abc400/b/main.py"
    assert "no problem 'c'; choose from a, b" in onesrc(".", "run", "c", status=2).stderr


def test_a_problem_with_no_samples_is_not_the_default_contest(tmp_path, monkeypatch):
    files = {"onesrc.toml": "", "abc400/contest.acc.json": "", "abc400/e/main.py": ""}
    save(tmp_path, files | doubling("old"))
    monkeypatch.chdir(tmp_path / "abc400/e")
    assert find_problem(None).contest.name == "abc400_e"


def test_a_contest_that_hides_this_rounds_letter_is_pointed_out(tmp_path):
    files = {"onesrc.toml": "", "abc401/contest.acc.json": "", "abc401/a/main.py": ""}
    save(tmp_path, files | doubling("a", "abc400/a") | {"abc400/contest.acc.json": ""})
    for command in "test", "bundle":
        assert "this round's problem, name ./a" in onesrc(tmp_path / "abc401", command, "a").stderr
    assert "warning" not in onesrc(tmp_path / "abc400", "test", "a").stderr


def test_a_contests_tools_are_no_problem_of_their_own(tmp_path, monkeypatch):
    tools = {"cases/a/tools/run.py": "", "cases/a/tools/in/0000.txt": ""}
    save(tmp_path, {"onesrc.toml": ""} | doubling("a") | doubling("b") | tools)
    monkeypatch.chdir(tmp_path / "cases/a/tools")
    assert find_problem(None).contest.name == "a"


def test_another_target_brings_its_memory_unless_the_contest_has_a_file(tmp_path, monkeypatch):
    save(tmp_path, {"onesrc.toml": "", "oj/main.py": ""} | doubling("a"))
    monkeypatch.chdir(tmp_path)
    problems = (find_problem(word).for_target("codeforces") for word in ("oj/main.py", "a"))
    assert [contest.memory_mb for _, contest in problems] == [256, 1024]


def test_a_second_script_gets_its_contests_cases_and_leaves_its_bundle(tmp_path):
    save(tmp_path, {"onesrc.toml": "", "src/solutions/a/brute.py": DOUBLE} | doubling("a"))
    assert "a_brute: 1 of 1" in onesrc(tmp_path, "test", "src/solutions/a/brute.py").stdout
    assert not (tmp_path / "dist").exists()


@pytest.mark.parametrize(
    ("files", "arguments", "words"),
    [
        ([], "test", "no main.py in this folder"),
        (["a.py", "b.py"], "run", "name the solution: a.py, b.py"),
        (["main.py"], "test mian.py", "did you mean 'main.py'"),
        (["main.py"], "test", "put NAME.in and NAME.out in test"),
        (["main.cpp"], "test main.cpp", "not a Python script"),
    ],
)
def test_what_is_missing_is_named(tmp_path, files, arguments, words):
    save(tmp_path, dict.fromkeys(files, ""))
    assert words in onesrc(tmp_path, *arguments.split(), status=2).stderr
