import json
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onesrc.scaffold.companion import parse_problem
from onesrc.scaffold.receive import receive
from onesrc.workspace.sites import problem_identity, site_of

ADDRESSES = {
    "cf118_a": """
        https://codeforces.com/contest/118/problem/A
        https://codeforces.com/problemset/problem/118/A
        http://www.codeforces.com/contest/118/problem/a/?locale=ru&mobile=true#sample
        https://codeforces.net/contest/118/problem/A?f0a28=1
        https://codeforc.es/problemset/problem/118/A
        https://codeforces.ml/contest/118/problem/0
        HTTPS://Mirror.CodeForces.com:443//Contest/118/Problem/A
        https://m1.codeforces.com/contest/118/problem/A
        https://codeforces.com/group/MWSDmqGsZm/contest/118/problem/A""",
    "cf102001_c1": """
        https://codeforces.com/gym/102001/problem/C1
        https://codeforces.com/problemset/gymProblem/102001/C1
        https://codeforces.com/edu/course/2/lesson/4/1/practice/contest/102001/problem/C1""",
    "cf99999_100": "https://codeforces.com/problemsets/acmsguru/problem/99999/100",
    "arc058_a": """
        https://atcoder.jp/contests/abc042/tasks/arc058_a
        https://atcoder.jp/contests/arc058/tasks/arc058_a?lang=en
        http://arc058.contest.atcoder.jp/tasks/arc058_a#
        https://beta.atcoder.jp/contests/ARC058/tasks/ARC058_A/""",
}


def post(root, url, title="C - Sum", **more):
    page = {"name": title, "url": url, "tests": [{"input": "1\n", "output": "1\n"}], **more}
    return receive(root, parse_problem(json.dumps(page).encode()))


@pytest.mark.parametrize("name", ADDRESSES)
def test_every_address_of_a_problem_gives_one_contest(tmp_path, name):
    for number, url in enumerate(ADDRESSES[name].split()):
        alone, again = post(tmp_path / str(number), url).contest, post(tmp_path / "all", url)
        assert (alone.name, again.contest.name) == (name, name)
        assert alone.target.name == ("codeforces" if name.startswith("cf") else "atcoder")
        assert (again.is_new, again.samples_added) == (number == 0, number == 0)


@pytest.mark.parametrize(
    "url",
    [
        "https://codeforces.com.example.com/contest/1/problem/A",
        "https://notcodeforces.com/contest/1/problem/A",
        "https://codeforces.com@example.com/",
        "https://example.com/?from=https://atcoder.jp/",
    ],
)
def test_a_lookalike_is_another_site(url):
    assert site_of(url) is None


def test_on_other_sites_only_what_cannot_name_a_problem_is_ignored():
    one = problem_identity("https://example.com/task?id=1&set=2")
    assert problem_identity("http://WWW.example.com/task/?lang=en&set=2&id=1") == one
    for other in "task?id=2&set=2", "Task?id=1&set=2", "task?id=1&set=2#B":
        assert problem_identity(f"https://example.com/{other}") != one


@given(st.sampled_from(["", "https://", "https://codeforces.com/contest/"]), st.text())
def test_any_text_has_an_identity(start, rest):
    assert problem_identity(start + rest) == problem_identity(f" {start}{rest} ")


def test_a_contest_saved_under_its_title_is_recognised_beside_a_broken_one(tmp_path):
    (tmp_path / "onesrc.toml").write_text("version = 1\n")
    mirrored = 'entry = "main.py"\nurl = "https://codeforces.net/contest/4/problem/A"\n'
    for name, settings in {"a_broken": "url = ", "a_mirror": mirrored}.items():
        (tmp_path / "cases" / name).mkdir(parents=True)
        (tmp_path / "cases" / name / "contest.toml").write_text(settings)
    received = post(tmp_path, "https://codeforces.com/problemset/problem/4/A")
    assert (received.contest.name, received.samples_added) == ("a_mirror", 1)
    assert (received.contest.target.name, received.target.name) == ("local", "codeforces")
    assert (tmp_path / "cases/a_mirror/contest.toml").read_text() == mirrored


@pytest.mark.parametrize(
    ("url", "title", "place"),
    [
        ("https://codeforces.com/contest/2050/problem/E1", "Trees", ("cf2050", "e1")),
        ("https://atcoder.jp/contests/abc042/tasks/arc058_a", "C - Iroha", ("abc042", "c")),
        ("https://atcoder.jp/contests/abc001/tasks/abc001_1", "A - 積雪", ("abc001", "a")),
        ("https://example.com/7", "B. Maze", ("cup_2026", "b")),
        ("https://example.com/7", "A-Star Search", (None, None)),
    ],
)
def test_a_problem_knows_its_round_and_letter(tmp_path, url, title, place):
    contest = post(tmp_path, url, title, group="Cup - 2026").contest
    settings = tomllib.loads((contest.folder / "contest.toml").read_text())
    assert (settings.get("round"), settings.get("letter")) == place


@pytest.mark.parametrize("interactive", [False, True])
def test_a_problem_gets_the_template_and_its_sites_target(tmp_path, interactive):
    (tmp_path / "mine.py").write_text("# Mine.\n")
    (tmp_path / "onesrc.toml").write_text(
        'templates.batch = "mine.py"\nsites.codeforces = "codeforces-pypy"'
    )
    urls = "https://codeforc.es/gym/1/problem/A", "https://atcoder.jp/contests/a/tasks/a_b"
    contests = [post(tmp_path, url, interactive=interactive).contest for url in urls]
    facts = [(each.target.name, each.memory_mb, each.entry.read_text()) for each in contests]
    assert facts == [("codeforces-pypy", 256, "# Mine.\n"), ("atcoder", 1024, "# Mine.\n")]
