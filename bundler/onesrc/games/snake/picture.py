"""The frames of a shortest way."""

from collections.abc import Iterator

from onesrc.games.snake.puzzle import Body, Puzzle, shortest_way
from onesrc.rules import Frame, Line, Mark, Shape


def pictures(puzzle: Puzzle) -> Iterator[Frame]:
    """An output is only a number, so the way shown is the referee's own."""
    way = shortest_way(puzzle)
    if way is None:
        shapes = _draw(puzzle, [puzzle.snake], 0)
        caption = "No way leads to the apple."
        yield Frame(puzzle.width, puzzle.height, shapes, caption, {"Answer": -1})
        return
    answer = len(way) - 1
    for move in range(len(way)):
        caption = "The apple is reached." if move == answer else "A shortest way."
        facts = {"Moves": move, "Answer": answer}
        yield Frame(puzzle.width, puzzle.height, _draw(puzzle, way, move), caption, facts)


def _draw(puzzle: Puzzle, way: list[Body], move: int) -> list[Shape]:
    shapes: list[Shape] = [
        Mark("square", x, y, "wall")
        for y in range(puzzle.height)
        for x in range(puzzle.width)
        if (x, y) not in puzzle.floor
    ]
    shapes.append(Line(tuple(snake[0] for snake in way[move:]), "gold", 0.08))
    shapes.append(Mark("star", *puzzle.apple, "alert", 0.9, note="The apple"))
    shapes.append(Line(way[move], "2", 0.36, key="body"))
    for number, cell in reversed(list(enumerate(way[move], 1))):
        colour, size = ("ink", 0.9) if number == 1 else ("2", 0.72)
        shapes.append(Mark("disc", *cell, colour, size, label=str(number), key=str(number)))
    return shapes
