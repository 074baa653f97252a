"""The frames of an output: the board, and beside it the target's colours against the snake's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from onesrc.games.ahc063.board import Board
from onesrc.rules import Frame, Invalid, Line, Mark, Shape

MOST_FRAMES = 3_000  # A longer output is pictured every few moves, and at its bites and meals.
MOST_BITE_FRAMES = 6_000  # With more bites than this, several share a frame.


class _Change(NamedTuple):
    """A move that changed the snake's length."""

    move: int
    is_bite: bool
    words: str


def pictures(board: Board, letters: Sequence[str], invalid: Invalid | None) -> Iterator[Frame]:
    """Play `letters` as far as they are legal. `invalid` is what is wrong with the next token."""
    changes, illegal = _rehearse(board, letters)
    if illegal and illegal.move:
        invalid, letters = illegal, letters[: illegal.move - 1]
    pictured = _pictured_moves(len(letters), [*changes.values()])
    yield _picture(board, "", [], not invalid)
    untold: list[_Change] = []
    for number, letter in enumerate(letters, 1):
        board.move(letter)
        if number in changes:
            untold.append(changes[number])
        if number in pictured:
            bites = ["bite" for change in untold if change.is_bite]
            yield _picture(board, _caption(number, letter, untold), bites, not invalid)
            untold = []
    if invalid:
        yield _picture(board, f"Invalid at {invalid}.", ["invalid move"], False)


def _rehearse(start: Board, letters: Sequence[str]) -> tuple[dict[int, _Change], Invalid | None]:
    """The changes by move, and the first illegal move if there is one."""
    board = replace(start, food={**start.food}, cells=[*start.cells], colours=[*start.colours])
    changes: dict[int, _Change] = {}
    for number, letter in enumerate(letters, 1):
        before = len(board.colours)
        if reason := board.move(letter):
            return changes, Invalid(reason, number)
        length = len(board.colours)
        if lost := max(0, before - length):
            changes[number] = _Change(number, True, f"bites off {lost} segment{'s' * (lost > 1)}")
        elif length > before:
            eaten, wanted = board.colours[-1], board.target[length - 1]
            words = f"eats colour {eaten}" + f" where {wanted} is wanted" * (eaten != wanted)
            changes[number] = _Change(number, False, words)
    return changes, None


def _pictured_moves(moves: int, changes: Sequence[_Change]) -> set[int]:
    def spread(numbers: Sequence[int], most: int) -> Sequence[int]:
        stride = 1 + len(numbers) // most
        return numbers[stride - 1 :: stride]

    bites = [change.move for change in changes if change.is_bite]
    meals = [change.move for change in changes if not change.is_bite]
    regular = spread(range(1, moves + 1), MOST_FRAMES)
    return {*regular, *spread(bites, MOST_BITE_FRAMES), *spread(meals, MOST_FRAMES), moves}


def _caption(number: int, letter: str, changes: Sequence[_Change]) -> str:
    """Tell of this move, and of every change since the frame before."""
    earlier = [f"Move {change.move} {change.words}. " for change in changes if change.move < number]
    own = [f", {change.words}" for change in changes if change.move == number]
    return "".join([*earlier, f"Move {number}: {letter}", *own, "."])


def _picture(board: Board, caption: str, events: Sequence[str], is_valid: bool) -> Frame:
    facts: dict[str, int | str] = {
        "Moves": board.moves,
        "Length": f"{len(board.colours)} of {len(board.target)}",
        "Wrong colours": board.wrong_colours(),
    }
    if is_valid:
        facts["Score"] = board.score()
    shapes, chart = _draw_board(board), _chart_colours(board)
    return Frame(board.size, board.size, shapes, caption, facts, aside=chart, events=events)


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
