"""Run a program and its optimized bundle, and compare all that a user would see."""

import ast
import re
import sys
from pathlib import Path

from bundling import bundle_of, run_alone, run_script, split_project, write_project

from onesrc.bundle.load.scopes import bind
from onesrc.bundle.maps.trace import decode_frames
from onesrc.bundle.optimize.known.hazards import Hazard
from onesrc.bundle.optimize.known.scan import find_hazards
from onesrc.workspace.targets import LOCAL

_TEXT = (Path(__file__).parent / "fixtures" / "optimizer_traps.txt").read_text("utf-8")
TRAPS = dict(trap.split("\n", 1) for trap in _TEXT.split("=== ")[1:])
_LOOPS = "".join(f"{' ' * depth}for i in range(len('a')):\n" for depth in range(19))
TRAPS["loops are nested almost too deeply"] = (
    "def f(a):\n for b in range(a):\n  for c in range(a): print(c, flush=True)\n"
    + _LOOPS
    + " " * 19
    + "f(len('ab'))\n"
)
TRAPS["each elif would be indented further"] = (
    "def f(a):\n print(end='')\n return a > 5\nfor i in range(1):\n if i: pass\n"
    + " elif f(i): pass\n" * 105
)
TRAPS["each continue would indent the rest further"] = (
    "def g(a): yield a\nfor a in g(len('a')):\n" + " if a: continue\n" * 105 + " print(a)\n"
)
STDIN = (
    "".join(f"{number}\n" for number in [1, "2 ", "3 4 ", "5 6 7 ", "8x", "9x", 10]).encode()
    + b"11"
)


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


def check_trap(title, folder, level="compact"):
    """A title may end in `| lacks TEXT`, for a condition whose breach no short run would show."""
    text = TRAPS[title]
    files = split_project(text) if text.startswith("# main.py") else {"main.py": text}
    bundle, _, _ = check_same(write_project(folder / "src", files), folder / "run", level, STDIN)
    if unwanted := title.partition(" | lacks ")[2]:
        assert unwanted not in bundle.text
    return bundle


def check_type_parameters():
    tree = ast.parse("def first(items): return items[0]")
    scopes = bind(tree)
    assert not find_hazards(tree, scopes, set())
    tree.body[0].type_params = [ast.Name("T")]  # Python 3.11 cannot parse `def first[T]`.
    assert Hazard.REFLECTION in find_hazards(tree, scopes, set())
