import random

random.seed(1)
R = random.randint
print(80000)
for _ in range(80000):
    print(n := R(1, 12))
    print(*(R(-100, 100) for _ in range(n)))
