"""Spring Challenge 2020 (Pac-Man)."""

from solutions.pacman.baselines.writeup import WriteUp
from solutions.pacman.protocol import play

if __name__ == "__main__":
    play(WriteUp)
