"""A code is four different digits. A clue is what the judge says of a guess: bulls, then cows."""

from itertools import permutations

Clue = tuple[int, int]

LENGTH = 4
SOLVED: Clue = (LENGTH, 0)


def all_codes() -> list[str]:
    return ["".join(digits) for digits in permutations("0123456789", LENGTH)]


def clue_for(guess: str, secret: str) -> Clue:
    bulls = sum(map(str.__eq__, guess, secret))
    return bulls, sum(digit in secret for digit in guess) - bulls
