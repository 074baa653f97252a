"""The baselines' idea of where the pellets are."""

from solutions.pacman.maze import Maze
from solutions.pacman.protocol import View


class PelletMemory:
    """`cells` holds every cell that is not known to be empty."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._supers: list[int] = []
        self.cells = set(range(maze.size))

    def observe(self, view: View) -> None:
        """Correct the memory by what is in sight."""
        if view.turn == 1:
            self.cells -= {self._maze.mirror[pac.cell] for pac in view.mine}
        self.cells -= view.seen.union(self._supers)
        self.cells.update(view.pellets, view.supers)
        self._supers = view.supers
