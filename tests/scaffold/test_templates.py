import pytest

from onesrc.errors import InputError
from onesrc.scaffold.start import start_contests
from onesrc.workspace import find_workspace
from onesrc.workspace.contests import KINDS

TEMPLATE = "# 雛形\nprint(input())\n"


@pytest.fixture
def root(tmp_path):
    (tmp_path / "onesrc.toml").write_text('[templates]\nbatch = "mine.py"\n')
    (tmp_path / "mine.py").write_text(TEMPLATE)
    return tmp_path


def everything(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_round_starts_from_the_template_and_keeps_a_solution_that_exists(root, run_onesrc):
    (root / "src/solutions/c").mkdir(parents=True)
    (root / "src/solutions/c/main.py").write_text("print(3)\n")
    done = run_onesrc(root, "new", "a", "b", "c", "--target", "atcoder")
    assert "kept    src/solutions/c/main.py" in done.stdout
    contests = [find_workspace(root).contest(name) for name in "abc"]
    assert [each.entry.read_text() for each in contests] == [TEMPLATE, TEMPLATE, "print(3)\n"]
    assert {(each.target.name, each.memory_mb) for each in contests} == {("atcoder", 1024)}


@pytest.mark.parametrize("kind", KINDS)
def test_a_template_comes_with_nothing_of_another_problem(root, kind):
    (root / "onesrc.toml").write_text(f'templates.{kind} = "mine.py"')
    (started,) = start_contests(root, ["a"], kind)
    contest = started.created.contest
    assert started.created.written == (contest.entry, contest.folder / "contest.toml")
    assert (contest.kind, contest.entry.read_text()) == (kind, TEMPLATE)
    assert not any([*contest.commands, contest.referee, contest.baselines])


@pytest.mark.parametrize(
    "saved",
    [
        TEMPLATE.replace("\n", "\r\n").encode("utf-16"),
        TEMPLATE.encode("utf-8-sig"),
        f"# coding: cp932\n{TEMPLATE}".encode("cp932"),
        b"",
    ],
)
def test_a_template_is_copied_as_it_was_saved(root, saved):
    (root / "mine.py").write_bytes(saved)
    assert start_contests(root, ["a"])[0].created.contest.entry.read_bytes() == saved


def test_folders_of_samples_get_the_template_and_their_sites_target(root):
    (root / "onesrc.local.toml").write_text('sites.atcoder = "atcoder-pypy"')
    for name in "ab":
        (root / "abc1" / name / "tests").mkdir(parents=True)
        (root / "abc1" / name / "tests/1.in").write_text(name)
    (root / "abc1/contest.acc.json").write_text("{}")
    for name, started in zip("ab", start_contests(root / "abc1", ["a/", "b/"]), strict=True):
        contest = started.created.contest
        assert (contest.target.name, contest.entry.read_text()) == ("atcoder-pypy", TEMPLATE)
        assert contest.case_folders[-1] == root / "abc1" / name / "tests"


def test_several_names_do_not_share_this_folders_samples(tmp_path):
    (tmp_path / "1.in").write_text("1")
    assert [each.adopted for each in start_contests(tmp_path, ["a", "b"])] == [None, None]


@pytest.mark.parametrize("kind", KINDS)
def test_memory_follows_the_target(tmp_path, kind):
    (tmp_path / "onesrc.toml").write_text('targets.school = {like = "atcoder", memory_mb = 64}')
    limits = {"atcoder-pypy": 1024, "codeforces": 256, "codingame": 768, "school": 64}
    for target, limit in limits.items():
        assert (
            start_contests(tmp_path, [target], kind, target)[0].created.contest.memory_mb == limit
        )


@pytest.mark.parametrize(
    ("template", "names", "complaint"),
    [
        ("mien.py", "a b", "mien.py, which does not exist; did you mean 'mine.py'"),
        ("nowhere/mine.py", "a b", "a relative path starts at onesrc.toml"),
        ("cases", "a b", "is a folder"),
        ("picture.png", "a b", "save the file as UTF-8"),
        ("mine.py", "a b/c", "try 'b_c'"),
        ("mine.py", "a b A", "given twice"),
        ("mine.py", "a taken", "exists already"),
        ("mine.py", "a notes", "notes is not a folder"),
    ],
)
def test_one_mistake_stops_the_whole_round(root, template, names, complaint):
    start_contests(root, ["taken"])
    (root / "cases/notes").write_text("mine")
    (root / "picture.png").write_bytes(b"\x89PNG\r\n")
    (root / "onesrc.toml").write_text(f'templates.batch = "{template}"')
    before = everything(root)
    with pytest.raises(InputError, match=complaint):
        start_contests(root, names.split())
    assert everything(root) == before


def test_listen_refuses_a_mistyped_template_before_it_listens(root, run_onesrc):
    (root / "onesrc.toml").write_text('templates.interactive = "mien.py"')
    assert "did you mean 'mine.py'" in run_onesrc(root, "listen", "--port", 0, status=2).stderr
