import random

random.seed(1)
R = random.randint
print(*(R(0, 149999) for _ in range(150000)))
