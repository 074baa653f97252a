"""Codeforces 225D: the fewest moves that bring a snake's head to an apple."""

from onesrc.games.snake.problem import Snake

__all__ = ["Snake", "referee"]

referee = Snake()
