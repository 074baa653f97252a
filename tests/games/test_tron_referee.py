"""One test for each rule of TRON."""

from collections import Counter

import pytest

from onesrc.games.tron import referee
from onesrc.games.tron.game import TronState
from onesrc.rules import Silence


def play(starts, *replies):
    state = TronState(starts)
    for reply in replies:
        (seat,) = state.prompts()
        state.play({seat: reply})
    return state


def deal(seed, players, starts="uniform"):
    state = referee.start(seed, players, referee.configure({"starts": starts}))
    return [trail[0] for trail in state.trails.values()]


def test_two_to_four_players_with_100_ms_a_move():
    assert list(referee.players) == [2, 3, 4]
    assert (referee.first_ms, referee.turn_ms) == (1000, 100)


def test_starts_are_distinct_and_uniform_over_the_whole_board():
    deals = [deal(seed, 4) for seed in range(3000)]
    assert all(len(set(starts)) == 4 for starts in deals)
    counts = Counter(cell for starts in deals for cell in starts)
    assert set(counts) == {(x, y) for x in range(30) for y in range(20)}
    chi_squared = sum((count - 20) ** 2 / 20 for count in counts.values())
    assert chi_squared < 712  # The 99.9th percentile for 599 degrees of freedom.


@pytest.mark.parametrize("players", [2, 3, 4])
def test_even_starts_mirror_one_another(players):
    for seed in range(50):
        starts = deal(seed, players, "even")
        (x, y), opposite = starts[:2]
        assert opposite == (29 - x, 19 - y)
        assert len(set(starts)) == players
        assert len({(min(x, 29 - x), min(y, 19 - y)) for x, y in starts}) == 1


def test_a_seed_keeps_its_start():
    assert deal(1, 2) == [(13, 18), (10, 6)]
    assert deal(-1, 2) != deal(1, 2)


@pytest.mark.parametrize(
    ("reply", "head"), [("UP", "9 4"), ("DOWN", "9 6"), ("LEFT", "8 5"), ("RIGHT", "10 5")]
)
def test_any_direction_may_be_first_and_the_next_player_sees_it(reply, head):
    assert play([(9, 5), (10, 7)], reply).prompts() == {1: f"2 1\n9 5 {head}\n10 7 10 7\n"}


def test_the_first_input_has_no_set_up_block():
    assert play([(9, 5), (10, 7)]).prompts() == {0: "2 0\n9 5 9 5\n10 7 10 7\n"}


def test_only_the_start_and_the_head_are_sent():
    state = play([(9, 5), (10, 7)], "UP", "DOWN", "UP", "DOWN")
    assert state.prompts() == {0: "2 0\n9 5 9 3\n10 7 10 9\n"}


def test_the_dead_are_skipped_and_keep_their_number_and_line():
    state = play([(2, 2), (0, 7), (20, 10)], "DOWN", "LEFT")
    assert state.prompts() == {2: "3 2\n2 2 2 3\n-1 -1 -1 -1\n20 10 20 10\n"}
    state.play({2: "UP"})
    state.play({0: "DOWN"})
    assert state.prompts() == {2: "3 2\n2 2 2 4\n-1 -1 -1 -1\n20 10 20 9\n"}


@pytest.mark.parametrize(
    ("start", "reply"), [((1, 5), "LEFT"), ((28, 5), "RIGHT"), ((5, 1), "UP"), ((5, 18), "DOWN")]
)
def test_the_board_is_30_by_20_and_does_not_wrap(start, reply):
    assert play([start, (15, 10)], reply, "UP").prompts()
    outcome = play([start, (15, 10)], reply, "UP", reply).outcome()
    assert outcome.ranks == (1, 0)
    assert "left the grid" in outcome.summary


def test_a_start_cell_is_taken_before_its_owner_moves():
    assert play([(5, 5), (6, 5)], "RIGHT").outcome().ranks == (1, 0)


def test_trails_never_shorten():
    state = play([(5, 5), (8, 5)], *["RIGHT", "DOWN"] * 2, "RIGHT")
    assert state.deaths == {0: "hit player 1's trail at (8, 5)"}


def test_going_back_is_a_crash_but_no_fault():
    state = play([(5, 5), (9, 9)], "UP", "UP", "DOWN")
    assert state.deaths == {0: "hit its own trail at (5, 5)"}
    assert state.outcome().faults == (None, None)


def test_whoever_enters_a_cell_first_holds_it():
    assert play([(5, 5), (7, 5)], "RIGHT", "LEFT").outcome().ranks == (0, 1)


@pytest.mark.parametrize("reply", ["", "WAIT", "up", "UP please", Silence(), Silence("crashed")])
def test_any_other_answer_or_none_is_a_fault(reply):
    outcome = play([(5, 5), (9, 9)], reply).outcome()
    assert outcome.ranks == (1, 0)
    assert outcome.faults[0]
    assert outcome.faults[1] is None


def test_blanks_round_the_word_are_forgiven():
    assert not play([(5, 5), (9, 9)], " UP \r").deaths


def test_a_head_may_enter_a_cell_freed_by_the_move_before():
    state = play([(0, 5), (1, 5), (9, 9)], "LEFT", "LEFT")
    assert state.prompts() == {2: "3 2\n-1 -1 -1 -1\n1 5 0 5\n9 9 9 9\n"}


def test_the_whole_trail_is_wiped():
    state = play([(5, 5), (3, 5), (20, 9)], "RIGHT", "RIGHT", "UP", "LEFT", "RIGHT", "UP", "RIGHT")
    assert list(state.deaths) == [0]
    assert state.trails[1] == [(3, 5), (4, 5), (5, 5), (6, 5)]


def test_a_boxed_in_player_is_saved_by_a_death_before_its_turn():
    starts = [(1, 0), (0, 1), (0, 0)]
    assert list(play(starts, "RIGHT", "DOWN", "DOWN").deaths) == [2]
    assert list(play(starts, "RIGHT", "LEFT", "DOWN").deaths) == [1]


def test_a_boxed_in_player_lives_until_its_turn():
    assert play([(1, 0), (0, 1), (0, 0)], "RIGHT", "DOWN").prompts().keys() == {2}


def test_the_game_stops_when_one_is_left_even_with_no_move():
    # Player 1 ends in the corner, behind its own trail.
    ours = ["UP", "UP", "UP", "DOWN"]
    theirs = ["LEFT", "DOWN", "LEFT", "UP"]
    moves = [move for pair in zip(["UP", *ours], [*theirs, ""], strict=True) for move in pair]
    state = play([(9, 9), (2, 0)], *moves[:-1])
    assert state.trails[1][-1] == (0, 0)
    assert state.prompts() == {}
    assert state.outcome().ranks == (1, 0)


def test_places_follow_the_order_of_death():
    state = play([(5, 5), (9, 0), (15, 5), (20, 0)], "UP", "UP", "UP", "UP", "DOWN")
    assert state.outcome().ranks == (1, 3, 0, 2)
    assert state.outcome().scores == (2, 0, 3, 1)


def test_there_is_no_turn_limit():
    along = ["RIGHT"] * 29, ["LEFT"] * 29
    moves = []
    for row in range(10):
        moves += [move for move in along[row % 2] for _ in range(2)] + ["DOWN", "UP"]
    state = play([(0, 0), (0, 19)], *moves[:-2])
    assert len(state.owners) == 600
    assert state.prompts()
