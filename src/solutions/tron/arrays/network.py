"""The learned evaluation: from features to each player's chance of winning.

Every player goes through the same layers, so their order does not matter:

    self_i    = relu(embed . solo_i)
    message_i = sum over rivals j of relu(mine . self_i + theirs . self_j + link . pair_ij)
    logit_i   = out . relu(keep . self_i + hear . message_i)

A softmax of the logits gives the chances. There is one network for duels and one for more players.
"""

from binascii import a2b_base64
from typing import NamedTuple

import numpy as np

from solutions.tron.arrays.features import Features, describe, rivals
from solutions.tron.arrays.positions import LIVING, SEATS, TURN, Batch, Floats, movers

DECIDED = 100.0  # the log odds of the last player alive; a dead player has minus this
BOARDS_PER_PASS = 1800  # players x positions: what keeps a pass inside the processor's cache


class Network(NamedTuple):
    """Matrices of shape (outputs, inputs). Biases are columns."""

    embed: Floats
    embed_bias: Floats
    mine: Floats
    theirs: Floats
    link: Floats
    link_bias: Floats
    keep: Floats
    hear: Floats
    hear_bias: Floats
    out: Floats


class Networks(NamedTuple):
    duel: Network
    melee: Network


class Activations(NamedTuple):
    """Each layer's outputs. The last axis runs over players, then positions."""

    selves: Floats
    links: Floats  # (units, players - 1, players x positions)
    messages: Floats
    summaries: Floats
    logits: Floats  # (players, positions)


def decode(matrices: tuple[tuple[int, float, str], ...]) -> Network:
    """Read matrices stored as (rows, scale, base64 of signed bytes), each byte a scaled root."""
    decoded = []
    for rows, scale, text in matrices:
        roots = np.frombuffer(a2b_base64(text), np.int8).astype(np.float32)
        decoded.append((roots * abs(roots) * np.float32(scale)).reshape(rows, -1))
    return Network(*decoded)


def _relu(sums: Floats, bias: Floats) -> Floats:
    sums += bias
    return np.maximum(sums, 0, out=sums)


def forward(network: Network, solo: Floats, pairs: Floats) -> Activations:
    """Run the network on the arrays of `Features`."""
    _, players, positions = solo.shape
    units = len(network.link)
    selves = _relu(network.embed @ solo.reshape(len(solo), -1), network.embed_bias)
    links = network.link @ pairs.reshape(len(pairs), -1)
    theirs = (network.theirs @ selves).reshape(units, players, positions)
    links += theirs.take(rivals(players), 1).reshape(units, -1)
    mine = network.mine @ selves + network.link_bias
    links = _relu(links.reshape(units, players - 1, -1), mine[:, None])
    messages = links.sum(1)
    summaries = _relu(network.keep @ selves + network.hear @ messages, network.hear_bias)
    logits = (network.out @ summaries).reshape(players, positions)
    return Activations(selves, links, messages, summaries, logits)


def logits(networks: Networks, features: Features) -> Floats:
    """Return the logits of the right network, with shape (players, positions)."""
    network = networks.duel if len(features.seats) == 2 else networks.melee
    return forward(network, features.solo, features.pairs).logits


def log_odds(strengths: Floats) -> Floats:
    """Turn logits of shape (players, positions) into each player's log odds of winning."""
    others = strengths[rivals(len(strengths))]
    best = others.max(0)
    odds: Floats = strengths - best - np.log(np.exp(others - best).sum(0))
    return odds


def evaluate(networks: Networks, batch: Batch) -> Floats:
    """Return every seat's log odds, then its space, with shape (2, positions, seats)."""
    odds, space = verdicts = np.zeros((2, len(batch), SEATS), np.float32)
    odds -= DECIDED
    living = LIVING.take(batch[:, TURN])
    for players in np.flatnonzero(np.bincount(living)).tolist():
        group = np.flatnonzero(living == players)
        if players == 1:
            odds[group, movers(batch[group])] = DECIDED
            continue
        for part in np.array_split(group, -(-len(group) * players // BOARDS_PER_PASS)):
            features = describe(batch.take(part, 0), players)
            odds[part, features.seats] = log_odds(logits(networks, features))
            space[part, features.seats] = features.space
    return verdicts
