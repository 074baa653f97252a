import json
import os
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from onesrc.errors import InputError
from onesrc.workspace import find_workspace
from onesrc.workspace.interpreters import find_interpreter
from onesrc.workspace.targets import LOCAL, Target

FUTURE = Target("future-judge", "cpython", (3, 90))


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Put on an empty PATH a program that answers as a Python would, and logs its runs."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PYENV_ROOT", str(tmp_path / "pyenv"))

    def install(name, minor, packages=(), status=0):
        path = tmp_path / name
        site = tmp_path / f"site{minor}"
        for folder in path.parent, site, *(site / package for package in packages):
            folder.mkdir(parents=True, exist_ok=True)
        kind = "pypy" if "pypy" in path.name else "cpython"
        answer = json.dumps([str(path), kind, [3, minor], [str(site)]])
        path.write_text(f"#!/bin/sh\necho >>'{tmp_path}/runs'\necho '{answer}'\nexit {status}\n")
        path.chmod(0o755)
        return path

    return install


def test_local_is_the_running_python():
    found = find_interpreter(LOCAL)
    assert (found.path, found.exact, found.note) == (Path(sys.executable), True, None)


def test_the_exact_version_is_found_and_run_only_once(install, tmp_path):
    path = install("python3.90", 90)
    for _ in range(2):
        found = find_interpreter(FUTURE)
        assert (found.path, found.exact) == (path, True)
    assert (tmp_path / "runs").read_text() == "\n"


def test_a_replaced_program_is_asked_again(install):
    install("python3", 90)
    assert find_interpreter(FUTURE).exact
    install("python3", 100)
    assert find_interpreter(FUTURE).version == (3, 100)


def test_a_program_that_does_not_run_is_passed_over_for_pyenvs(install):
    install("python3.90", 90, status=127)
    path = install("pyenv/versions/3.90.1/bin/python3", 90)
    assert find_interpreter(FUTURE).path == path


def test_the_stand_in_is_the_nearest_newer_one_and_says_so(install):
    for minor in 89, 92, 95:
        install(f"python3.{minor}", minor)
    found = find_interpreter(FUTURE)
    assert (found.version, found.exact) == ((3, 92), False)
    assert "runs CPython 3.90; using CPython 3.92" in found.note
    assert "ONESRC_PYTHON_FUTURE_JUDGE" in found.note


def test_an_older_pypy_stands_in_before_cpython(install):
    path = install("pypy3", 9)
    assert find_interpreter(replace(FUTURE, implementation="pypy")).path == path


def test_an_interpreter_without_the_needed_package_is_passed_over(install):
    install("python3.90", 90)
    path = install("python3.91", 91, packages=["rare_package"])
    assert find_interpreter(FUTURE, needs=["rare_package"]).path == path


def test_the_environment_overrides_the_workspace(install, tmp_path, monkeypatch):
    configured = install("judges/python", 13)
    (tmp_path / "onesrc.toml").write_text('[interpreters]\natcoder = "judges/python"')
    workspace = find_workspace(tmp_path)
    monkeypatch.delenv("ONESRC_PYTHON_ATCODER", raising=False)
    assert find_interpreter(workspace.targets["atcoder"], workspace).path == configured
    monkeypatch.setenv("ONESRC_PYTHON_ATCODER", sys.executable)
    found = find_interpreter(workspace.targets["atcoder"], workspace)
    assert (found.path, found.version) == (Path(sys.executable), sys.version_info[:2])
    assert found.provides("numpy") and not found.provides("rare_package")


def test_a_configured_interpreter_that_does_not_run_is_an_error(monkeypatch):
    monkeypatch.setenv("ONESRC_PYTHON_FUTURE_JUDGE", os.devnull)
    with pytest.raises(InputError, match="does not run as Python 3"):
        find_interpreter(FUTURE)
