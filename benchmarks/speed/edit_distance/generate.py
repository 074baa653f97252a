import random

random.seed(1)
R = random.randint
for _ in range(2):
    print("".join(random.choices("acgt", k=1200)))
