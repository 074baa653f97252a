"""The Pac-Man referee against games and positions recorded from the official one."""

import gzip
import json
from pathlib import Path

import pytest

from onesrc.errors import InputError
from onesrc.games.pacman import referee
from onesrc.games.pacman.game import PacmanState
from onesrc.games.pacman.generator import Position
from onesrc.rules import Mark, Silence


def load(name):
    with gzip.open(Path(__file__).parent / "fixtures" / name, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def describe(pac):
    x, y = pac.cell
    return {"owner": pac.owner, "id": pac.id, "x": x, "y": y, "type": pac.kind}


def recorded_start(game):
    teams = tuple([(p["x"], p["y"]) for p in game["pacs"] if p["owner"] == o] for o in (0, 1))
    supers = [tuple(cell) for cell in game["super_pellets"]]
    return PacmanState(Position(game["map"], teams, supers), game["league"])


def corridor(league=4):
    rows = ["#########", "#       #", "#########"]
    return PacmanState(Position(rows, ([(1, 1)], [(7, 1)]), [(4, 1)]), league)


TRACES = load("pacman_traces.jsonl.gz")
MAPS = load("pacman_maps.jsonl.gz")


def test_seeds_give_the_official_positions():
    assert (len(MAPS), len(TRACES)) == (300, 60)
    for official in MAPS + TRACES:
        state = referee.start(official["seed"], 2, {"league": official["league"]})
        assert list(state.maze.rows) == official["map"], official["seed"]
        assert [describe(pac) for pac in state.pacs] == official["pacs"]
        assert [list(cell) for cell in state.super_pellets] == official["super_pellets"]


@pytest.mark.parametrize("game", TRACES, ids=range(len(TRACES)))
def test_recorded_game(game):
    state = recorded_start(game)
    preamble = game["init_input"]
    for turn in game["turns"]:
        assert state.prompts() == {seat: preamble + turn["inputs"][seat] for seat in (0, 1)}
        preamble = ""
        replies = [Silence("timeout") if line is None else line for line in turn["outputs"]]
        state.play(dict(enumerate(replies)))
    assert not state.prompts()
    outcome = state.outcome()
    assert list(outcome.scores) == game["scores"]
    assert outcome.ranks == {0: (0, 1), 1: (1, 0), -1: (0, 0)}[game["winner"]]
    assert [{**describe(pac), "alive": pac.alive} for pac in state.pacs] == game["final_pacs"]
    for fault, team, status in zip(outcome.faults, state.teams, game["status"], strict=True):
        unfaulted = "ok" if any(pac.alive for pac in team) else "wiped_out"
        assert {None: unfaulted, "timeout": "timeout"}.get(fault, "invalid_command") == status


@pytest.mark.parametrize(
    "line",
    ["MOVE\v0\f2\t1", "move 00 02 01 to the right", "\x00 MOVE 0 2 1\r", f"MOVE 0 {'0' * 5000}2 1"],
    ids=["blanks", "spelling", "trimmed", "zeros"],
)
def test_odd_but_legal_commands(line):
    state = corridor()
    state.play({0: line, 1: ""})
    assert state.faults == [None, None]
    assert state.pacs[0].cell == (2, 1)


@pytest.mark.parametrize(
    "line",
    [
        "MOVE 0 2 1 a\x85b",
        "MOVE 0 2 1 a\u2028b",
        "MOVE 0 2 1 a\u2029b",
        "MOVE\xa00 2 1",
        "MOVE 0 \u0662 1",  # An Arabic digit.
        "\u017fPEED 0",  # Its upper case is S.
        "MOVE 0 +2 1",
        pytest.param(f"MOVE 0 {'9' * 5000} 1", id="long target"),
        pytest.param(f"SPEED {'9' * 5000}", id="long id"),
    ],
)
def test_faulty_commands(line):
    state = corridor()
    state.play({0: line, 1: ""})
    assert not state.prompts()
    assert state.outcome().ranks == (1, 0)
    assert 0 < len(state.outcome().faults[0]) < 200


def test_a_side_is_shown_what_it_is_told_and_no_more():
    state = referee.start(1, 2, referee.configure())
    for seat in (0, 1):
        lines = state.prompts()[seat].splitlines()[state.maze.height + 2 :]
        pacs = [line.split() for line in lines[1 : 1 + int(lines[0])]]
        pellets = [line.split() for line in lines[2 + len(pacs) :]]
        marks = [shape for shape in state.frame(seat).shapes if isinstance(shape, Mark)]
        shown_pacs = {(mark.x, mark.y) for mark in marks if mark.label}
        shown_pellets = {(mark.x, mark.y) for mark in marks if mark.colour == "gold"}
        assert shown_pacs == {(int(pac[2]), int(pac[3])) for pac in pacs}
        assert shown_pellets == {(int(x), int(y)) for x, y, _ in pellets}
        assert len(shown_pacs) < len(state.pacs)


def test_a_seed_that_java_cannot_hold_is_refused():
    with pytest.raises(InputError, match="64-bit"):
        referee.start(2**63, 2, referee.configure())


@pytest.mark.parametrize("league", [3, 4])
def test_a_block_is_shown_but_fog_hides_what_a_side_is_not_told(league):
    state = referee.start(1, 2, referee.configure({"league": league}))
    ours, theirs = state.teams[0][0], state.teams[1][0]
    middle = next(cell for cell in state.maze.floor if len(state.maze.neighbours[cell]) == 2)
    state.pacs[:] = ours, theirs
    ours.cell, theirs.cell = state.maze.neighbours[middle]
    state.play({seat: "MOVE 0 {} {} secret{}".format(*middle, seat) for seat in (0, 1)})
    truth, view = state.frame(), state.frame(0)
    assert (truth.events, view.events) == (["block", "block"], ["block"])
    assert view.caption == f"Player 0's pac 0 is blocked from {middle}."
    assert "secret1" in repr(truth) and "secret1" not in repr(view)
    assert view.facts["Points in sight"] < truth.facts["Points left"]
    assert "Points left" not in view.facts
    assert ("pacs" in view.seats[1]) == (league == 4)
