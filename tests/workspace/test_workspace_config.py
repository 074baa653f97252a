import json
import pickle
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onesrc.errors import InputError
from onesrc.workspace import find_target, find_workspace, optional_workspace

CONTEST = """\
version = 1
kind = "game"  # 対戦
target = "codingame"
entry = "src/蛇 bot/main.py"
turn_ms = 50
[settings]
league = 3
[baselines]
random = "random.py"
[test]
seeds = "1-2"
"""


def lay_out(root, contest='entry = "main.py"', workspace="", files=()):
    for name, content in {
        "onesrc.toml": workspace,
        "cases/a/contest.toml": contest,
        **dict.fromkeys(files, ""),
    }.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return find_workspace(root)


def test_a_contest_with_its_defaults(tmp_path):
    contest = lay_out(tmp_path, CONTEST, files=["src/蛇 bot/main.py"]).contest()
    assert contest.entry == tmp_path / "src/蛇 bot/main.py"
    assert contest.baselines == {"random": tmp_path / "cases/a/random.py"}
    assert (contest.level, contest.players, contest.turn_ms) == ("compact", 2, 50)
    assert (contest.test_seeds, contest.test_opponents) == ((1, 2), ("random",))
    assert contest.settings == {"league": 3}
    assert pickle.loads(pickle.dumps(contest)) == contest


@pytest.mark.parametrize(
    "saved",
    [
        CONTEST.replace("\n", "\r\n").encode(),
        CONTEST.encode("utf-8-sig"),
        CONTEST.replace("\n", "\r\n").encode("utf-16"),
        CONTEST.replace("\n", " \t\n").encode(),
        CONTEST.rstrip().encode(),
        CONTEST.replace('"src/蛇 bot/main.py"', r"'src\蛇 bot\main.py'").encode(),
    ],
    ids=["crlf", "bom", "powershell", "trailing-blanks", "no-last-newline", "backslashes"],
)
def test_contest_files_as_people_save_them(tmp_path, saved):
    root = tmp_path / "競技 プログラミング"
    clean = lay_out(root, CONTEST).contest("a")
    assert lay_out(root, saved, workspace="version = 1\r\n".encode("utf-16")).contest("a") == clean


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("time_sm = 1", "unknown key 'time_sm'; did you mean 'time_ms'"),
        ('target = "atcodr"', "did you mean 'atcoder'"),
        ('kind = "Game"', "did you mean 'game'"),
        ("[test]\nseed = 1", "unknown key 'test.seed'; did you mean 'seeds'"),
        ('[baselines]\nold = "old.py"\ntime_ms = 1', "time_ms .*move it above"),
        ('time_ms = "2s"', "time_ms must be a whole number"),
        ("time_ms = true", "time_ms must be a whole number"),
        ("memory_mb = 0", "memory_mb must be from 1"),
        ("tolerance = nan", "tolerance must be from 0 to 1"),
        ("version = 2\nnovelty = 1", "format version 2.*upgrade onesrc"),
        ('checker = "C:\\Users\\me\\check.py"', "write / instead of"),
        ('checker = "tools\\test.py"', "write / instead of"),
        ('checker = "check \'a"', "quote that is never closed"),
        ('referee = "java -jar referee.jar"', "use `brutaltester`"),
        ('cases = "absent"', "not a folder"),
        ('[baselines]\nmain = "main.py"', "needs another name"),
        ('[baselines]\n"../up" = "main.py"', "needs another name"),
        ('[test]\nseeds = "9-1"', "test.seeds .*backwards"),
        ("kind = batch", r"not valid TOML.*line 2.*\n +kind = batch"),
        ('kind =\u3000"batch"', r"U\+3000"),
        ('kind = "\uff47\uff41\uff4d\uff45"', "did you mean 'game'"),
        ("# " + "x" * 2**20, "larger than the limit"),
    ],
    ids=lambda text: text[:24],
)
def test_mistakes_are_named(tmp_path, line, complaint):
    with pytest.raises(InputError, match=rf"contest\.toml.*{complaint}"):
        lay_out(tmp_path, f'entry = "main.py"\n{line}').contest("a")


def test_commands_run_from_any_folder(tmp_path):
    text = """
        entry = "main.py"
        checker = "my check.py"
        generator = "gen.py --size 5"
        brutaltester = "java -jar 'lib/the referee.jar' -seed {seed}"
        reference = ["./slow"]
        referee = "rules.py:Maze"
    """
    files = ["cases/a/my check.py", "gen.py", "lib/the referee.jar", "slow", "cases/a/rules.py"]
    contest = lay_out(tmp_path, text, files=files).contest("a")
    assert contest.checker == (sys.executable, str(tmp_path / "cases/a/my check.py"))
    assert contest.generator == (sys.executable, str(tmp_path / "gen.py"), "--size", "5")
    jar = str(tmp_path / "lib/the referee.jar")
    assert contest.brutaltester == ("java", "-jar", jar, "-seed", "{seed}")
    assert contest.reference == (str(tmp_path / "slow"),)
    assert contest.referee == f"{tmp_path / 'cases/a/rules.py'}:Maze"


