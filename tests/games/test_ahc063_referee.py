"""The AHC063 scorer and generator against results of the official tools."""

import gzip
import hashlib
import json
import re
from pathlib import Path
from random import Random

import pytest

from onesrc.errors import InputError
from onesrc.games.ahc063 import referee
from onesrc.games.ahc063.board import read_board
from onesrc.games.ahc063.picture import MOST_BITE_FRAMES, MOST_FRAMES
from onesrc.rules import Invalid

with gzip.open(Path(__file__).parent / "fixtures/ahc063_vectors.jsonl.gz", "rt") as lines:
    VECTORS = {vector["name"]: vector for vector in map(json.loads, lines)}
REASONS = {
    "u_turn": "U-turn",
    "off_board": "leaves the board",
    "bad_token": "expected one of",
    "too_many_moves": "more than 100000",
}
SMALL = VECTORS["perfect"]["input"]


@pytest.mark.parametrize("name", VECTORS)
def test_vector(name):
    vector = VECTORS[name]
    result = referee.score(vector["input"], vector["output"])
    if vector["error"]:
        assert isinstance(result, Invalid)
        assert REASONS[vector["error"]] in result.reason
    else:
        assert result == vector["score"]


def test_seeds_give_the_official_inputs():
    inputs = "".join(referee.generate(seed, {}) for seed in range(100))
    assert (
        hashlib.sha256(inputs.encode()).hexdigest()
        == "6c3ae012e70ca37afea7e6ef0cd4dac3486962d131402111c15dd0091eb8bf4f"
    )


def test_features():
    assert referee.features(referee.generate(2, {})) == {"N": 14, "M": 127, "C": 6}


@pytest.mark.parametrize(
    ("output", "move"), [("U", 1), ("R R L", 3), ("U R x", 3), ("R R\x1cR", 2)]
)
def test_an_invalid_output_names_its_move(output, move):
    assert referee.score(SMALL, output).move == move


def test_an_input_saved_on_windows_reads_the_same():
    assert referee.score("\ufeff" + SMALL.replace("\n", "\r\n"), "R") == referee.score(SMALL, "R")


@pytest.mark.parametrize(
    "text", ["", "8 16", "eight", SMALL + "0", SMALL[:-2] + "1", SMALL.replace("16 3", "16 2")]
)
def test_a_malformed_input_is_refused(text):
    with pytest.raises(InputError, match="not an AHC063 input"):
        referee.score(text, "")


@pytest.mark.parametrize("seed", [-1, 2**64])
def test_a_seed_out_of_range_is_refused(seed):
    with pytest.raises(InputError, match="64-bit"):
        referee.generate(seed, {})


@pytest.mark.parametrize("name", ["seed0_solved_with_bites", "exactly_100000_moves"])
def test_frames_end_at_the_score(name):
    vector = VECTORS[name]
    frames = list(referee.frames(vector["input"], vector["output"]))
    assert len(frames) <= 2 * MOST_FRAMES + MOST_BITE_FRAMES + 2
    assert frames[-1].facts["Score"] == vector["score"]


def test_frames_stop_at_an_illegal_move():
    *_, last = referee.frames(SMALL, "R R L R")
    assert last.caption == "Invalid at move 3: L is a U-turn."


@pytest.mark.parametrize("most_bite_frames", [MOST_BITE_FRAMES, 3])
def test_no_bite_is_lost_from_a_long_output(monkeypatch, most_bite_frames):
    monkeypatch.setattr("onesrc.games.ahc063.picture.MOST_FRAMES", 20)
    monkeypatch.setattr("onesrc.games.ahc063.picture.MOST_BITE_FRAMES", most_bite_frames)
    text, dice, letters, bites = referee.generate(0, {}), Random(0), [], []
    board = read_board(text)
    while len(letters) < 600:
        before = len(board.cells)
        if not board.move(letter := dice.choice("UDLR")):
            letters.append(letter)
            bites += [(len(letters), before - len(board.cells))] * (len(board.cells) < before)
    frames = list(referee.frames(text, " ".join(letters)))
    told = re.findall(r"Move (\d+)(?:: .,)? bites off (\d+)", " ".join(f.caption for f in frames))
    assert [(int(move), int(lost)) for move, lost in told] == bites
    assert sum(len(frame.events) for frame in frames) == len(bites) > 10
    if most_bite_frames > len(bites):
        assert [frame.facts["Moves"] for frame in frames if frame.events] == [m for m, _ in bites]
