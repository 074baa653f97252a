"""Which files a command's identity follows."""

from pathlib import Path

import pytest

from onesrc.identity import of_player
from onesrc.players.resolve import command_player

FILES = (
    "bot.py",
    "bot.cpp",
    "w.txt",
    "v#2/bot.py",
    "pkg/__main__.py",
    "Main$A.class",
    "fast.abi3.so",
)


@pytest.mark.parametrize(
    ("script", "edited", "counts"),
    [
        ("python3 ${BOT:-bot.py}", "bot.py", True),
        ("python3 v#2/bot.py", "v#2/bot.py", True),
        ("[ $# = 0 ] && python3 \\\n bot.py", "bot.py", True),
        ('python3 "${0%/*}/bot.py"', "bot.py", True),
        ('D=$(cd "$(dirname "$0")" && pwd)\npython3 "$D/bot.py"', "bot.py", True),
        ("python3 `dirname $0`/bot.py", "bot.py", True),
        ("cat <<X\nit's\nX\npython3 'bot.py'; # It's done.", "bot.py", True),
        ("g++ bot.cpp -o a && ./a", "bot.cpp", True),
        ("./a --weights=w.txt", "w.txt", True),
        ("./a $(cat w.txt)", "w.txt", True),
        ("python3 pkg", "pkg/__main__.py", True),
        ("python3 -mbot", "bot.py", True),
        ("python3 -c 'import fast'", "fast.abi3.so", True),
        ("java Main", "Main$A.class", True),
        ("./a # Not w.txt", "w.txt", False),
        ("while read x; do touch w.txt; done", "w.txt", False),
        ("until [ -e new.txt ]; do sleep 1; done", "new.txt", False),
        ("if test -f w.txt; then ./a w.txt; fi", "w.txt", True),
        ("./a 2>> w.txt", "w.txt", False),
        ("./a | tee -a w.txt", "w.txt", False),
        ("./a --log=w.txt; touch w.txt", "w.txt", False),
        ("case $1 in *) echo $((2 * 3));; esac", "new.txt", False),
    ],
)
def test_in_a_line_and_in_a_script(tmp_path, monkeypatch, script, edited, counts):
    monkeypatch.chdir(tmp_path)
    for name in FILES:
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).touch()
    Path("wrapper").write_text(script)
    players = [*map(command_player, [f"true; {script}", "sh wrapper"])]
    before = [of_player(player).digest for player in players]
    Path(edited).write_text("x = 1\n")
    for player, digest in zip(players, before, strict=True):
        assert (of_player(player).digest != digest) == counts
