"""Play the judge's side. The first argument is the case's file; exit status 0 accepts.

What this prints, the solution reads, and the other way round. Explain a rejection on stderr.
"""

import sys
from pathlib import Path

largest, secret = map(int, Path(sys.argv[1]).read_text().split())
questions_left = largest.bit_length()
print(largest, flush=True)
for line in sys.stdin:
    match line.split():
        case ["?", guess] if guess.isdecimal() and questions_left:
            questions_left -= 1
            print("yes" if secret < int(guess) else "no", flush=True)
        case ["!", answer]:
            sys.exit(0 if answer == str(secret) else f"the secret was {secret}, not {answer}")
        case _:
            sys.exit(f"unexpected {line!r} with {questions_left} questions left")
sys.exit("the solution gave no answer")
