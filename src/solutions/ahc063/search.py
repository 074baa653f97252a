"""One pass of the beam: a layer for each turn, until some state has eaten its last food."""

from typing import NamedTuple

import numpy as np

from gridbits import beam, tunable
from gridbits.beam import Indices
from gridbits.beam_search import Beam
from gridbits.hashing import GOLDEN, zobrist_keys
from solutions.ahc063.features import Describer, Description
from solutions.ahc063.layer import Layer, Steps, advance
from solutions.ahc063.network import Network
from solutions.ahc063.problem import Moves
from solutions.ahc063.tables import Bytes, Floats, Words, byte

# A beam of near twins dies together, so rivals pay for sharing things: see `beam.crowding`.
CROWDING_UNIT = tunable(0.7, 0.3, 2.0)
SAME_HEAD = tunable(0.31, 0.0, 0.6)  # The pose, and being dirty or not.
SAME_PAST = tunable(0.14, 0.0, 0.3)  # The head's cell a few turns ago,
SAME_FAR_PAST = tunable(0.2, 0.0, 0.4)  # and many turns ago.
PAST_TURNS, FAR_PAST_TURNS = 8, 25
# After this many layers with no longer prefix, it is half the way to equal places by head.
PATIENCE = tunable(12, 3, 48, log=True)

# What a move pays if it only reaches, later, a state that the beam has held.
DETOUR_COST = tunable(1.5, 0.0, 3.0)
MEMORY_BITS = 16

_HEAD_KEYS = zobrist_keys(256 * 4 * 2)
_MEMORY_SHIFT = np.array(64 - MEMORY_BITS, np.uint64)
_HEADING_MASK = byte(3)


class Options(NamedTuple):
    """All moves of a layer of n states. Move i turns state i % n left, straight or right."""

    description: Description
    scores: Floats  # (3 * n,)


class Search(Beam[Options]):
    """A beam from a layer of one state. Run it until `finish` has an answer."""

    def __init__(self, layer: Layer, network: Network) -> None:
        super().__init__()
        self.layer = layer
        self.network = network
        self.longest_prefix = int(layer.states.fits.max())
        self.stalled = 0  # Layers since `longest_prefix` grew.
        self._describer = Describer(layer.tables)
        self._held: Words = np.zeros(1 << MEMORY_BITS, np.uint64)  # Hashes, by their top bits.

    def weigh(self) -> Options:
        description = self._describer.describe(self.layer)
        scores = self.network.judge(description.of_states, description.of_moves)
        scores += description.progress
        return Options(description, scores.ravel())

    def finish(self, options: Options) -> Moves | None:
        """Return the moves from the root to a perfect snake, if one of `options` completes it."""
        last_food = self.layer.tables.length - 1
        if self.longest_prefix < last_food:
            return None
        winners = np.flatnonzero(options.description.right & (self.layer.states.fits == last_food))
        if len(winners) == 0:
            return None
        step = options.description.steps(winners[:1])
        return [*self.history.moves_to(int(step.parent[0])), int(step.pose[0]) % 4]

    def leading_moves(self) -> Moves:
        """Return the moves from the root to a state with the layer's longest prefix."""
        return self.history.moves_to(int(self.layer.states.fits.argmax()))

    def choose(self, options: Options, width: int) -> Indices:
        return self.shortlist(options, width)[0]

    def shortlist(self, options: Options, width: int) -> tuple[Indices, Floats]:
        """Return up to `width` good and varied moves, and their scores less what they pay.

        Of like states, only the best is kept.
        """
        description = options.description
        moves = description.allowed.view(np.bool_).ravel().nonzero()[0]
        heads = description.pose + description.pose + description.dirty
        hashes = (description.layout * GOLDEN + _HEAD_KEYS.take(heads)).take(moves)
        scores = options.scores.take(moves)
        kept = beam.distinct(scores, hashes)
        moves, hashes = moves.take(kept), hashes.take(kept)
        slots = (hashes >> _MEMORY_SHIFT).view(np.int64)
        scores = scores.take(kept)
        if len(moves) > width:
            scores -= (self._held.take(slots) == hashes) * np.float32(DETOUR_COST)
            scores -= self._crowding(moves, scores, heads.take(moves))
            kept = beam.best(scores, width)
            moves, hashes, slots = moves.take(kept), hashes.take(kept), slots.take(kept)
            scores = scores.take(kept)
        self._held[slots] = hashes
        return moves, scores

    def advance(self, options: Options, chosen: Indices) -> tuple[Indices, Bytes]:
        return self.take(options.description.steps(chosen))

    def take(self, steps: Steps) -> tuple[Indices, Bytes]:
        """Make the layer that `steps` lead to the current one. Return what `advance` does."""
        self.layer = advance(self.layer, steps)
        prefix = int(np.maximum.reduce(self.layer.states.fits))
        self.stalled = 0 if prefix > self.longest_prefix else self.stalled + 1
        self.longest_prefix = max(self.longest_prefix, prefix)
        return steps.parent, steps.pose.astype(np.uint8) & _HEADING_MASK

    def _crowding(self, moves: Indices, scores: Floats, heads: Indices) -> Floats:
        layer = self.layer
        length = layer.tables.length

        def cells_before(turns: int) -> Bytes:
            slot = (layer.turn - min(turns, layer.turn, length - 1)) % length
            return layer.states.bodies[:, slot].take(moves, mode="wrap")

        worry = self.stalled**2 / (self.stalled**2 + PATIENCE**2)
        groupings = (
            (heads, SAME_HEAD + (1 - SAME_HEAD - SAME_PAST - SAME_FAR_PAST) * worry),
            (cells_before(PAST_TURNS), SAME_PAST),
            (cells_before(FAR_PAST_TURNS), SAME_FAR_PAST),
        )
        return beam.crowding(scores, groupings, CROWDING_UNIT)
