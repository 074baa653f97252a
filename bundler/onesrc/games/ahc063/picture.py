"""The frames of an output: the board, and beside it the target's colours against the snake's."""

from collections.abc import Iterator, Sequence

from onesrc.games.ahc063.board import Board
from onesrc.rules import Frame, Invalid, Line, Mark, Shape

MOST_FRAMES = 3_000  # A longer output is pictured every few moves.


def pictures(board: Board, letters: Sequence[str], invalid: Invalid | None) -> Iterator[Frame]:
    """Play `letters` as far as they are legal. `invalid` is what is wrong with the next token."""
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
