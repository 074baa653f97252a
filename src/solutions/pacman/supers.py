"""The race for the super pellets: who goes for which, and how soon each must be reached."""

from itertools import permutations

import numpy as np

from gridbits import tunable
from solutions.pacman.options import step_turns
from solutions.pacman.protocol import Pac, View, beats
from solutions.pacman.tables import Array, Tables

LONGEST_RACE = 64  # steps, and turns
DIRECT = tunable(0.82, 0.2, 0.95)  # the chance that an enemy takes one as early as it can
LINGER = tunable(0.75, 0.4, 0.95)  # and that it then leaves it for one more turn
SECOND_CHOICE = tunable(0.4, 0.0, 1.0)  # DIRECT's share for one that is not its nearest
TRAVEL_COST = tunable(0.011, 0.002, 0.05, log=True)  # of a turn, in super pellets


def _arrival(pac: Pac, steps: int) -> int:
    turns = step_turns(pac.boost, pac.cooldown, LONGEST_RACE)
    return min(turns[min(max(steps, 1), LONGEST_RACE) - 1], LONGEST_RACE - 1)


def super_survival(tables: Tables, view: View, enemies: list[Pac], where: Array) -> Array:
    """Return the chance, (our pacs, turns, supers), that a pac arriving then gets the pellet."""
    survival = np.ones((len(view.mine), LONGEST_RACE, len(view.supers)))
    turns = np.arange(LONGEST_RACE)[:, None]
    distance = tables.distance[:, view.supers]
    for enemy in enemies:
        steps = (where[enemy.id] @ distance).round().astype(int)
        late = turns - [_arrival(enemy, count) for count in steps]
        keen = np.where(steps == steps.min(), 1, SECOND_CHOICE)
        left = np.where(late < 0, 1, (1 - DIRECT * keen) * (1 - (1 - LINGER) * keen) ** abs(late))
        for index, pac in enumerate(view.mine):
            # On a tie the stronger pac takes it, and equals block each other.
            tie = 1 if beats(pac.kind, enemy.kind) else 0 if beats(enemy.kind, pac.kind) else 0.5
            survival[index] *= np.where(late == 0, left + (1 - left) * tie, left)
    return survival


def assign_supers(tables: Tables, view: View, survival: Array) -> list[tuple[int, ...]]:
    """Return for each of our pacs the super pellets to fetch, as indices into `view.supers`.

    This is the best of all ways to share them out and to order each share.
    """
    indices = range(len(view.supers))
    tours = [tour for size in indices for tour in permutations(indices, size + 1)]
    between = tables.distance[np.ix_(view.supers, view.supers)].tolist()
    # By the bit set of the pellets shared out so far: the best value, and each pac's tour.
    plans: dict[int, tuple[float, list[tuple[int, ...]]]] = {0: (0.0, [])}
    for pac, chances in zip(view.mine, survival.tolist(), strict=True):
        first_leg = tables.distance[pac.cell, view.supers].tolist()
        progress: dict[tuple[int, ...], tuple[int, int, float]] = {(): (0, 0, 0.0)}
        best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
        for tour in tours:
            taken, steps, gain = progress[tour[:-1]]
            last = tour[-1]
            steps += between[tour[-2]][last] if taken else first_leg[last]
            turn = _arrival(pac, steps)
            taken, gain = taken | 1 << last, gain + chances[turn][last]
            progress[tour] = taken, steps, gain
            value = gain - TRAVEL_COST * turn * (1 + len(tour))
            if taken not in best or value > best[taken][0]:
                best[taken] = value, tour
        extended: dict[int, tuple[float, list[tuple[int, ...]]]] = {}
        for shared, (total, plan) in plans.items():
            for taken, (value, tour) in best.items():
                union = shared | taken
                if not shared & taken and (
                    union not in extended or total + value > extended[union][0]
                ):
                    extended[union] = total + value, [*plan, tour]
        plans = extended
    return max(plans.values())[1]
