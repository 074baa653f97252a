"""What `test` shows of a case, and when it offers the bundle."""

import json
import sys

import pytest
from competitor import DOUBLE, Clipboard, doubling, onesrc, save

from onesrc.testing.excerpts import BRIEF, excerpt, stderr_excerpt

MAIN = "src/solutions/a/main.py"


@pytest.fixture
def root(tmp_path):
    save(tmp_path, {"onesrc.toml": ""} | doubling("a"))
    return tmp_path


def test_a_failure_is_shown_whole_and_a_pass_only_when_asked(root):
    save(root, {MAIN: "import sys\nprint('note', file=sys.stderr)\nprint(int(input()) + 2)"})
    save(root, {"cases/a/2.in": "3", "cases/a/2.out": "6"})
    said = " ".join(onesrc(root, "test", status=1).stdout.split())
    assert "input: 3 expected: 6 output: 5 stderr: note" in said
    assert "input: 2" not in said and "upload" not in said and "unbundled" not in said
    said = " ".join(onesrc(root, "test", "-v", "--case", "1").stdout.split())
    assert "input: 2 expected: 4 output: 4 stderr: note" in said


def test_a_long_text_keeps_its_ends_and_the_line_at_fault():
    lines = excerpt("".join(f"{number}\n" for number in range(1, 1001)), BRIEF, focus=500)
    assert lines[11:14] == ["12", "... 485 lines left out", "498"]
    assert "500" in lines and lines[-1] == "1000" and len(lines) == 22
    (line,) = excerpt("a" + "-" * 10**6 + "z", BRIEF)
    assert (line[0], line[-1]) == ("a", "z") and len(line) <= BRIEF.columns
    assert excerpt("", BRIEF) == [] and excerpt("\n", BRIEF) == [""]
    crash = "log\n" * 999 + "Traceback (most recent call last):\n" + "  frame\n" * 20 + "Error"
    assert stderr_excerpt(crash, BRIEF).count("  frame") == 20


@pytest.mark.skipif(sys.platform != "linux", reason="the clipboard's stand-in is an xclip")
def test_a_case_that_nothing_checked_is_shown_and_is_no_pass(root, run_onesrc):
    clipboard = Clipboard(root)
    save(root, {"cases/a/mine.in": "21", "cases/a/stray.out": "1"})
    done = run_onesrc(root, "test", "--case", "mine", "--copy", env=clipboard.env)
    assert "output:\n      42\n" in done.stdout and "0 of 1 passed (1 not checked)" in done.stdout
    assert "no case was checked" in done.stderr and "stray.out" in done.stderr
    assert clipboard.text() is None and "upload" not in done.stdout
    (report,) = json.loads(onesrc(root, "test", "--json").stdout)["contests"]
    assert (report["unchecked"], report["upload"]) == (1, str(root / "dist/a/submission.py"))


def test_a_pass_ends_with_the_file_and_warns_of_another_in_its_place(root):
    save(root, doubling("other"))
    onesrc(root, "bundle", "other")
    done = onesrc(root, "test", "a", "--target", "codingame")
    assert done.stdout.splitlines()[-1].startswith("upload dist/a/submission.py (codingame, ")
    assert "dist/submission.py holds other, not a" in done.stderr
    done = onesrc(root, "test", "other")
    assert "(local, " in done.stdout and "holds" not in done.stderr


def test_no_lint(root):
    save(root, {MAIN: DOUBLE + "if not input:\n    print(missing)\n"})
    assert "F821" in onesrc(root, "test", status=1).stderr
    onesrc(root, "test", "--no-lint")


def test_a_bundle_that_differs_from_its_source_is_given_a_level_that_passes(root, monkeypatch):
    from onesrc.bundle import build

    def miscompile(options, lint="skip", real=build.build):
        bundle = real(options, lint)
        if options.level != "readable":
            object.__setattr__(bundle, "text", bundle.text.replace("2*", "3*"))
        return bundle

    monkeypatch.setattr(build, "build", miscompile)
    said = onesrc(root, "test", status=1).stdout
    assert "1 passes when the source runs unbundled" in said and "onesrc's fault" in said
    assert 'put `level = "readable"` in cases/a/contest.toml' in said


def test_a_solution_that_varies_is_told_so(root):
    marker = str(root / "has-run")
    once = f"import os\nprint(4 if os.path.exists({marker!r}) else 5)\nopen({marker!r}, 'w')"
    save(root, {MAIN: once})
    (report,) = json.loads(onesrc(root, "test", "--json", status=1).stdout)["contests"]
    assert report["source_passes"] == {"case": "1", "varies": True, "level": None}


def test_many_slow_failures_are_not_all_run_twice(root):
    log = root / "runs"
    slow = f"import time\nprint(file=open({str(log)!r}, 'a'), flush=True)\ntime.sleep(0.5)"
    save(
        root, {MAIN: slow} | {f"cases/a/{n}.{end}": "1" for n in range(6) for end in ("in", "out")}
    )
    onesrc(root, "test", status=1)
    assert 6 < log.read_text().count("\n") < 12
