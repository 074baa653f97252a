LIMIT = 10**6
least = list(range(LIMIT + 1))
for p in range(2, 1001):
    if least[p] == p:
        for multiple in range(p * p, LIMIT + 1, p):
            if least[multiple] == multiple:
                least[multiple] = p
for _ in range(int(input())):
    x = int(input())
    factors = []
    while x > 1:
        factors.append(least[x])
        x //= least[x]
    print(len(factors), *factors)
