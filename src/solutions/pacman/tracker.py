"""Every cell that each enemy could be on. It deduces and never guesses."""

from collections import defaultdict

from solutions.pacman.maze import CellSet, Maze
from solutions.pacman.protocol import BOOST_TURNS, COOLDOWN_TURNS, Pac, View

Timers = tuple[int, int]  # boost, cooldown
Whereabouts = dict[Timers, CellSet]


class Tracker:
    """`places` maps each living enemy's id to the cells that it could be on with given timers."""

    def __init__(self, maze: Maze, first: View) -> None:
        self._maze = maze
        self.last_seen = {pac.id: pac._replace(cell=maze.mirror[pac.cell]) for pac in first.mine}
        self.places = {number: self._exactly(pac) for number, pac in self.last_seen.items()}

    def _exactly(self, pac: Pac) -> Whereabouts:
        return {(pac.boost, pac.cooldown): self._maze.bit[pac.cell]}

    def observe(self, view: View) -> None:
        """Advance by one turn, and drop what `view` rules out."""
        # Whoever enters a cell eats its pellet, so nobody has crossed one that is still there.
        passable = ~self._maze.pack(view.pellets + view.supers)
        hidden = ~self._maze.pack(view.seen)
        visible = {enemy.id: enemy for enemy in view.enemies}
        self.last_seen.update(visible)
        for number, before in list(self.places.items()):
            if number in visible:
                self.places[number] = self._exactly(visible[number])
                continue
            after = self._advance(before, passable)
            self.places[number] = {key: left for key in after if (left := after[key] & hidden)}
            # League 3 reports no deaths: there, an enemy is dead once it has nowhere to be.
            if number in view.dead_enemies or not self.places[number]:
                del self.places[number]

    def _advance(self, before: Whereabouts, passable: CellSet) -> Whereabouts:
        after: Whereabouts = defaultdict(int)
        for (boost, cooldown), cells in before.items():
            if cooldown == 0:
                after[BOOST_TURNS, COOLDOWN_TURNS] |= cells
                after[0, COOLDOWN_TURNS] |= cells
            for _ in range(2 if boost else 1):
                cells = self._maze.spread(cells) & passable
            after[max(boost - 1, 0), max(cooldown - 1, 0)] |= cells
        return after

    def cells(self, number: int) -> CellSet:
        """Return the cells that a living enemy could be on."""
        union = 0
        for cells in self.places[number].values():
            union |= cells
        return union

    def candidates(self, number: int) -> list[Pac]:
        """Return the states that a living enemy could be in, with the kind it last showed."""
        kind = self.last_seen[number].kind
        return [
            Pac(number, cell, kind, *timers)
            for timers, cells in self.places[number].items()
            for cell in self._maze.unpack(cells)
        ]
