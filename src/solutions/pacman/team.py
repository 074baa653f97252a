"""One route for each pac, chosen together.

A team's worth is its routes' bonuses, plus the highest claim on each cell, less collisions.
"""

from itertools import permutations

import numpy as np

from gridbits.clock import Budget
from solutions.pacman.options import collide
from solutions.pacman.routes import Routes, Start
from solutions.pacman.tables import Array

COLLISION_COST = 1000.0
COLLISION_RANGE = 4  # two boosted pacs, head on
SWEEPS = 2
NOTICEABLE = 0.02  # A smaller gain is not worth a further search.

Choice = dict[int, int]  # by pac, a row of its routes; a pac that is left out claims nothing


class Team:
    """Improves a choice of routes by letting pacs, alone and in pairs, choose again."""

    def __init__(self, starts: list[Start], routes: list[Routes], distance: Array) -> None:
        self._routes = routes
        self._ones = np.ones(routes[0].claims.shape[1], np.float32)
        self._collisions = np.zeros((len(starts), len(starts)))
        cells = [start.option.start for start in starts]
        pacs = np.array([start.pac for start in starts])
        within_reach = (distance[np.ix_(cells, cells)] <= COLLISION_RANGE) & (pacs[:, None] != pacs)
        for one, other in np.argwhere(within_reach).tolist():
            if collide(starts[one].option, starts[other].option):
                self._collisions[one, other] = COLLISION_COST

    def choose(self, planned: Array, budget: Budget) -> Choice:
        """Return every pac's route. `planned`, (pacs, N), is what its team-mates had claimed."""
        pacs = range(len(self._routes))
        choice = {
            pac: int((np.maximum(routes.claims, planned[pac]) @ self._ones + routes.bonus).argmax())
            for pac, routes in enumerate(self._routes)
        }
        for _ in range(SWEEPS):
            before = dict(choice)
            for pac in pacs:
                self._answer(choice, pac)
            if choice == before:
                break
        # Neither of two pacs may be able to improve alone, though the wrong one chose first.
        worth = self._worth(choice)
        for first, second in permutations(pacs, 2):
            if budget.expired():
                break
            trial = {pac: row for pac, row in choice.items() if pac != second}
            if self._answer(trial, first) > NOTICEABLE:
                self._answer(trial, second)
                self._answer(trial, first)
                if (trial_worth := self._worth(trial)) > worth:
                    choice, worth = trial, trial_worth
        return choice

    def _answer(self, choice: Choice, pac: int) -> float:
        """Give `pac` its best route against the others in `choice`, and return the gain."""
        routes = self._routes[pac]
        held, collisions = np.zeros_like(self._ones), np.zeros(len(self._collisions))
        for mate, row in choice.items():
            if mate != pac:
                held = np.maximum(held, self._routes[mate].claims[row])
                collisions += self._collisions[self._routes[mate].start[row]]
        worth = np.maximum(routes.claims, held) @ self._ones + routes.bonus
        worth -= collisions[routes.start]
        before, choice[pac] = choice.get(pac, 0), int(worth.argmax())
        return float(worth[choice[pac]] - worth[before])

    def _worth(self, choice: Choice) -> float:
        picks = [(self._routes[pac], row) for pac, row in choice.items()]
        starts = [routes.start[row] for routes, row in picks]
        claims = np.max([routes.claims[row] for routes, row in picks], 0).sum()
        bonus = sum(routes.bonus[row] for routes, row in picks)
        return float(claims + bonus - self._collisions[starts][:, starts].sum() / 2)
