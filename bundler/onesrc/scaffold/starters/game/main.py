"""An example to replace: take 1 to 3 stones, and win by taking the last."""

import sys


def main() -> None:
    for line in sys.stdin:
        print(int(line) % 4 or 1, flush=True)  # Whoever faces a multiple of 4 is losing.


if __name__ == "__main__":
    main()
