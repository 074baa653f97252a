"""A command line means the same in contest.toml, in `stress --generator` and as a player."""

import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onesrc.judge import Case
from onesrc.players.resolve import command_player
from onesrc.workspace.commands import split_command
from onesrc.workspace.contests import parse_command


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("""'a b'  "c d" e""", ["a b", "c d", "e"]),
        (r"a\ b it\'s", ["a b", "it's"]),
        (r'"say \"hi\""', ['say "hi"']),
        (r"C:\tools\check.exe ..\..\x", [r"C:\tools\check.exe", r"..\..\x"]),
        (r'"C:\my tools\check.exe"', [r"C:\my tools\check.exe"]),
        (r'"C:\my tools\"', ["C:\\my tools\\"]),
        ("C:\\tools\\", ["C:\\tools\\"]),
        (r"'\d+\'", ["\\d+\\"]),
        ("a#b # ''", ["a#b", "#", ""]),
    ],
)
def test_every_place_splits_alike(toy, root, arguments, words):
    line, argv = f"echo {arguments}", ("echo", *words)
    assert tuple(split_command(line)) == argv
    assert parse_command(line, root) == argv
    assert command_player(line).argv == argv
    if all(words):
        assert toy(checker=line).contest.checker == argv


@given(st.lists(st.text("a \t'\"\\$#蛇", max_size=5), max_size=4))
def test_any_words_can_be_written_as_for_a_shell(words):
    assert split_command(shlex.join(words)) == words


@pytest.mark.parametrize(
    ("line", "printed"),
    [(r"printf %s \(1\)\;", "(1);"), (r'printf %s "a\\b"', r"a\b"), (r"printf %s a\\b", r"a\b")],
)
def test_a_players_other_escapes_are_left_to_the_shell(toy, line, printed):
    assert toy().run_case(command_player(line), Case("c", "")).turns[0].output == printed
