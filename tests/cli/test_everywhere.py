"""The wheel, installed and used as a competitor would, on a system other than Linux.

On Linux these tests run Windows Python under Wine. On Windows and macOS they run on that system.
"""

import csv
import io
import json
import os
import re
import shutil
import subprocess
import sys
import threading
from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from competitor import save

pytestmark = pytest.mark.long

ROOT = Path(__file__).parents[2]
UNDER_WINE = sys.platform == "linux"
ON_WINDOWS = sys.platform != "darwin"
PATIENT = ["--clock", "cpu"]
LOCALES = {"cp932": "ja_JP.UTF-8", "cp1252": "en_US.UTF-8"}
only_under_wine = pytest.mark.skipif(not UNDER_WINE, reason="only Wine can change its code page")


@dataclass(frozen=True)
class Computer:
    launcher: list[str]  # What stands before a program's path.
    environment: dict[str, str]
    programs: Path
    folder: Path
    encoding: str = "utf-8"  # Of what Python prints into a pipe.

    def command(self, program, *arguments):
        path = self.programs / f"{program}{'.exe' * ON_WINDOWS}"
        return [*self.launcher, str(path), *map(str, arguments)]

    def run(self, program, *arguments, status=0, stdin=b""):
        done = subprocess.run(
            self.command(program, *arguments),
            cwd=self.folder,
            env=self.environment,
            input=stdin,
            capture_output=True,
            timeout=600,
        )
        done.text = (done.stdout + done.stderr).decode(self.encoding, "replace")
        assert done.returncode == status, done.text
        return done

    def onesrc(self, *arguments, **options):
        done = self.run("onesrc", *arguments, **options)
        assert not re.search(r"onesrc[/\\]cli", done.text), done.text  # No traceback of ours.
        return done

    def json(self, *arguments, status=0):
        return json.loads(self.onesrc(*arguments, "--json", status=status).stdout)

    def in_code_page(self, encoding):
        """Wine takes its code page from the locale's name."""
        if not UNDER_WINE:
            return self
        environment = {**self.environment, "LC_ALL": LOCALES[encoding]}
        return replace(self, environment=environment, encoding=encoding)

    def in_console(self, *arguments):
        """Wine gives a program on a terminal a Windows console, and draws that on the terminal."""
        ours, theirs = os.openpty()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        command = self.command(*arguments)
        with subprocess.Popen(command, cwd=self.folder, env=self.environment, **streams) as process:
            os.close(theirs)
            drawn = b""
            try:
                while chunk := os.read(ours, 1 << 16):
                    drawn += chunk
            except OSError:  # The end, on Linux.
                pass
        os.close(ours)
        text = re.sub(r"\x1b\[[\d;?]*\w", "", re.sub(r"\x1b\[\d*C", " ", drawn.decode()))
        assert process.returncode == 0, text
        return text


@pytest.fixture(scope="module")
def installed(request, tmp_path_factory):
    """A virtual environment with the wheel. It borrows the dependencies of its maker."""
    home = tmp_path_factory.mktemp("everywhere") / "山田 太郎"
    (home / "locales").mkdir(parents=True)
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", home]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    if UNDER_WINE:
        (*launcher, python), environment = request.getfixturevalue("windows_python")
        for name in LOCALES.values():
            shutil.copytree("/usr/lib/locale/C.utf8", home / "locales" / name)
        environment = {**environment, "LOCPATH": f"{home / 'locales'}:/usr/lib/locale"}
    else:
        launcher, python, environment = [], sys.executable, dict(os.environ)
        environment.pop("PYTHONUTF8", None)  # A user has the local code page.
    cache = f"{'Z:' * UNDER_WINE}{home / 'cache'}"
    environment |= {"WIN_PD_OVERRIDE_LOCAL_APPDATA": cache, "XDG_CACHE_HOME": str(home / "cache")}
    maker = Computer(launcher, environment, Path(python).parent, home)
    lending = (
        "import sysconfig, venv; venv.create('venv');"
        "site = sysconfig.get_path('purelib', 'venv', {'base': 'venv'});"
        "line = 'import site; site.addsitedir(%a)' % sysconfig.get_path('purelib');"
        "open(site + '/borrowed.pth', 'w').write(line)"
    )
    maker.run(Path(python).name.removesuffix(".exe"), "-c", lending)
    computer = replace(maker, programs=home / "venv" / ("Scripts" if ON_WINDOWS else "bin"))
    alone = "--no-deps", "--no-index", "--no-compile", "--ignore-installed"
    computer.run("python", "-m", "pip", "install", *alone, next(home.glob("*.whl")).name)
    return computer


