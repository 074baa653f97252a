"""`bundle`, `lint` and `trace`, as real commands."""

import json
import os
import subprocess
import sys

import pytest
from bundling import run_script, write_project

from onesrc.bundle.build import analyse
from onesrc.bundle.dist import contest_options, current_bundle
from onesrc.bundle.tunables import Parameter, find_parameters, write_parameters
from onesrc.workspace import find_workspace

WORKSPACE = {
    "onesrc.toml": 'default = "sum"\n[targets.tiny]\nlike = "local"\nsize_limit = 60\n',
    "ruff.toml": 'lint.select = ["F"]\n',
    "cases/sum/contest.toml": 'version = 1\nentry = "src/sum_main.py"\n',
    "cases/sum/1.in": "1 2\n",
    "cases/sum/1.out": "3\n",
    "cases/echo/contest.toml": 'version = 1\nentry = "src/echo_main.py"\n',
    "src/sum_main.py": "from adding import add\n\nprint(add(*map(int, input().split())))\n",
    "src/adding.py": "def add(a, b):\n    return a + b\n",
    "src/echo_main.py": "print(input())\n",
}


@pytest.fixture
def root(tmp_path):
    write_project(tmp_path, WORKSPACE)
    return tmp_path


def test_contests_go_to_dist_and_the_last_is_copied(root, run_onesrc):
    upload = root / "dist" / "submission.py"
    assert "bytes" in run_onesrc(root / "src", "bundle", "sum", "echo").stdout
    assert upload.read_text() == (root / "dist/echo/submission.py").read_text()
    run_onesrc(root, "bundle")
    assert upload.read_text().startswith("# onesrc sum ")
    run_onesrc(root, "bundle", "--check", "sum", "echo")
    (root / "src/adding.py").write_text("def add(a, b):\n    return b + a\n")
    assert "dist/sum/submission.py" in run_onesrc(root, "bundle", "--check", status=1).stderr


def test_findings_stop_a_contest_and_leave_its_bundle(root, run_onesrc):
    run_onesrc(root, "bundle")
    before = (root / "dist/sum/submission.py").read_text()
    (root / "src/adding.py").write_text("def add(a, b):\n    c = 1\n    return a - b\n")
    assert "adding.py:2:5" in run_onesrc(root, "bundle", status=1).stderr
    assert json.loads(run_onesrc(root, "lint", "--json", status=1).stdout)[0]["code"] == "F841"
    assert (
        "limit of 60"
        in run_onesrc(root, "bundle", "--no-lint", "--target", "tiny", status=1).stderr
    )
    assert (root / "dist/sum/submission.py").read_text() == before
    assert "F841" in run_onesrc(root, "bundle", "src/sum_main.py", "-o", "lone.py").stderr
    run_onesrc(root, "bundle", "--no-lint")
    assert (root / "dist/sum/submission.py").read_text() != before


def test_a_source_is_never_overwritten(root, run_onesrc):
    run_onesrc(root, "bundle", "src/sum_main.py", "-o", "src/adding.py", status=2)
    assert (root / "src/adding.py").read_text() == WORKSPACE["src/adding.py"]


def test_the_same_sources_give_the_same_bytes(tmp_path, run_onesrc):
    texts = []
    for seed, encoding, newline in (
        (1, "utf-8", "\n"),
        (2, "utf-8-sig", "\r\n"),
        (3, "utf-16", "\r\n"),
    ):
        files = {
            "main.py": "import a\nimport b\nprint(a.f(), b.f(), b)\n",
            "a.py": "x, y, z = 'é', 2, 3\ndef f(): return x, y, z\n",
            "b.py": "from a import *\nu = v = w = 1\n",
        }
        folder = tmp_path / f"課題 {seed}"
        write_project(
            folder,
            {name: text.replace("\n", newline).encode(encoding) for name, text in files.items()},
        )
        run_onesrc(folder, "bundle", "main.py", "-o", "out.py", env={"PYTHONHASHSEED": str(seed)})
        texts.append((folder / "out.py").read_bytes())
    assert len(set(texts)) == 1