def test_other_tools_folders_are_found_beside_the_contest(tmp_path):
    folder = tmp_path / "cases/a"
    files = ["cases/a/test/1.in", "cases/a/tests/1.in", "cases/a/tools/target/release/vis"]
    contest = lay_out(tmp_path, files=files).contest("a")
    assert contest.case_folders == (folder, folder / "test", folder / "tests")
    assert (contest.vis, contest.tester) == ((str(folder / "tools/target/release/vis"),), None)


def test_the_workspace_is_found_from_below_and_contests_by_name(tmp_path):
    assert optional_workspace(tmp_path) is None
    with pytest.raises(InputError, match="onesrc new"):
        find_workspace(tmp_path)
    lay_out(tmp_path, files=["cases/tron/contest.toml"])
    workspace = find_workspace(tmp_path / "cases/a")
    assert (workspace.root, workspace.contest_names) == (tmp_path, ["a", "tron"])
    with pytest.raises(InputError, match="did you mean 'tron'"):
        workspace.contest("torn")
    with pytest.raises(InputError, match="unknown contest"):
        workspace.contest("../cases/a")
    with pytest.raises(InputError, match="name a contest"):
        find_workspace(tmp_path).contest()


def test_a_deleted_current_folder_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tmp_path.rmdir()
    with pytest.raises(InputError, match="current folder has been deleted"):
        optional_workspace()


def test_without_a_default_the_contest_is_the_one_that_the_user_stands_in(tmp_path):
    lay_out(tmp_path, 'entry = "abc/a/main.py"', files=["cases/b/contest.toml", "abc/a/main.py"])
    assert find_workspace(tmp_path / "abc/a").default_contest == "a"
    assert find_workspace(tmp_path / "cases/b").default_contest == "b"
    (tmp_path / "onesrc.toml").write_text('default = "a"')
    assert find_workspace(tmp_path / "cases/b").default_contest == "a"


def test_the_personal_file_adds_to_the_shared_one(tmp_path):
    root = tmp_path / "work"
    lay_out(root, workspace='default = "b"', files=["../library/mine/__init__.py"])
    (root / "onesrc.local.toml").write_text('default = "a"\nlibraries = "../library/mine"')
    workspace = find_workspace(root)
    assert workspace.roots == (root / "src", tmp_path / "library")
    assert workspace.default_contest == "a"


def test_own_targets(tmp_path):
    text = """
        [targets.yukicoder]
        python = "3.12"
        packages = ["numpy"]
        forbids_obfuscation = true
        [targets.old]
        like = "atcoder"
        python = "3.11.4"
        [targets.codingame]
        size_limit = 50_000
    """
    workspace = lay_out(tmp_path, workspace=text)
    own, old, patched = (find_target(name, workspace) for name in ("yukicoder", "old", "codingame"))
    assert (own.python, own.packages, own.default_level) == ("CPython 3.12", {"numpy"}, "compact")
    assert (old.version, old.size_limit) == ((3, 11), 512 * 1024)
    assert (patched.size_limit, patched.size_unit) == (50_000, "utf-16")
    with pytest.raises(InputError, match="did you mean 'yukicoder'"):
        find_target("yukikoder", workspace)


@pytest.mark.parametrize(("name", "size"), [("codingame", 5), ("atcoder", 9), ("codeforces", 10)])
def test_each_judge_measures_in_its_own_unit(name, size):
    assert find_target(name).measure("a蛇🐍\n") == size


VALUES = st.recursive(
    st.one_of(
        st.booleans(),
        st.integers(-2, 2**70),
        st.floats(-2, 2),
        st.text(st.characters(codec="utf-8"), max_size=8),
        st.sampled_from(["game", "atcoder", "min", "3.12", "0-3", "a.py", "~x", "'", "x" * 5000]),
    ),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=3,
)
CONTEST_KEYS = (
    "version kind target level cases tools time_ms tolerance checker vis referee players "
    "settings settings.x baselines baselines.x test test.seeds test.opponents"
)
WORKSPACE_KEYS = (
    "default roots libraries targets targets.x targets.x.python targets.atcoder.like "
    "targets.atcoder.packages targets.atcoder.size_unit interpreters interpreters.atcoder"
)


def documents(keys):
    def write(values):
        return "".join(f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in values.items())

    return st.dictionaries(st.sampled_from(keys.split()), VALUES, max_size=2).map(write)


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("configs")


@given(documents(CONTEST_KEYS))
def test_any_contest_file_loads_or_is_refused_by_name(scratch, text):
    try:
        contest = lay_out(scratch, 'entry = "main.py"\n' + text).contest("a")
    except InputError as error:
        assert "contest.toml" in str(error)
    else:
        assert contest.time_ms >= 1 and contest.entry.is_absolute()


@given(documents(WORKSPACE_KEYS))
def test_any_workspace_file_loads_or_is_refused_by_name(scratch, text):
    try:
        workspace = lay_out(scratch, workspace=text)
    except InputError as error:
        assert "onesrc.toml" in str(error)
    else:
        assert all(root.is_absolute() for root in workspace.roots)


@given(st.integers(0, len(CONTEST)), st.integers(0, 9), st.text(max_size=3))
def test_a_slip_of_the_keyboard_never_escapes_as_another_error(scratch, start, length, typed):
    text = CONTEST[:start] + typed + CONTEST[start + length :]
    try:
        assert lay_out(scratch, text).contest("a").name == "a"
    except InputError as error:
        assert "contest.toml" in str(error)
