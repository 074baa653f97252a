"""Ask real interpreters what their standard libraries hold, and write the bundler's table of it.

Usage: .venv/bin/python tools/standard_library.py PYTHON...

Name one CPython of each version from 3.8 to the newest, and a PyPy of one of those versions.
"""

import json
import subprocess
import sys
from collections import defaultdict

from onesrc.bundle.base.pythons import EVERYWHERE, TABLE

# Their public names do not depend on the system, apart from the few in UNIX_ONLY. A star import
# of any other module, such as `os`, stays a real one.
PORTABLE_MODULES = """
    abc array bisect builtins cmath collections collections.abc contextlib copy
    dataclasses datetime decimal enum fractions functools graphlib heapq io itertools json math
    numbers operator pprint queue random re statistics string struct sys textwrap time types typing
"""
# Their attributes are recorded too.
CLASSES = """
    builtins.bytes builtins.dict builtins.float builtins.int builtins.list builtins.object
    builtins.set builtins.str builtins.tuple itertools.chain sys.float_info sys.stdin
    sys.stdin.buffer sys.stdout sys.stdout.buffer sys.stderr sys.version_info
"""
UNIX_ONLY = (
    *("sys.abiflags", "sys.getdlopenflags", "sys.setdlopenflags"),
    *("time.CLOCK_", "time.clock_", "time.pthread_", "time.tzset"),
)

PROBE = """
import functools, importlib, json, pkgutil, re, site, sys, warnings
warnings.simplefilter("ignore")
site.setquit(); site.setcopyright(); site.sethelper()
modules = getattr(sys, "stdlib_module_names", None)
if modules is None:
    found = [*sys.builtin_module_names, *sys.modules, *(row[1] for row in pkgutil.iter_modules())]
    of_this_build = re.compile(r"(^|_)test|^_?xx|sysconfigdata|customize|_build$|^__main|^__ph")
    modules = [name for name in found if name.isidentifier() and not of_this_build.search(name)]
    modules += "_overlapped _winapi msvcrt nt winreg winsound".split()
stars, attributes = {}, {}
for name in sys.argv[1].split():
    if name.partition(".")[0] in modules:
        stars[name] = {}
        exec("from %s import *" % name, {}, stars[name])
        attributes[name] = dir(sys.modules[name])
for path in sys.argv[2].split():
    module, *names = path.split(".")
    attributes[path] = dir(functools.reduce(getattr, names, sys.modules[module]))
print(json.dumps({
    "label": "%s-%d.%d" % (sys.implementation.name, *sys.version_info[:2]),
    "modules": [*modules, "test"],
    "stars": {name: list(bound) for name, bound in stars.items()},
    "attributes": attributes,
}))
"""


def ask(python: str) -> dict:
    command = [python, "-I", "-S", "-c", PROBE, PORTABLE_MODULES, CLASSES]
    return json.loads(subprocess.run(command, input=b"", stdout=subprocess.PIPE, check=True).stdout)


def grouped(names_by_label: dict[str, list[str]], owner: str = "") -> dict[str, str]:
    """Each name once, under the labels of the interpreters that have it."""
    groups = defaultdict(list)
    for name in sorted({name for names in names_by_label.values() for name in names}):
        labels = [label for label, names in names_by_label.items() if name in names]
        everywhere = labels == list(names_by_label) and not f"{owner}.{name}".startswith(UNIX_ONLY)
        groups[EVERYWHERE if everywhere else " ".join(labels)].append(name)
    return {labels: " ".join(names) for labels, names in sorted(groups.items())}


def main() -> None:
    if not sys.argv[1:]:
        sys.exit(__doc__)
    answers = {answer["label"]: answer for answer in map(ask, sys.argv[1:])}
    labels = sorted(answers, key=lambda label: (label.partition("-")[0], len(label), label))

    def of(kind: str, owner: str) -> dict[str, str]:
        return grouped({label: answers[label][kind].get(owner, []) for label in labels}, owner)

    owners = sorted((PORTABLE_MODULES + CLASSES).split())
    common = {owner: of("attributes", owner).get(EVERYWHERE) for owner in owners}
    table = {
        "made by": "tools/standard_library.py",
        "interpreters": labels,
        "modules": grouped({label: answers[label]["modules"] for label in labels}),
        "builtins": of("attributes", "builtins"),
        "stars": {module: of("stars", module) for module in PORTABLE_MODULES.split()},
        "attributes everywhere": {owner: names for owner, names in common.items() if names},
    }
    TABLE.write_bytes(json.dumps(table, indent=1).encode() + b"\n")


if __name__ == "__main__":
    main()
