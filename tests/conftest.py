import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

# On a busy machine, BLAS threads that wait for each other make small products far slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Property tests draw the same examples on every run, and a busy machine cannot fail them.
settings.register_profile(
    "onesrc",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("onesrc")

# What `@pytest.mark.needs` may name: whether this system has it, and why a test is skipped if not.
_NEEDS = {
    "sh": (os.name == "posix", "its players or tools are sh scripts or POSIX programs"),
    "signals": (os.name == "posix", "it uses POSIX signals or fork"),
    "files": (os.name == "posix", "it uses POSIX links, permissions or paths"),
    "linux": (sys.platform == "linux", "it uses /proc or Linux's CPU affinity"),
}


def pytest_collection_modifyitems(items):
    for item in items:
        for mark in item.iter_markers("needs"):
            is_here, reason = _NEEDS[mark.args[0]]
            if not is_here:
                item.add_marker(pytest.mark.skip(reason=reason))


@pytest.fixture(scope="session", autouse=True)
def private_cache_folder(tmp_path_factory):
    """Keep the tests out of the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        name = "WIN_PD_OVERRIDE_LOCAL_APPDATA" if os.name == "nt" else "XDG_CACHE_HOME"
        patch.setenv(name, str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def run_python():
    """Run Python in a folder, and check its exit status."""

    def run(folder, *arguments, status=0, env=None):
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=folder,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def run_onesrc(run_python):
    """Run the real command in a folder. Whatever it is given, it must not end in a traceback."""

    def run(folder, *arguments, status=0, env=None):
        done = run_python(folder, "-m", "onesrc", *arguments, status=status, env=env)
        assert "onesrc/cli/" not in done.stderr, done.stderr
        return done

    return run


def _judges_python(target):
    variable = f"ONESRC_TEST_PYTHON_{target.upper()}"
    if not os.environ.get(variable):
        pytest.skip(f"{variable} does not name {target}'s Python; .ci/run shows how to get it")
    return os.environ[variable]


@pytest.fixture(scope="session")
def atcoder_python():
    """CPython 3.13.7, with numpy and numba."""
    return _judges_python("atcoder")


@pytest.fixture(scope="session")
def codingame_python():
    """CPython 3.11.5, with numpy."""
    return _judges_python("codingame")


class WindowsPython(NamedTuple):
    command: list[str]
    environment: dict[str, str]  # Whole. onesrc is not installed there: add to PYTHONPATH.


@pytest.fixture(scope="session")
def windows_python():
    """Windows CPython under Wine, with onesrc's dependencies and pytest."""
    python = os.environ.get("ONESRC_TEST_PYTHON_WINDOWS")
    if not python or not shutil.which("wine"):
        pytest.skip("this needs wine and ONESRC_TEST_PYTHON_WINDOWS; .ci/run shows how to get them")
    environment = {
        "WINEPREFIX": str(Path(python).parent.with_name("wineprefix")),
        **{name: value for name, value in os.environ.items() if not name.startswith("PYTHON")},
        "LC_ALL": "C.UTF-8",  # Wine reads file names by it.
        "WINEDEBUG": "-all",
        # No installers or debugger. Wine 8 crashes in the WMI query of `platform.uname`, and numpy
        # needs more of the C library than Wine's has, so Python's own copy is used.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,wbemprox=;ucrtbase=n,b",
    }
    wine = [*_without_random_addresses(), "wine"]
    # Wine 8 claims to be Windows 7. Python then loses a pipe's empty messages, and a pool can hang.
    silent = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    subprocess.run([*wine, "winecfg", "-v", "win10"], env=environment, check=True, **silent)
    # Wine starts its services anew for each program, unless another is running. They keep that
    # program's streams open while any worker uses Wine, so no test may be the first.
    waiting = "import sys; print(sys.getwindowsversion().major); sys.stdin.read()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*wine, python, "-uc", waiting], env=environment, **pipes) as keeper:
        assert keeper.stdout.readline().strip() == b"10"
        yield WindowsPython([*wine, python], environment)


def _without_random_addresses():
    """Linux may put a heap on a page that Wine needs, and then that program fails to start."""
    launcher = ["setarch", "--addr-no-randomize"]
    is_allowed = subprocess.run([*launcher, "true"], capture_output=True).returncode == 0
    return launcher if is_allowed else []  # A container may forbid it.
