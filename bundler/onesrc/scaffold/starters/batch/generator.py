"""Print one random case for the seed given as the first argument."""

import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(1, 8)
print(count)
print(*(random.randint(-9, 9) for _ in range(count)))
