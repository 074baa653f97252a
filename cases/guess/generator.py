"""Print the secret for the seed given as the first argument."""

import random
import sys

print("".join(random.Random(int(sys.argv[1])).sample("0123456789", 4)))
