import random

random.seed(1)
R = random.randint
print(100000)
for _ in range(100000):
    print(R(1, 10**6))
