"""Write fixtures/NAME with a release's own command. See README.md."""

import argparse
import json
import os
import re
import shlex
import shutil
import sqlite3
import subprocess
import zlib
from contextlib import closing
from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"
HOME = Path("/home/user")  # Records and maps hold absolute paths, so they are made here.
SOURCES = FIXTURES / "dc78419/workspace"
WRITTEN_BY_ONESRC = (".onesrc", "dist", "records", "crash.txt", "starter", "__pycache__")
RIVAL = "'src/rival.py \"two words\"'"

# These only read what is stored. With --run, `main` is the stored version, and nothing is built.
STORED = (
    "runs",
    "runs --json",
    "runs --jsonl",
    "runs --csv",
    "compare halves v1 main --run 1 --json",
    "compare halves --run 1 --json",
    "compare nim rival main --run 3 --json",
    "compare nim v1 main --run 4 --sprt 0,30 --json",
    "compare nim --run 4 --json",
    "snapshot nim",
    "trace < crash.txt",
    "trace --bundle dist/means/submission.py < crash.txt",
)
# These build or judge again, from the stored configuration and snapshots.
JUDGED = (
    "test --json",
    "test means --player one-line --case 'sample*' --json",
    "test order guess heuristic reactive brutal --cmd src/echo.py --json",
    "test halves nim --player v1 --json",
    "test starter --clock cpu --time-ms 20000 --json",
    "match nim v1 timid --seed 1 --json",
    "gen halves --seed 3 --set count=3",
    "score halves cases/halves/try/in.txt cases/halves/try/out.txt --json",
    "stress means --seeds 0-1 --json",
    "stress means --seeds 0-1 --shrink 0 --cmd src/echo.py --json",
    "lint refused provided --json",
    "bundle means halves --report --json",
    f"arena halves v1 rival={RIVAL} --seeds 10-11 -j 1 --json",
    f"arena nim v1 rival={RIVAL} --seeds 10 -j 1 --json",
    "tune halves --trials 1 --seeds 20-21 --confirm 6 --dry-run -j 1 --json",
)


def write(command, workspace):
    """Do what a user would, then return what the release says about the result."""
    env = {
        "HOME": str(HOME),
        "TMPDIR": str(HOME / "scratch"),
        "XDG_CACHE_HOME": str(HOME / "cache"),
    }
    env["PYTHONDONTWRITEBYTECODE"] = "1"
    env["PATH"] = f"{command.parent}{os.pathsep}{os.environ['PATH']}"  # For `python3`.
    (HOME / "scratch").mkdir()

    def onesrc(line, folder=workspace, statuses=(0,)):
        arguments, _, source = line.partition(" < ")
        done = subprocess.run(
            [command, *shlex.split(arguments)],
            cwd=folder,
            env=env,
            input=(folder / source).read_text(encoding="utf-8") if source else "",
            capture_output=True,
            encoding="utf-8",
        )
        if done.returncode not in statuses:
            raise SystemExit(f"onesrc {line}\n{done.stdout}{done.stderr}")
        return done

    def snapshot_weaker_version(contest, now, before):
        source = workspace / f"src/{contest}.py"
        text = source.read_text()
        source.write_text(text.replace(now, before))
        onesrc(f"snapshot {contest} v1")
        source.write_text(text)

    onesrc("new starter --target club")
    snapshot_weaker_version("halves", "tunable(6,", "tunable(2,")
    snapshot_weaker_version("nim", "MODULUS = 4", "MODULUS = 3")
    onesrc(f"arena halves v1 main rival={RIVAL} --slack 2 --seeds 0-4,{2**64 - 1} -j 1")
    onesrc("arena halves v1 --seeds 9 -j 1")
    onesrc(f"arena nim rival={RIVAL} main --slack rival=2.5 --seeds 1-2 -j 1")
    onesrc("arena nim v1 main --against timid --set stones=4 --seeds 1 -j 1")
    onesrc("runs --run 2 --delete")

    onesrc("test means --case sample-1")
    onesrc("test guess")
    onesrc("test halves --seeds 1")
    onesrc(f"match nim main {RIVAL} --seed 1 --record records/nim.json")
    onesrc(f"match nim {RIVAL} main --seed 2 --record records/nim-fault.json")
    onesrc("match tron 'src/say.py UP' 'src/say.py STAY' --seed -7 --record records/tron.json")
    onesrc("match pacman main main --seed 7 --record records/pacman.json")

    onesrc("bundle means")
    crash = [command.with_name("python"), "dist/means/submission.py"]
    said = subprocess.run(crash, cwd=workspace, input=b"1\n\n", capture_output=True).stderr
    (workspace / "crash.txt").write_bytes(said)
    drop_other_builds(workspace)

    def ask(line):
        copy = shutil.copytree(workspace, HOME / "copy")  # As in a test, each starts afresh.
        done = onesrc(line, copy, (0, 1))
        shutil.rmtree(copy)
        return answer(line, done)

    sections = {"stored": STORED, "judged": JUDGED}
    return {name: {line: ask(line) for line in lines} for name, lines in sections.items()}


