"""Run a program and its optimized bundle, and compare all that a user would see."""

import re
import sys

from bundling import bundle_of, run_alone, run_script

from onesrc.bundle.maps.trace import decode_frames
from onesrc.workspace.targets import LOCAL


def frames(traceback):
    found = re.findall(r'File "(?:.*/)?(.*)", line (\d+), in (\S+)', traceback)
    return [frame for frame in found if not frame[0].startswith("<frozen")]


def error_of(done):
    return re.findall(r"^\w*(?:Error|Exception|Iteration)\b", done.stderr, re.MULTILINE)[-1:]


def check_same(entry, folder, level="compact", stdin=b"", target=LOCAL, python=sys.executable):
    """Returns the bundle, and the runs of the source and of the bundle."""
    expected = run_script(entry, stdin, python=python)
    bundle = bundle_of(entry, level, target, optimize=True)
    done = run_alone(bundle, folder, stdin, python=python)
    seen = [(each.stdout, each.returncode, error_of(each)) for each in (done, expected)]
    assert seen[0] == seen[1], bundle.text + done.stderr
    assert ("SyntaxWarning" in done.stderr) <= ("SyntaxWarning" in expected.stderr), done.stderr
    return bundle, expected, done


def check_trace(bundle, expected, done):
    decoded, _ = decode_frames(done.stderr, bundle.source_map)
    if "One of these" in decoded:
        assert set(frames(expected.stderr)) <= set(frames(decoded)), bundle.text + done.stderr
    else:
        assert frames(decoded) == frames(expected.stderr), bundle.text + done.stderr
