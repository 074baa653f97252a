def read_int():
    return int(input())


def read_list():
    return list(map(int, input().split()))


def solve():
    n = read_int()
    a = read_list()
    best = current = a[0]
    for i in range(1, n):
        current = max(a[i], current + a[i])
        best = max(best, current)
    print("YES" if best > 100 else "NO")
    print(best, n)


for _ in range(read_int()):
    solve()
