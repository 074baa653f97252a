"""Scoring an output."""

import re
from collections.abc import Iterator, Mapping

from onesrc.games.ahc063.board import STEPS, read_board
from onesrc.games.ahc063.generator import generate
from onesrc.games.ahc063.picture import pictures
from onesrc.rules import Frame, Invalid, Problem, Settings

MOST_MOVES = 100_000
QUOTED_LENGTH = 20
# Rust splits at Unicode white space, which unlike Python's leaves out U+001C to U+001F.
TOKEN = re.compile(r"[\S\x1c-\x1f]+")


class Ahc063(Problem):
    title = "Colorful Ouroboros"
    objective = "min"

    def generate(self, seed: int, settings: Settings) -> str:
        return generate(seed)

    def features(self, input_text: str) -> Mapping[str, int]:
        board = read_board(input_text)
        return {"N": board.size, "M": len(board.target), "C": board.colour_count}

    def score(self, input_text: str, output_text: str) -> int | Invalid:
        board = read_board(input_text)
        letters, invalid = _read_moves(output_text)
        if invalid:  # Reported even if an earlier move is illegal, as the official scorer does.
            return invalid
        for number, letter in enumerate(letters, 1):
            if reason := board.move(letter):
                return Invalid(reason, number)
        return board.score()

    def frames(self, input_text: str, output_text: str) -> Iterator[Frame]:
        return pictures(read_board(input_text), *_read_moves(output_text))


def _read_moves(text: str) -> tuple[list[str], Invalid | None]:
    """Return the moves up to the first token that cannot be one, and what is wrong with that."""
    letters: list[str] = []
    for number, token in enumerate(TOKEN.finditer(text), 1):
        if token[0] not in STEPS:
            got = token[0][:QUOTED_LENGTH]
            return letters, Invalid(f"expected one of {', '.join(STEPS)}; got {got!r}", number)
        if number > MOST_MOVES:
            return letters, Invalid(f"more than {MOST_MOVES} moves", number)
        letters.append(token[0])
    return letters, None
