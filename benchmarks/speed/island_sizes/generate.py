import random

random.seed(1)
R = random.randint
print(800, 800)
for _ in range(800):
    print("".join(".#"[R(0, 99) < 55] for _ in range(800)))
