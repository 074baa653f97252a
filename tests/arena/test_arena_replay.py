import subprocess
import sys

import pytest

from onesrc.judge import Record, SeatResult, Turn

BOT = """\
import sys
from helper import think
{reader}
while True:
    seed, round = map(int, read().split())
    print("round", round, file=sys.stderr)
    print(think(round), flush=True)
"""
READERS = [
    "read = input",
    "read = sys.stdin.buffer.readline",
    "read = open(0).readline",
    "import os; read = lambda: os.read(0, 999)",
]


def bot(toys, thought="round * 10", reader=READERS[0]):
    toys.write("cases/high/main.py", BOT.format(reader=reader))
    toys.write("src/helper.py", f"def think(round):\n    return {thought}\n")
    turns = [Turn(n, seat, f"7 {n}\n", str(10 * n * seat)) for n in range(3) for seat in (0, 1)]
    results = SeatResult("touch planted", "AC"), SeatResult("main", "AC")
    Record("high", "game", "seed-7", 7, None, {}, results, tuple(turns)).save(
        toys.root / "game.json"
    )


def replay(*arguments, typed="", status=0):
    command = [sys.executable, "-m", "onesrc", "replay", "game.json", *map(str, arguments)]
    done = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=100)
    assert done.returncode == status, done.stdout + done.stderr
    return done


@pytest.mark.parametrize("reader", READERS)
def test_pdb_stops_in_the_source_at_the_turn(toys, reader):
    bot(toys, reader=reader)
    done = replay("--turn", 2, typed="break think\ncontinue\np f'{round=}'\ncontinue\n")
    assert "helper.py(2)think()" in done.stdout
    assert "'round=1'" in done.stdout
    assert "match the record up to turn 2" in done.stdout
    assert [line for line in done.stderr.splitlines() if "round" in line] == ["round 1"]


def test_divergence_is_reported_by_turn(toys):
    bot(toys, "11 if round == 1 else round * 10")
    assert replay("--check", status=1).stdout == "turn 2 diverges: recorded '10', now '11'\n"


def test_only_the_chosen_turn_is_profiled(toys):
    bot(toys)
    lines = replay("--turn", 3, "--profile").stdout.splitlines()
    assert [line.split()[0] for line in lines if "helper.py:1(think)" in line] == ["1"]


def test_a_crash_is_examined_where_it_happened(toys):
    bot(toys, "round * 10 // (round != 1)")
    done = replay(typed="p f'{round=}'\nquit\n", status=1)
    assert "ZeroDivisionError" in done.stderr
    assert "'round=1'" in done.stdout


def test_a_command_named_by_the_record_is_not_run(toys):
    bot(toys, "0")
    assert "match the record" in replay("--seat", 0, "--check").stdout
    assert not (toys.root / "planted").exists()


def test_a_scored_case_is_one_turn(toys):
    toys.write(
        "cases/echo/main.py", "import sys\nfor word in sys.stdin.read().split(): print(word)"
    )
    turn, result = Turn(0, 0, "1\n2\n", "1\n2\n"), SeatResult("main", "AC")
    Record("echo", "scored", "x", 0, None, {}, (result,), (turn,)).save(toys.root / "game.json")
    assert "match the record up to turn 1" in replay("--profile").stdout
    assert "turns 1 to 1" in toys.run("replay", "game.json", "--turn", 2, status=2).stderr