def test_the_report_gives_sizes_and_reasons(root, run_onesrc):
    assert "add: used by src/sum_main.py:3:1" in run_onesrc(root, "bundle", "--report").stdout
    (result,) = json.loads(run_onesrc(root, "bundle", "--report", "--json").stdout)
    assert sum(result["bytes"].values()) == result["size"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a clipboard")
def test_copy_says_when_there_is_no_clipboard(root, run_onesrc):
    done = run_onesrc(
        root, "bundle", "--copy", env={"PATH": "", "DISPLAY": "", "WAYLAND_DISPLAY": ""}
    )
    assert "no clipboard" in done.stderr


def test_an_old_bundle_is_traced_with_its_own_map(tmp_path, run_onesrc):
    def trace(*arguments):
        command = [sys.executable, "-m", "onesrc", "trace", *arguments]
        return subprocess.run(command, cwd=tmp_path, input=crash, capture_output=True, text=True)

    write_project(tmp_path, {"main.py": "def old_name(n):\n    return 1 // n\nold_name(0)\n"})
    run_onesrc(tmp_path, "bundle", "main.py", "-o", "old.py")
    crash = run_script(tmp_path / "old.py").stderr
    assert 'File "main.py", line 2, in old_name\n    return 1 // n' in trace().stdout
    write_project(tmp_path, {"main.py": "print('rewritten')\n"})
    run_onesrc(tmp_path, "bundle", "main.py", "-o", "new.py")
    assert trace().returncode == 1
    assert "return 1 // n" in trace("--bundle", "old.py").stdout


def test_a_stale_bundle_is_rebuilt_and_a_fresh_one_is_not(root):
    workspace = find_workspace(root)
    path = current_bundle(workspace, workspace.contest("sum")).path
    os.utime(path, (0, 0))
    assert current_bundle(workspace, workspace.contest("sum")).path.stat().st_mtime == 0
    (root / "src/adding.py").write_text("def add(a, b):\n    return a * b\n")
    assert (
        run_script(current_bundle(workspace, workspace.contest("sum")).path, b"4 5").stdout
        == "20\n"
    )


def test_a_chosen_level_holds_until_the_contest_changes(root, run_onesrc):
    os.utime(root / "cases/sum/contest.toml", (0, 0))
    run_onesrc(root, "bundle", "--level", "readable")
    workspace = find_workspace(root)
    assert "def add(a, b):" in current_bundle(workspace, workspace.contest()).path.read_text()
    (root / "cases/sum/contest.toml").write_text('entry = "src/sum_main.py"\nlevel = "compact"\n')
    assert "def add(a,b):" in current_bundle(workspace, workspace.contest()).path.read_text()


@pytest.mark.parametrize(
    ("opening", "encoding"),
    [
        *((mark, f"utf-{bits}") for mark in ("", "\ufeff") for bits in ("8", "16-le", "16-be")),
        ("\ufeff", "utf-32-le"),
        ("\ufeff", "utf-32-be"),
        ("\ufeff# coding: shift_jis\r\n", "utf-8"),
        ("# 蛇\r\n# coding: shift_jis\r\n", "shift_jis"),
    ],
)
def test_parameters_are_written_back_in_place(root, opening, encoding):
    source = opening + (
        "from gridbits import tunable; 値 = 1; K = tunable(%s, 0.1, 9, log=True)  # 蛇\r\n"
        "UNUSED = tunable(1, 0, 2)\r\ndef add(a, b): return K\r\n"
    )
    (root / "src/adding.py").write_bytes((source % "2").encode(encoding))
    workspace = find_workspace(root)
    options = contest_options(workspace, workspace.contest())
    assert find_parameters(analyse(options)) == [Parameter("adding.K", 2.0, 0.1, 9.0, True)]
    write_parameters(options, {"adding.K": 0.25})
    assert (root / "src/adding.py").read_bytes() == (source % "0.25").encode(encoding)


def test_watch_rebuilds_and_retests_on_save(root):
    def until_watching():
        return "".join(
            iter(lambda: "" if "watching" in (line := process.stdout.readline()) else line, "")
        )

    command = [sys.executable, "-u", "-m", "onesrc", "bundle", "--watch"]
    with subprocess.Popen(
        command, cwd=root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            assert "AC" in until_watching()
            for text, expected in (
                ("def add(a, b:\n", "syntax error"),
                ("def add(a, b):\n    return 0\n", "WA"),
            ):
                (root / "draft").write_text(text)
                (root / "draft").replace(root / "src/adding.py")
                assert any(expected in until_watching() for _ in range(3))
        finally:
            process.kill()
