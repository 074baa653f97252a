import random

random.seed(1)
R = random.randint
print(200000)
for _ in range(200000):
    print(R(0, 10**4), R(0, 10**4))
