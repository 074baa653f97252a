"""Arrays that are built once from the maze, so that a turn's work is mostly gathers.

A *pose* is a cell together with the cell that a pac came from. Poses 0 to size - 1 are the cells
themselves, for a pac that came from nowhere; the rest are the directed edges of the maze.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solutions.pacman.maze import Maze

Array = NDArray[Any]
WAYS = 4


class Tables:
    """Distances, sight and paths. Shapes are in cells (N) and poses (S).

    neighbours  (N, 4)  padded with the cell itself
    distance    (N, N)  steps
    sees        (N, N)  whether each cell is in sight of the other
    pose        (N, N)  [from, to] for neighbours and for a cell with itself
    toward      (N, N)  [cell, goal], the pose after one step along a shortest path
    cell        (S,)    where a pose stands
    origin      (S,)    where it came from
    onward      (S, 4)  the poses one step later, padded with the pose of standing still
    next_cell   (S, 4)  their cells
    forward     (S, 4)  which of those are steps that do not turn back
    backward    (S, 4)  which one turns back
    depth       (N,)    steps into a dead end; 0 outside one
    mouth       (N,)    the cell from which a dead end is entered; the cell itself outside one
    corridor    (N,)    one label for the cells between two junctions; a junction has its own
    """

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.size = maze.size
        self.cells = np.arange(maze.size)
        self.neighbours = np.array(
            [near + [cell] * (WAYS - len(near)) for cell, near in enumerate(maze.neighbours)]
        )
        self.distance = self._distances()
        self.sees = np.zeros((maze.size, maze.size), bool)
        for cell, seen in enumerate(maze.sight):
            self.sees[cell, seen] = True

        edges = [(cell, to) for cell, near in enumerate(maze.neighbours) for to in near]
        self.origin, self.cell = np.array([(cell, cell) for cell in range(maze.size)] + edges).T
        self.cell = self.cell.copy()  # contiguous, for speed
        self.poses = len(self.cell)
        self.pose = np.zeros((maze.size, maze.size), np.intp)
        self.pose[self.origin, self.cell] = np.arange(self.poses)
        self.next_cell = self.neighbours[self.cell]
        self.onward = self.pose[self.cell[:, None], self.next_cell]
        steps = self.next_cell != self.cell[:, None]
        self.backward = steps & (self.next_cell == self.origin[:, None])
        self.forward = steps & ~self.backward
        best_way = self.distance[self.neighbours].argmin(1)
        self.toward = np.take_along_axis(self.onward[: maze.size], best_way, 1)

        self.depth, self.mouth = self._dead_ends()
        self.corridor = self._corridors()

    def _distances(self) -> Array:
        """Search breadth first from every cell at once."""
        reached: Array = np.eye(self.size, dtype=bool)
        distance = np.zeros((self.size, self.size), np.int16)
        for _ in range(self.size):
            if reached.all():
                break
            distance += ~reached
            reached = reached | reached[self.neighbours].any(1)
        return distance

    def _dead_ends(self) -> tuple[Array, Array]:
        """Peel off the tips until only loops remain, then measure back from those."""
        exits = [set(near) for near in self.maze.neighbours]
        peeled = []
        tips = [cell for cell in range(self.size) if len(exits[cell]) == 1]
        for tip in tips:
            for parent in exits[tip]:
                peeled.append((tip, parent))
                exits[parent].discard(tip)
                if len(exits[parent]) == 1:
                    tips.append(parent)
        depth, mouth = np.zeros(self.size, np.intp), self.cells.copy()
        for tip, parent in reversed(peeled):
            depth[tip], mouth[tip] = depth[parent] + 1, mouth[parent]
        return depth, mouth

    def _corridors(self) -> Array:
        junctions = {cell for cell, near in enumerate(self.maze.neighbours) if len(near) > 2}
        label = self.cells.copy()
        for cell in range(self.size):
            if label[cell] == cell and cell not in junctions:
                label[list(self.maze.distances(cell, junctions))] = cell
        return label

    def mask(self, cells: list[int]) -> Array:
        """Return `cells` as N booleans."""
        mask = np.zeros(self.size, bool)
        mask[cells] = True
        return mask
