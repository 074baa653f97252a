"""Scoring an output, and picturing it."""

import re
from collections.abc import Iterator, Mapping

from onesrc.games.ahc063.board import STEPS, Board, read_board
from onesrc.games.ahc063.generator import generate
from onesrc.rules import Frame, Invalid, Line, Mark, Problem, Settings, Shape

MOST_MOVES = 100_000
MOST_FRAMES = 3_000  # A longer output is pictured every few moves.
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
        board = read_board(input_text)
        letters, invalid = _read_moves(output_text)
        stride = 1 + len(letters) // MOST_FRAMES
        yield _picture(board, "")
        for number, letter in enumerate(letters, 1):
            before = len(board.colours)
            if reason := board.move(letter):
                invalid = Invalid(reason, number)
                break
            if number % stride == 0 or number == len(letters):
                yield _picture(board, f"Move {number}: {letter}{_event(board, before)}.")
        if invalid:
            yield _picture(board, f"Invalid at {invalid}.")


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


def _event(board: Board, length_before: int) -> str:
    length = len(board.colours)
    if length < length_before:
        return f", bites off {length_before - length}"
    if length > length_before:
        eaten, wanted = board.colours[-1], board.target[length - 1]
        return f", eats {eaten}" + ("" if eaten == wanted else f" where {wanted} is wanted")
    return ""


def _picture(board: Board, caption: str) -> Frame:
    facts: dict[str, int | str] = {
        "Moves": board.moves,
        "Length": f"{len(board.colours)} of {len(board.target)}",
        "Wrong colours": board.wrong_colours(),
        "Score": board.score(),
    }
    shapes = _draw_board(board)
    return Frame(board.size, board.size, shapes, caption, facts, aside=_chart_colours(board))


def _chart_colours(board: Board) -> Frame:
    """The target in rows, head first, with the snake's colour under each place."""
    per_row = 10 if len(board.target) <= 50 else 20
    heading = "Target ■ above, snake ● below"
    shapes: list[Shape] = [Mark("text", (per_row - 1) / 2, 0, "muted", per_row / 16, heading)]
    y = 0.0
    for place, wanted in enumerate(board.target):
        row, x = divmod(place, per_row)
        y = 1.3 + 2.4 * row
        note = f"Segment {place} should be {wanted}"
        shapes.append(Mark("square", x, y, str(wanted - 1), 0.9, str(wanted), note=note))
        if place >= len(board.colours):
            shapes.append(Mark("disc", x, y + 1, "wall", 0.3))
            continue
        have = board.colours[place]
        if have != wanted:
            shapes.append(Mark("square", x, y + 1, "alert", 0.9, hollow=True))
        size = 0.9 if have == wanted else 0.74
        shapes.append(Mark("disc", x, y + 1, str(have - 1), size, str(have)))
    return Frame(per_row, y + 2.1, shapes)


def _draw_board(board: Board) -> list[Shape]:
    shapes: list[Shape] = [
        Mark("diamond", j, i, str(colour - 1), 0.62, str(colour))
        for (i, j), colour in sorted(board.food.items())
    ]
    shapes.append(Line(tuple((j, i) for i, j in board.cells), "ink", 0.3, key="body"))
    for place in reversed(range(len(board.cells))):
        (i, j), have, wanted = board.cells[place], board.colours[place], board.target[place]
        if have != wanted:
            shapes.append(Mark("square", j, i, "alert", 0.94, key=f"!{place}", hollow=True))
        if place == 0:
            shapes.append(Mark("disc", j, i, "ink", 1.04, key="head"))
        shapes.append(Mark("disc", j, i, str(have - 1), 0.78, str(have), key=str(place)))
    return shapes
