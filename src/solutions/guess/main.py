"""Always guess the first code that fits every clue so far. No secret takes more than 9 guesses."""

from solutions.guess.codes import SOLVED, all_codes, clue_for


def main() -> None:
    candidates = all_codes()
    while True:
        guess = candidates[0]
        print(guess, flush=True)
        clue = tuple(map(int, input().split()))
        if clue == SOLVED:
            return
        candidates = [code for code in candidates if clue_for(guess, code) == clue]


if __name__ == "__main__":
    main()
