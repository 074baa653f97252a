"""A baseline to beat: take as many stones as the rules allow."""

import sys

for line in sys.stdin:
    print(min(int(line), 3), flush=True)
