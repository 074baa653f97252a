"""Where the enemies will go over the coming turns."""

from typing import NamedTuple

import numpy as np

from solutions.pacman.options import step_turns
from solutions.pacman.protocol import Pac
from solutions.pacman.swarm import RETRACE, Swarm
from solutions.pacman.tables import Array, Tables

FORECAST_STEPS = 14


class Forecast(NamedTuple):
    """Arrays by turn, with 0 for the present one, and by cell."""

    enemies: list[Pac]  # each living enemy's likeliest cell and usual kind and timers
    traffic: Array  # (enemies, turns, N): the chance that it enters the cell during that turn
    eaten: Array  # (turns, N): the chance that some enemy has entered the cell by the turn's end


def make_forecast(tables: Tables, swarm: Swarm, odds: Array, turns: int) -> Forecast:
    """Spread each enemy's present guesses forwards as a Markov chain over poses."""
    living = np.flatnonzero(swarm.alive)
    count, poses = len(living), tables.poses
    enemies = []
    mass = np.zeros((count, poses))
    step_in_turn = np.zeros((count, turns, FORECAST_STEPS))
    for index, enemy in enumerate(living.tolist()):
        rows = swarm.guesses(enemy)
        mass[index] = np.bincount(swarm.trail[rows, -1], minlength=poses)
        usual = (
            int(np.bincount(column[rows]).argmax())
            for column in (swarm.kind, swarm.boost, swarm.cooldown)
        )
        pac = Pac(enemy, int(swarm.where[enemy].argmax()), *usual)
        enemies.append(pac)
        step_in_turn[
            index, step_turns(pac.boost, pac.cooldown, FORECAST_STEPS), range(FORECAST_STEPS)
        ] = 1

    # Only real steps are kept, as flat lists of source, destination and probability.
    pose, way = np.nonzero(tables.forward | tables.backward)
    offsets = np.arange(count)[:, None] * poses
    sources, targets = (offsets + pose).ravel(), (offsets + tables.onward[pose, way]).ravel()
    weight = odds[living][:, pose, way] * np.where(tables.backward[pose, way], RETRACE, 1)
    shares = weight.ravel() / np.bincount(sources, weight.ravel())[sources]
    places = (np.arange(count)[:, None] * tables.size + tables.cell).ravel()
    flow = (mass / mass.sum(1, keepdims=True)).ravel()
    visits = np.zeros((count, FORECAST_STEPS, tables.size))
    for step in range(FORECAST_STEPS):
        flow = np.bincount(targets, flow[sources] * shares, count * poses)
        visits[:, step] = np.bincount(places, flow).reshape(count, tables.size)

    traffic = step_in_turn @ visits
    return Forecast(enemies, traffic, 1 - (1 - np.minimum(traffic.cumsum(1), 1)).prod(0))
