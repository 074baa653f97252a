"""Each pac walks to the nearest pellet that no team-mate has chosen. It uses no ability."""

from solutions.pacman.baselines.memory import PelletMemory
from solutions.pacman.maze import Maze
from solutions.pacman.protocol import View, move, play


class Greedy:
    """The nearest-pellet player."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.memory = PelletMemory(maze)

    def __call__(self, view: View) -> list[str]:
        self.memory.observe(view)
        wanted = set(self.memory.cells)
        # Team-mates count as walls, where they stand and where they are about to step.
        taken = {pac.cell for pac in view.mine}
        orders = []
        for pac in view.mine:
            steps = self.maze.distances(pac.cell, taken)
            cell = next((cell for cell in steps if cell in wanted), pac.cell)
            wanted.discard(cell)
            while steps[cell] > 1:
                closer = steps[cell] - 1
                cell = next(c for c in self.maze.neighbours[cell] if steps.get(c) == closer)
            taken.add(cell)
            orders.append(move(self.maze, pac, cell))
        return orders


if __name__ == "__main__":
    play(Greedy)
