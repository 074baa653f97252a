"""A whole round, from the browser's button to the clipboard."""

import shutil
import subprocess
import sys

import pytest
from competitor import DOUBLE, Clipboard, Terminal, doubling, onesrc, save, send_round

TEMPLATE = "import sys\n\ninput = sys.stdin.readline\n"
SAMPLES = {
    "a": [("2\n", "4\n"), ("5\n", "10\n")],
    "b": [("3\n", "0.333333333\n")],
    "c": [("4\n", "YES\n"), ("7\n", "NO\n")],
    "d": [("yes\n", "? 2\n")],
    "e": [("1 2 3\n", "6\n")],
    "f": [("1\n", "pypy\n")],
    "g": [("1\n", "2\n")],
}
INTERACTOR = """
    import sys
    secret = open(sys.argv[1]).read().strip()
    while (line := input()).startswith("?"):
        print("yes" if line.split()[1] == secret else "no", flush=True)
    sys.exit(0 if line.split()[1] == secret else f"the secret was {secret}")
"""
GUESSER = """
    for guess in range(%d):
        print("?", guess, flush=True)
        if input() == "yes":
            break
    print("!", guess)
"""


@pytest.mark.skipif(not shutil.which("pypy3"), reason="pypy3 is not installed")
@pytest.mark.skipif(sys.platform != "linux", reason="the clipboard's stand-in is an xclip")
def test_a_round(tmp_path):
    root, clipboard = tmp_path / "contests", Clipboard(tmp_path)
    settings = """
        libraries = ["../library"]
        [templates]
        batch = "template.py"
        [sites]
        atcoder = "atcoder-pypy"
    """
    save(root, {"onesrc.toml": settings, "template.py": TEMPLATE} | doubling("abc399_a"))
    save(tmp_path, {"library/folds.py": "def best(row):\n    return max(sum(row), max(row))\n"})
    send_round(root, "abc400", SAMPLES, interactive="d")
    for letter in SAMPLES:
        assert (root / f"src/solutions/abc400_{letter}/main.py").read_text() == TEMPLATE

    def solve(letter, text, *options, status=0):
        save(root, {f"src/solutions/abc400_{letter}/main.py": text})
        command = "test", letter, "--copy", "--clock", "cpu", *options
        said = onesrc(root, *command, status=status, env=clipboard.env).output
        is_copied = clipboard.text() == (root / f"dist/abc400_{letter}/submission.py").read_text()
        assert is_copied == (status == 0), said
        return said

    assert "expected:\n      10\n" in solve("a", "print(2 + int(input()))", status=1)
    assert "upload dist/abc400_a/submission.py (atcoder-pypy" in solve("a", DOUBLE)

    assert "add -e 1e-" in solve("b", "print(1 / int(input()))", status=1)
    solve("b", "print(1 / int(input()))", "-e", "1e-6")

    parity = "print('no' if int(input()) % 2 else 'yes')"
    assert "add --ignore-case" in solve("c", parity, status=1)
    solve("c", parity, "--ignore-case")

    assert "has no interactor" in onesrc(root, "test", "d", status=2).stderr
    toml = root / "cases/abc400_d/contest.toml"
    toml.write_text(toml.read_text().replace("# interactor", "interactor"))
    save(toml.parent, {"interactor.py": INTERACTOR, "1.in": "2\n"})
    assert "you: ? 1\n      judge: no\n        you: ! 1\n" in solve("d", GUESSER % 2, status=1)
    solve("d", GUESSER % 5)

    # The best sum of a piece of a list. The sample passes, and the library is wrong.
    solve("e", "from folds import best\nprint(best([*map(int, input().split())]))")
    tools = {
        "gen.py": "import sys\nprint(3, 4, -int(sys.argv[1]))",
        "slow.py": """
            row = [*map(int, input().split())]
            print(max(sum(row[i:j]) for j in range(1, 4) for i in range(j)))
        """,
    }
    save(root, tools)
    hunt = "stress", "e", "--generator", "gen.py", "--reference", "slow.py", "--shrink", 0
    assert "3 4 -1" in onesrc(root, *hunt, status=1).stdout

    solve("f", "import sys\nprint(sys.implementation.name)")

    with Terminal(root, "test", "--watch", "--copy", "--clock", "cpu", env=clipboard.env) as watch:
        assert "abc400_f: 1 of 1 passed" in watch.until("watching")
        main = root / "src/solutions/abc400_e/main.py"
        save(main.parent, {"main.py": main.read_text() + "\n"})
        assert "abc400_e: 1 of 2 passed" in watch.until("not copied")
        fixed = "def best(row):\n    return max(sum(row[:end]) for end in (1, 2, 3))\n"
        save(tmp_path, {"library/folds.py": fixed})
        assert "abc400_e: 2 of 2 passed" in watch.until("copied to the clipboard")
        save(root, {"src/solutions/abc400_g/main.py": DOUBLE})
        watch.until("upload dist/abc400_g/submission.py")
    pasted = subprocess.run(["pypy3", "-c", clipboard.text()], input=b"21", capture_output=True)
    assert pasted.stdout == b"42\n"


def test_contests_made_before_the_round_get_its_samples(tmp_path):
    save(tmp_path, {"onesrc.toml": '[templates]\nbatch = "t.py"', "t.py": DOUBLE})
    onesrc(tmp_path, "new", "abc1_a", "abc1_b", "--target", "codeforces")
    save(tmp_path, {"cases/abc1_b/sample-1.in": "of another problem\n"})
    for added in "1 new sample", "0 new samples":
        said = send_round(tmp_path, "abc1", dict.fromkeys("ab", (("2\n", "4\n"),)))
        assert f"abc1_a: {added}" in said and "abc1_b_2: " in said
        assert "abc1_a keeps its own limit; the page's is memory_mb = 1024" in said
    assert (tmp_path / "cases/abc1_a/sample-1.out").read_text() == "4\n"