@pytest.fixture
def computer(installed, tmp_path):
    folder = tmp_path / "競プロ round 1"
    folder.mkdir()
    return replace(installed, folder=folder).in_code_page("cp1252")


def test_a_batch_problem(computer):
    computer.onesrc("new", "a", "--target", "atcoder")
    assert computer.json("test", *PATIENT)["passed"]
    sample = (computer.folder / "cases/a/sample-1.in").read_bytes()
    wanted = (computer.folder / "cases/a/sample-1.out").read_bytes()
    assert computer.onesrc("run", stdin=sample).stdout.split() == wanted.split()

    save(computer.folder, {"src/solutions/a/main.py": "print('正解' * len(input()))\n"})
    computer.onesrc("bundle")
    bundle = (computer.folder / "dist/submission.py").read_bytes()
    assert "正解".encode() in bundle and b"\r" not in bundle
    printed = computer.onesrc("run", stdin="あい\n".encode()).stdout
    assert printed.strip() == "正解正解".encode()
    computer.onesrc("stress", "--seeds", "0-1", "--shrink", "1", status=1)
    report = computer.json("test", "--case", "s*", *PATIENT, status=1)
    assert [case["verdict"] for case in report["contests"][0]["cases"]] == ["WA", "WA"]


def test_an_interactive_problem(computer):
    computer.onesrc("new", "a", "--kind", "interactive")
    assert computer.json("test", *PATIENT)["passed"]
    computer.onesrc("stress", "--seeds", "0-1")


def test_a_scored_problem(computer):
    computer = computer.in_code_page("cp932")
    computer.onesrc("new", "a", "--kind", "scored")
    assert computer.json("test", "--seeds", "0", *PATIENT)["passed"]
    computer.onesrc("arena", "a", "main", "simple", "--seeds", "0-1", "-j", 2, *PATIENT)
    assert "simple" in computer.onesrc("compare", "a", "--html", "比較.html").text
    assert "simple" in (computer.folder / "比較.html").read_text("utf-8")


def test_a_game(computer):
    computer.onesrc("new", "a", "--kind", "game")
    limits = "--first-ms", 20000, "--turn-ms", 5000, *PATIENT
    assert computer.json("test", "--seeds", "0", *limits)["passed"]
    computer.onesrc("match", "a", "main", "simple", "--record", "対局 1.json", *limits)
    computer.onesrc("view", "対局 1.json", "-o", "対局 1.html")
    assert "simple" in (computer.folder / "対局 1.html").read_text("utf-8")
    assert "match the record" in computer.onesrc("replay", "対局 1.json", "--check").text

    rival = computer.folder / "相手 v2" / "bot.py"
    rival.parent.mkdir()
    shutil.copy(next(computer.folder.rglob("opponent.py")), rival)
    line = '"相手 v2/bot.py"'.replace("/", "\\" if ON_WINDOWS else "/")
    computer.onesrc("arena", "a", "main", line, "--seeds", "0-1", "-j", 2, *limits)
    table = computer.onesrc("runs", "a", "--csv").stdout
    assert b"\r\r" not in table
    rows = list(csv.DictReader(io.StringIO(table.decode())))
    assert len(rows) == 8 and {row["verdict"] for row in rows} == {"AC"}
    assert {row["player"] for row in rows} == {"main", line}
    assert "main" in computer.onesrc("compare", "a").text


