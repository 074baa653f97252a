import sys

input = sys.stdin.readline
n, m = map(int, input().split())
d = [[float("inf")] * n for _ in range(n)]
for _ in range(m):
    a, b, c = map(int, input().split())
    d[a][b] = min(d[a][b], c)
for k in range(n):
    for i in range(n):
        for j in range(n):
            d[i][j] = min(d[i][j], d[i][k] + d[k][j])
for row in d:
    print(*[-1 if x == float("inf") else x for x in row])
