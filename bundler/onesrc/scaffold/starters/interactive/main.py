"""An example to replace: find a secret number by asking whether it is less than a guess."""


def main() -> None:
    low, high = 1, int(input())
    while low < high:
        middle = (low + high + 1) // 2
        print("?", middle, flush=True)
        if input() == "yes":
            high = middle - 1
        else:
            low = middle
    print("!", low, flush=True)


if __name__ == "__main__":
    main()
