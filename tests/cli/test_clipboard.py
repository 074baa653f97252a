"""`--copy` with clipboard programs that behave as the real ones do."""

import os
import signal
import sys

import pytest
from competitor import Clipboard, doubling, save

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these programs are Linux's")


def install(folder, programs, script):
    for name in programs:
        save(folder, {name: f"#!/bin/sh\n{script}\n"})
        (folder / name).chmod(0o755)


@pytest.mark.parametrize(
    ("command", "programs"), [("test", ["xclip"]), ("bundle", ["wl-copy", "wl-paste"])]
)
def test_a_copy_that_failed_is_not_reported(tmp_path, run_onesrc, command, programs):
    env = Clipboard(tmp_path).env | {"WAYLAND_DISPLAY": "stand-in" * ("wl-copy" in programs)}
    install(tmp_path, programs, "echo 'no display' >&2; exit 1")
    save(tmp_path, {"onesrc.toml": ""} | doubling("a"))
    done = run_onesrc(tmp_path, command, "--copy", env=env)
    assert f"not copied: {programs[0]} failed (no display)" in done.stderr
    assert "copied to" not in done.stdout + done.stderr


def test_the_child_that_holds_the_text_is_left_alone(tmp_path, run_onesrc):
    env = Clipboard(tmp_path).env
    install(tmp_path, ["xclip"], "cat >/dev/null; sleep 600 & echo $! >holder")
    save(tmp_path, {"onesrc.toml": ""} | doubling("a"))
    try:
        # This returns only if the child has none of our pipes.
        assert "copied to the clipboard" in run_onesrc(tmp_path, "test", "--copy", env=env).stdout
    finally:
        holder = int((tmp_path / "holder").read_text())
        session = os.getsid(holder)
        os.kill(holder, signal.SIGKILL)
    assert session != os.getsid(0)  # Out of the reach of Ctrl-C.
