import random

random.seed(1)
R = random.randint
print(150, 3000)
for _ in range(3000):
    print(R(0, 149), R(0, 149), R(1, 1000))
