"""An example to replace: print the largest sum of a run of consecutive numbers."""


def main() -> None:
    input()
    first, *rest = map(int, input().split())
    best = ending_here = first
    for number in rest:
        ending_here = max(ending_here + number, number)
        best = max(best, ending_here)
    print(best)


if __name__ == "__main__":
    main()