def test_lint_names_a_mistake_and_its_place(computer):
    (computer.folder / "迷路.py").write_bytes("x = 1\r\nprint(未定義)\r\n".encode())
    said = computer.in_code_page("cp932").onesrc("bundle", "迷路.py", "-o", "out.py").text
    assert "迷路.py:2:7" in said and "未定義" in said


def test_a_compile_phase_a_data_file_and_optimize(computer):
    computer.onesrc("new", "a", "--target", "atcoder")
    program = """
        import sys
        from pathlib import Path

        if "ONLINE_JUDGE" in sys.argv:
            text = (Path(__file__).resolve().parent / "表" / "answer.txt").read_text("utf-8")
            Path("made").mkdir()
            Path("made/answer").write_text(text, "utf-8")
            sys.exit()
        print(Path("made/answer").read_text("utf-8"))
    """
    files = {"main.py": program, "表/answer.txt": "正解"}
    save(computer.folder / "src/solutions/a", files)
    save(computer.folder, {"cases/a/sample-1.out": "正解\n"})
    assert computer.json("test", "--case", "sample-1", "--optimize", *PATIENT)["passed"]
    assert computer.onesrc("run", "--case", "sample-1").stdout.strip() == "正解".encode()


def test_tune(computer):
    computer.onesrc("new", "a", "--kind", "scored")
    search = "--method", "spsa", "--trials", 1, "--batch", 1, "--confirm", 6, "--dry-run"
    said = computer.onesrc("tune", "a", *search, "-j", 2, *PATIENT).text
    assert "HOT" in said
    assert "[data-file]" not in said  # gridbits opens /proc/self/stat, which names no drive.


def test_import(computer):
    computer.onesrc("new", "a", "--like", "tron")
    moves = [(0, "RIGHT"), (1, "RIGHT")]
    frames = [{"agentId": seat, "stdout": move + "\n"} for seat, move in moves]
    game = {"success": {"refereeInput": "(0,0)(29,5)", "frames": frames, "ranks": [0, 1]}}
    (computer.folder / "試合.json").write_text(json.dumps(game), "utf-16")  # As PowerShell saves.
    computer.onesrc("import", "a", "試合.json", "--record", "記録.json")
    computer.onesrc("view", "記録.json", "-o", "記録.html")
    assert "RIGHT" in (computer.folder / "記録.json").read_text("utf-8")


def test_watch_judges_again_after_a_save(computer):
    save(computer.folder, {"main.py": "print(1)", "test/a.in": "", "test/a.out": "2"})
    command = computer.command("onesrc", "test", "main.py", "--watch", *PATIENT)
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=computer.folder, env=computer.environment, **streams) as run:
        giving_up = threading.Timer(300, run.kill)
        giving_up.start()
        try:
            assert any(b"0 of 1 passed" in line for line in run.stdout)
            save(computer.folder, {"main.py": "print(2)"})
            assert any(b"1 of 1 passed" in line for line in run.stdout)
        finally:
            giving_up.cancel()
            run.kill()


@only_under_wine
@pytest.mark.parametrize(
    ("encoding", "in_a_pipe"), [("cp932", r"迷路 caf\xe9"), ("cp1252", r"\u8ff7\u8def café")]
)
def test_a_console_shows_any_name_and_a_pipe_escapes_what_it_lacks(computer, encoding, in_a_pipe):
    computer = computer.in_code_page(encoding)
    asked = "import locale, sys; print(locale.getencoding(), sys.stdout.isatty())"
    assert f"{encoding} True" in computer.in_console("python", "-c", asked)
    save(computer.folder, {"main.py": "", "test/迷路 café.in": "", "test/迷路 café.out": ""})
    command = "test", *PATIENT
    assert "迷路 café" in computer.in_console("onesrc", *command)
    assert in_a_pipe in computer.onesrc(*command).stdout.decode(encoding)
