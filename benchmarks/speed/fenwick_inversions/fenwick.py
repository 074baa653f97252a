class Fenwick:
    def __init__(self, size: int) -> None:
        self._size = size
        self._tree = [0] * (size + 1)

    def add(self, index: int, amount: int = 1) -> None:
        index += 1
        while index <= self._size:
            self._tree[index] += amount
            index += lowest_bit(index)

    def prefix(self, end: int) -> int:
        total = 0
        while end:
            total += self._tree[end]
            end -= lowest_bit(end)
        return total

    def between(self, start: int, end: int) -> int:
        return self.prefix(end) - self.prefix(start)


def lowest_bit(number: int) -> int:
    return number & -number
