"""Codeforces 225D: the fewest moves that bring a snake's head to an apple, or -1."""

from solutions.snake.puzzle import read_rows
from solutions.snake.search import fewest_moves

if __name__ == "__main__":
    print(fewest_moves(read_rows()))
