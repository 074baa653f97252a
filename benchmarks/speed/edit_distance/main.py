s = input()
t = input()
table = [[0] * (len(t) + 1) for _ in range(len(s) + 1)]
for j in range(len(t) + 1):
    table[0][j] = j
for i in range(1, len(s) + 1):
    table[i][0] = i
    for j in range(1, len(t) + 1):
        cost = 0 if s[i - 1] == t[j - 1] else 1
        table[i][j] = min(table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + cost)
print(table[-1][-1])
