from fenwick import Fenwick


def inversions(values: list[int]) -> int:
    seen = Fenwick(len(values))
    count = 0
    for value in values:
        count += seen.between(value + 1, len(values))
        seen.add(value)
    return count


if __name__ == "__main__":
    print(inversions([int(word) for word in input().split()]))
