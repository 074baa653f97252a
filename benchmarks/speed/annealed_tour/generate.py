import random

random.seed(1)
R = random.randint
print(200, 300000)
for _ in range(200):
    print(R(0, 1000), R(0, 1000))
