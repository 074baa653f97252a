"""Checking an answer, and picturing a shortest way."""

from collections.abc import Iterator, Mapping

from onesrc.games.snake.puzzle import (
    MOST_SIDE,
    Body,
    Puzzle,
    generate,
    read_puzzle,
    shortest_way,
)
from onesrc.rules import Frame, Invalid, Line, Mark, Problem, Setting, Settings, Shape

QUOTED_LENGTH = 20


class Snake(Problem):
    title = "Snake"
    objective = "correct"
    settings = (Setting("side", MOST_SIDE, range(2, MOST_SIDE + 1), "the most rows and columns"),)

    def generate(self, seed: int, settings: Settings) -> str:
        return generate(seed, int(settings["side"]))

    def features(self, input_text: str) -> Mapping[str, int]:
        puzzle = read_puzzle(input_text)
        return {"n": puzzle.height, "m": puzzle.width, "k": len(puzzle.snake)}

    def score(self, input_text: str, output_text: str) -> int | Invalid:
        way = shortest_way(read_puzzle(input_text))
        answer = len(way) - 1 if way else -1
        if output_text.split() != [str(answer)]:
            return Invalid(f"expected {answer}; got {output_text.strip()[:QUOTED_LENGTH]!r}")
        return answer

    def frames(self, input_text: str, output_text: str) -> Iterator[Frame]:
        """An output is only a number, so the way shown is the referee's own."""
        puzzle = read_puzzle(input_text)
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
