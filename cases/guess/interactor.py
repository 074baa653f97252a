"""Bulls and cows. The case's file, the first argument, holds a secret of four different digits.

The solution prints a guess of the same form and reads "BULLS COWS": how many of its digits are
in the right place, and how many more are in the secret. It must reach "4 0" within the limit.
"""

import sys
from pathlib import Path

MAX_GUESSES = 9

secret = Path(sys.argv[1]).read_text().strip()
for _ in range(MAX_GUESSES):
    guess = sys.stdin.readline().strip()
    if not (len(guess) == len(set(guess)) == 4 and set(guess) <= set("0123456789")):
        sys.exit(f"expected four different digits; got {guess!r}")
    bulls = sum(mine == theirs for mine, theirs in zip(secret, guess, strict=True))
    print(bulls, len(set(secret) & set(guess)) - bulls, flush=True)
    if guess == secret:
        sys.exit(0)
sys.exit(f"{secret} was not found in {MAX_GUESSES} guesses")