def drop_other_builds(workspace):
    """Keep one bundle and one map, to stay small. The manual lets a user delete the others."""
    header = (workspace / "dist/means/submission.py").read_text().partition("\n")[0]
    for path in workspace.glob(".onesrc/maps/*.json"):
        if path.stem not in header:
            path.unlink()
    for path in workspace.glob("dist/*/"):
        if path.name != "means":
            shutil.rmtree(path)


def answer(line, done):
    if "--jsonl" in line.split():
        printed = [json.loads(each) for each in done.stdout.splitlines()]
    else:
        printed = json.loads(done.stdout) if "--json" in line.split() else done.stdout.splitlines()
    return {"status": done.returncode, "printed": printed}


def readable(value, indent=""):
    """JSON in which a value that is short enough stays on one line."""
    text, inner = json.dumps(value), indent + " "
    if len(text) <= 400 or not isinstance(value, dict | list):
        return text
    if isinstance(value, list):
        items, ends = [readable(each, inner) for each in value], "[]"
    else:
        items, ends = [f"{json.dumps(k)}: {readable(v, inner)}" for k, v in value.items()], "{}"
    return f"{ends[0]}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{ends[1]}"


def refuse_local_paths(fixture, command):
    contents = {path: path.read_bytes() for path in fixture.rglob("*") if path.is_file()}
    store = shutil.copy(fixture / "workspace/.onesrc/results.db", HOME / "scratch")
    with closing(sqlite3.connect(store)) as database:
        for result, body in database.execute("SELECT result, body FROM records"):
            contents[f"the record of result {result}"] = zlib.decompress(body)
    folders = "/tmp", "/root", "/work", "/usr", str(Path.home()), str(command.parent)
    for place, content in contents.items():
        if found := re.search("|".join(map(re.escape, folders)).encode(), content):
            raise SystemExit(f"{place} holds a path of this machine: {found[0].decode()}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", type=Path, help="the release's onesrc, in a virtual environment")
    parser.add_argument("name", help="the release's version or commit")
    arguments = parser.parse_args()
    command, fixture = arguments.command.absolute(), HOME / "fixture"
    HOME.mkdir()  # Fails if it exists, so only a folder made here is ever removed.
    try:
        workspace = HOME / "contests"
        shutil.copytree(SOURCES, workspace, ignore=shutil.ignore_patterns(*WRITTEN_BY_ONESRC))
        answers = write(command, workspace)
        shutil.copytree(workspace, fixture / "workspace")
        (fixture / "answers.json").write_text(readable(answers) + "\n")
        describe = [
            command.with_name("python"),
            "-B",
            Path(__file__).with_name("released_surface.py"),
        ]
        (fixture / "surface.json").write_bytes(subprocess.check_output(describe))
        refuse_local_paths(fixture, command)
        shutil.rmtree(FIXTURES / arguments.name, ignore_errors=True)
        shutil.copytree(fixture, FIXTURES / arguments.name)
    finally:
        shutil.rmtree(HOME)


if __name__ == "__main__":
    main()
