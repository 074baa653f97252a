"""The bot that Bond describes in his write-up of the contest, where it came 61st.

All pacs search from one priority queue, best route first, and each cell is claimed once. That
divides the maze among them, so they spread out and their routes never cross. Each pac then
follows the best route in its share. Enemies are handled by rules.
"""

from heapq import heappop, heappush

from solutions.pacman.baselines.memory import PelletMemory
from solutions.pacman.maze import Maze
from solutions.pacman.protocol import (
    SUPER_POINTS,
    Pac,
    View,
    beats,
    counter,
    move,
    play,
    speed,
    switch,
)

DEPTH = 20
SUPER_VALUE = 100
SEEN_VALUE = 10
UNSEEN_VALUE = 5
RUN_BONUS = 1  # for a pellet that directly follows another
KILL_VALUE = 200
KILL_ROOM = 3
LATE_SHARE = 0.3  # of the points; with fewer left, the distance weight is cubed

Route = tuple[int, ...]  # the pac's own cell first


class WriteUp:
    """The write-up's player."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.memory = PelletMemory(maze)
        self.total_points = 0
        self.left_from: dict[int, int] = {}  # by id, the cell of each pac last told to move
        self.blocked_turns: dict[int, int] = {}

    def __call__(self, view: View) -> list[str]:
        self.memory.observe(view)
        if view.turn == 1:
            self.total_points = len(self.memory.cells) + (SUPER_POINTS - 1) * len(view.supers)
        for pac in view.mine:
            blocked = self.left_from.pop(pac.id, None) == pac.cell
            self.blocked_turns[pac.id] = self.blocked_turns.get(pac.id, 0) + 1 if blocked else 0
        prey = [self._prey(pac, view) for pac in view.mine]
        danger = [self._danger(pac, view) for pac in view.mine]
        routes = self._search(view, prey, danger)
        taken = {pac.cell for pac in view.mine}.union(*(route[1:3] for route in routes))
        orders = []
        for pac, route, hunted, unsafe in zip(view.mine, routes, prey, danger, strict=True):
            if len(route) == 1:
                route = self._wander(pac, view, unsafe, taken)
                taken.update(route[1:3])
            ability = None if hunted else self._ability(pac, view, route)
            target = route[min(len(route) - 1, 2 if pac.boost else 1)]
            if not ability and target != pac.cell:
                self.left_from[pac.id] = pac.cell
            orders.append(ability or move(self.maze, pac, target))
        return orders

    def _reach(self, enemy: Pac) -> set[int]:
        """Return the cells that `enemy` can enter this turn, and its own."""
        cells = self.maze.spread(self.maze.bit[enemy.cell])
        return set(self.maze.unpack(self.maze.spread(cells) if enemy.boost else cells))

    def _danger(self, pac: Pac, view: View) -> set[int]:
        """Return the cells on which an enemy in sight could kill `pac` this turn."""
        cells: set[int] = set()
        for enemy in view.enemies:
            if beats(enemy.kind, pac.kind):
                cells |= self._reach(enemy)
            elif enemy.ready:
                cells.add(enemy.cell)  # It can switch as we walk in.
        return cells

    def _prey(self, pac: Pac, view: View) -> set[int]:
        """Return the cells left to weaker enemies that `pac` has cornered."""
        cells: set[int] = set()
        for enemy in view.enemies:
            if beats(pac.kind, enemy.kind):
                room = self.maze.distances(enemy.cell, [pac.cell])
                if len(room) <= KILL_ROOM and enemy.cooldown > len(room):
                    cells.update(room)
        return cells

    def _search(self, view: View, prey: list[set[int]], danger: list[set[int]]) -> list[Route]:
        """Return each pac's best route; just its own cell if its share holds nothing."""
        values = dict.fromkeys(self.memory.cells, UNSEEN_VALUE)
        values.update(dict.fromkeys(view.pellets, SEEN_VALUE))
        values.update(dict.fromkeys(view.supers, SUPER_VALUE))
        late = view.my_score + view.enemy_score > (1 - LATE_SHARE) * self.total_points
        weights = [(DEPTH + 1 - steps) ** (3 if late else 2) for steps in range(DEPTH + 1)]
        best: list[tuple[int, Route]] = [(0, (pac.cell,)) for pac in view.mine]
        # The richer a cell, the less it costs: of two equally long routes, the fuller claims it.
        queue = [(0, 0, index, route) for index, (_, route) in enumerate(best)]
        claimed = set()
        while queue:
            cost, score, index, route = heappop(queue)
            if route[-1] in claimed:
                continue
            claimed.add(route[-1])
            if score > best[index][0]:
                best[index] = score, route
            if len(route) > DEPTH:
                continue
            for cell in self.maze.neighbours[route[-1]]:
                if cell in claimed or cell in danger[index]:
                    continue
                value = values.get(cell, 0)
                if value and (len(route) == 1 or route[-1] in values):
                    value += RUN_BONUS
                if cell in prey[index]:
                    value += KILL_VALUE
                toll = 2 * SEEN_VALUE - min(value, SEEN_VALUE + RUN_BONUS)
                gain = value * weights[len(route)]
                heappush(queue, (cost + toll, score + gain, index, (*route, cell)))
        return [route for _, route in best]

    def _wander(self, pac: Pac, view: View, unsafe: set[int], taken: set[int]) -> Route:
        """Return a route to the nearest pellet at any range or, with none, away from danger."""
        steps = self.maze.distances(pac.cell, taken | unsafe)
        if len(steps) == 1 and pac.cell in unsafe:
            steps = self.maze.distances(pac.cell, taken | {enemy.cell for enemy in view.enemies})
        fallback = max(steps, key=steps.__getitem__) if pac.cell in unsafe else pac.cell
        route = [next((cell for cell in steps if cell in self.memory.cells), fallback)]
        while route[-1] != pac.cell:
            closer = steps[route[-1]] - 1
            route.append(next(c for c in self.maze.neighbours[route[-1]] if steps.get(c) == closer))
        return tuple(reversed(route))

    def _ability(self, pac: Pac, view: View, route: Route) -> str | None:
        """Return the ability that `pac` should use instead of following `route`, if any."""
        if not pac.ready:
            return None
        for enemy in view.enemies:
            if beats(enemy.kind, pac.kind) and pac.cell in self._reach(enemy):
                return switch(pac, counter(enemy.kind))
        if blocked_turns := self.blocked_turns[pac.id]:
            # Only our own kind blocks us. Push on, so that it spends its ability first.
            spent = any(
                enemy.kind == pac.kind and not enemy.ready and enemy.cell in route[:3]
                for enemy in view.enemies
            )
            return switch(pac, counter(pac.kind)) if spent or blocked_turns > 2 else None
        return speed(pac)


if __name__ == "__main__":
    play(WriteUp)
