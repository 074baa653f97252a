"""Checking an answer."""

from collections.abc import Iterator, Mapping

from onesrc.games.snake.picture import pictures
from onesrc.games.snake.puzzle import MOST_SIDE, generate, read_puzzle, shortest_way
from onesrc.rules import Frame, Invalid, Problem, Setting, Settings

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
        return pictures(read_puzzle(input_text))
