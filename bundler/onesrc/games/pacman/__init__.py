"""CodinGame's Spring Challenge 2020: two teams of pacs race for pellets in a foggy maze."""

from onesrc.games.pacman.game import Pacman

__all__ = ["Pacman", "referee"]

referee = Pacman()
