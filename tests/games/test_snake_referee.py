"""The Snake referee's checks and frames. tests/snake compares its answers with the solutions'."""

from itertools import pairwise

import pytest

from onesrc.errors import InputError
from onesrc.games.snake import referee
from onesrc.games.snake.puzzle import read_puzzle, shortest_way
from onesrc.rules import Invalid

TAIL_CHASE = "2 3\n21#\n34@\n"


@pytest.mark.parametrize("output", ["", "-1", "3", "2 2", "two"])
def test_a_wrong_answer_is_invalid(output):
    assert referee.score(TAIL_CHASE, output) == Invalid(f"expected 2; got {output!r}")


def test_an_input_saved_on_windows_reads_the_same():
    assert referee.score("\ufeff" + TAIL_CHASE.replace("\n", "\r\n"), "2\r\n") == 2


@pytest.mark.parametrize(
    "text",
    ["", "1 16\n123............@", "2 4\n123@", "1 4\n123.", "1 4\n132@", "1 3\n12@", "1 5\n123@x"],
)
def test_a_malformed_input_is_refused(text):
    with pytest.raises(InputError, match="not a Snake input"):
        referee.score(text, "1")


def test_the_generator_covers_the_limits():
    features = [referee.features(referee.generate(seed, {"side": 15})) for seed in range(300)]
    assert {f["n"] for f in features} == {f["m"] for f in features} == set(range(1, 16))
    assert {f["k"] for f in features} == set(range(3, 10))


def test_the_way_shown_is_legal():
    puzzles = [read_puzzle(referee.generate(seed, {"side": 7})) for seed in range(100)]
    solved = [(puzzle, way) for puzzle in puzzles if (way := shortest_way(puzzle))]
    assert len(solved) > 30
    for puzzle, way in solved:
        assert (way[0], way[-1][0]) == (puzzle.snake, puzzle.apple)
        for before, after in pairwise(way):
            assert after[1:] == before[:-1]
            assert abs(after[0][0] - before[0][0]) + abs(after[0][1] - before[0][1]) == 1
            assert len(set(after) & puzzle.floor) == len(after)


def test_there_is_a_frame_for_each_move_and_one_for_no_way():
    assert [frame.facts["Moves"] for frame in referee.frames(TAIL_CHASE, "")] == [0, 1, 2]
    assert [frame.facts["Answer"] for frame in referee.frames("1 4\n123@", "")] == [-1]
