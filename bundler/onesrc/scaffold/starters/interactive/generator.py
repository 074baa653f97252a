"""Print one case, which only the interactor sees: the largest number allowed, and the secret."""

import random
import sys

random.seed(int(sys.argv[1]))
largest = random.randint(1, 1000)
print(largest, random.randint(1, largest))
