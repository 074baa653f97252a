import random

random.seed(1)
R = random.randint
print(300000)
for _ in range(300000):
    print("".join(random.choices("abcdefghijklmnop", k=R(3, 8))))
