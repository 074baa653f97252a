"""Whether a bundle is the same whichever Python runs onesrc.

Usage: .venv/bin/python benchmarks/hosts.py PYTHON PYTHON... [--quick] [--programs FOLDER...]

Each Python needs onesrc's dependencies; it runs this checkout's onesrc, and inlines libraries from
the environment that runs this script. It builds every main.py under the folders (by default the
tests' fixtures) and the workspace's contests, for each judge and level. The exit status is 1 if
two hosts that can both parse a program differ in its bundle, or in refusing it. With --quick, each
program is built once for each judge, and the levels take turns.
"""

import argparse
import hashlib
import itertools
import json
import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from onesrc.bundle.base.diagnostics import BuildError
from onesrc.bundle.base.disk import Disk
from onesrc.bundle.base.options import Options
from onesrc.bundle.build import build
from onesrc.bundle.dist import contest_options
from onesrc.workspace import find_workspace
from onesrc.workspace.targets import BUILT_IN_TARGETS, LEVELS, LOCAL

ROOT = Path(__file__).resolve().parent.parent
CANNOT_PARSE = "cannot parse"


def programs(folders: list[Path]) -> list[Options]:
    entries = sorted(entry for folder in folders for entry in folder.resolve().rglob("main.py"))
    workspace = find_workspace(ROOT)
    contests = (
        workspace.contest(path.parent.name) for path in sorted(ROOT.glob("cases/*/contest.toml"))
    )
    return [
        *(Options("main", entry, LOCAL, "min") for entry in entries),
        *(contest_options(workspace, contest) for contest in contests),
    ]


def outcome(options: Options) -> str:
    try:
        return "bundle " + hashlib.sha256(build(options).text.encode()).hexdigest()[:12]
    except BuildError as refusal:
        if any(each.fix.startswith("run onesrc on Python") for each in refusal.diagnostics):
            return CANNOT_PARSE
        return "refused " + " ".join(sorted({each.code for each in refusal.diagnostics}))


def build_all(folders: list[Path], python: Path, quick: bool) -> dict[str, str]:
    disk = Disk()  # Shared, so that each library is looked for once.
    judges = [target for target in BUILT_IN_TARGETS.values() if target is not LOCAL]
    turns = itertools.cycle(LEVELS)
    return {
        f"{program.entry} {target.name} {level}": outcome(
            replace(program, target=target, level=level, python=python, disk=disk)
        )
        for program in programs(folders)
        for target in judges
        for level in ([next(turns)] if quick else LEVELS)
    }


def ask(host: str, hash_seed: int) -> dict[str, str]:
    path = os.pathsep.join(str(ROOT / folder) for folder in ("bundler", "src"))
    environment = {**os.environ, "PYTHONPATH": path, "PYTHONHASHSEED": str(hash_seed)}
    command = [host, __file__, *sys.argv[1:], "--libraries", sys.executable]
    return json.loads(subprocess.check_output(command, env=environment))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("hosts", nargs="*")
    parser.add_argument(
        "--programs", nargs="+", type=Path, default=[ROOT / "tests/bundle/fixtures"]
    )
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--libraries", type=Path, help=argparse.SUPPRESS)  # Set for each host.
    arguments = parser.parse_args()
    if arguments.libraries:
        json.dump(build_all(arguments.programs, arguments.libraries, arguments.quick), sys.stdout)
        return
    if len(arguments.hosts) < 2:
        parser.error("name two Pythons or more")
    answers = [ask(host, seed) for seed, host in enumerate(arguments.hosts)]
    counts = Counter(different=0)
    for name in answers[0]:
        outcomes = [answer[name] for answer in answers]
        parsed = set(outcomes) - {CANNOT_PARSE}
        if len(parsed) > 1:
            print(f"{name}: {', '.join(outcomes)}")
            counts["different"] += 1
        else:
            counts[
                "bundled alike" if "bundle" in min(parsed, default="") else "refused by all"
            ] += 1
    summary = ", ".join(f"{count} {kind}" for kind, count in counts.items())
    print(f"{len(answers[0])} builds on {len(answers)} hosts: {summary}")
    sys.exit(bool(counts["different"]))


if __name__ == "__main__":
    main()
