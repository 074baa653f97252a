"""All that is known or guessed about the hidden part of the game."""

from solutions.pacman.clues import place_enemies
from solutions.pacman.habits import step_odds
from solutions.pacman.options import Option
from solutions.pacman.pellets import PelletMap
from solutions.pacman.protocol import View
from solutions.pacman.swarm import Swarm
from solutions.pacman.tables import Tables
from solutions.pacman.tracker import Tracker


class Beliefs:
    """After `observe`, `chance` is each cell's chance of a pellet and `odds` the enemy's habits."""

    def __init__(self, tables: Tables, first: View) -> None:
        self._tables = tables
        self.tracker = Tracker(tables.maze, first)
        self.pellets = PelletMap(tables, first)
        self.swarm = Swarm(tables, list(self.tracker.last_seen.values()))

    def observe(self, view: View, played: dict[int, Option]) -> None:
        """Take in a turn. `played` holds the options that we chose on the last one, by id."""
        tables, swarm = self._tables, self.swarm
        contested = {}
        if view.turn > 1:
            walked = []
            for pac in view.mine:
                if pac.cell != played[pac.id].start:
                    walked += [played[pac.id].middle, pac.cell]
            news = self.pellets.observe(view, walked)
            self.tracker.observe(view)
            contested = place_enemies(tables, self.tracker, swarm, view, played, news.lost_supers)
            swarm.update(news)
        self.chance = self.pellets.chances(swarm.spared())
        self.odds = step_odds(tables, view, self.chance, self.pellets.ours, swarm.where, contested)

    def anticipate(self, view: View) -> None:
        """Let the swarm play the turn just observed. Call this once between observations."""
        self.swarm.advance(view, self.odds, self.chance)
