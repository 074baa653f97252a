"""What the networks make of a batch whose positions may have any number of players."""

from collections.abc import Iterator

import numpy as np

from solutions.tron.arrays.features import Features, describe
from solutions.tron.arrays.network import Networks, chances, logits
from solutions.tron.arrays.positions import (
    ALIVE,
    FATES,
    LIVING,
    SEATS,
    TURN,
    Batch,
    Floats,
    Indices,
    movers,
)

DECIDED = 100.0  # the log odds of a duel's survivor; the loser has minus this
BOARDS_PER_PASS = 1800  # players x positions: what keeps a pass inside the processor's cache
# The ladder ranks by place, so each is worth one more than the next. The extra for a win brings
# more wins at almost no cost in places: without it, the bot settles for second too readily.
WORTHS = np.array([5, 2, 1, 0], np.float32)
_SURE_OF = np.eye(SEATS, dtype=np.float32)


def _described(networks: Networks, batch: Batch) -> Iterator[tuple[Indices, Features]]:
    """Yield the games that are not over, in groups, with their rows in `batch`."""
    living = LIVING.take(batch[:, TURN])
    for players in range(2, SEATS + 1):
        group = np.flatnonzero(living == players)
        if len(group):
            for part in np.array_split(group, -(-len(group) * players // BOARDS_PER_PASS)):
                yield part, describe(batch.take(part, 0), players, networks.measurer)


def duel_odds(networks: Networks, batch: Batch) -> tuple[Floats, Floats]:
    """Return every seat's log odds of winning, and its space. Shapes: (positions, seats).

    No position may have more than two alive.
    """
    odds, space = np.zeros((2, len(batch), SEATS), np.float32)
    odds -= DECIDED
    odds[np.arange(len(batch)), movers(batch)] = DECIDED
    for part, features in _described(networks, batch):
        strengths = logits(networks, features)[0]
        odds[part, features.seats] = strengths - strengths[::-1]
        space[part, features.seats] = features.space
    return odds, space


def forecast(networks: Networks, batch: Batch) -> tuple[Floats, Floats]:
    """Return every seat's chance of each place, (positions, seats, places), and its space."""
    places = batch[:, FATES:] % SEATS * ~ALIVE.take(batch[:, TURN], 0)
    shares, space = _SURE_OF.take(places, 0), np.zeros(places.shape, np.float32)
    for part, features in _described(networks, batch):
        open_places = chances(logits(networks, features))
        shares[part, features.seats, : len(open_places)] = open_places.transpose(1, 2, 0)
        space[part, features.seats] = features.space
    return shares, space
