import sys

from segtree import SegTree

input = sys.stdin.readline


def op(a, b):
    return min(a, b)


def main():
    _, q = map(int, input().split())
    tree = SegTree(op, 1 << 30, list(map(int, input().split())))
    out = []
    for _ in range(q):
        t, a, b = map(int, input().split())
        if t == 0:
            tree.set(a, b)
        else:
            out.append(tree.prod(a, b))
    print(*out, sep="\n")


main()
