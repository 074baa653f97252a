MASK = (1 << 32) - 1


class Xorshift:
    def __init__(self, seed):
        self.state = seed

    def next(self):
        x = self.state
        x ^= x << 13 & MASK
        x ^= x >> 17
        x ^= x << 5 & MASK
        self.state = x
        return x

    def below(self, bound):
        return self.next() % bound

    def unit(self):
        return self.next() / MASK
