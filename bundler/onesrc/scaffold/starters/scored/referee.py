"""An example referee: visit every point once and come back, by the shortest way."""

import math
import random
from collections.abc import Iterator

from onesrc.errors import InputError
from onesrc.rules import Frame, Invalid, Line, Mark, Problem, Settings

SIDE = 40


class Tour(Problem):
    title = "Round trip"
    objective = "min"

    def generate(self, seed: int, settings: Settings) -> str:
        dice = random.Random(seed)
        count = dice.randint(10, 50)
        lines = [f"{dice.randrange(SIDE)} {dice.randrange(SIDE)}\n" for _ in range(count)]
        return f"{count}\n" + "".join(lines)

    def score(self, input_text: str, output_text: str) -> int | Invalid:
        route = read_route(input_text, output_text)
        if isinstance(route, Invalid):
            return route
        return round(sum(map(math.dist, route, route[1:])))

    def features(self, input_text: str) -> dict[str, int]:
        return {"N": len(read_points(input_text))}

    def frames(self, input_text: str, output_text: str) -> Iterator[Frame]:
        marks = [Mark("disc", x, y) for x, y in read_points(input_text)]
        route = read_route(input_text, output_text)
        yield Frame(SIDE, SIDE, marks)
        if not isinstance(route, Invalid):
            for end in range(2, len(route) + 1):
                yield Frame(SIDE, SIDE, [Line(tuple(route[:end]), "0"), *marks])


def read_points(input_text: str) -> list[tuple[int, int]]:
    try:
        _, *numbers = map(int, input_text.split())
        return list(zip(numbers[::2], numbers[1::2], strict=True))
    except ValueError as error:
        raise InputError("an input is a count, then that many lines of x and y") from error


def read_route(input_text: str, output_text: str) -> list[tuple[int, int]] | Invalid:
    points, words = read_points(input_text), output_text.split()
    if sorted(words) != sorted(map(str, range(len(points)))):
        return Invalid(f"print each number from 0 to {len(points) - 1} once")
    return [points[int(word)] for word in words + words[:1]]
