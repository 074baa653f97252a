"""A baseline to beat: always take one stone."""

import sys

for _ in sys.stdin:
    print(1, flush=True)
