"""A whole beam search on arrays, which sets its own width to end on time. Needs numpy.

`beam_search` is for a fixed number of turns, and takes two functions. Extend `Beam` for a search
that ends at a goal, or that chooses its states in its own way.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from numpy.typing import NDArray

from gridbits.beam import History, Indices, best, distinct
from gridbits.clock import Budget
from gridbits.hashing import scramble
from gridbits.pacing import Pacer

Options = TypeVar("Options")
Found = TypeVar("Found")
States = TypeVar("States")

# `beam_search` makes a layer at most so many times as wide as the one before, or as this width.
MOST_GROWTH, FREE_WIDTH = 4, 500


class Beam(Generic[Options]):
    """A search that starts from one state. A subclass holds the states of the current layer."""

    def __init__(self) -> None:
        self.history = History()
        self.width = 1  # The states in the current layer.
        self.states_weighed = 0

    def weigh(self) -> Options:
        """Score every move of the current layer."""
        raise NotImplementedError

    def choose(self, options: Options, width: int) -> Indices:
        """Return which of `options` to play: at most `width`."""
        raise NotImplementedError

    def advance(self, options: Options, chosen: Indices) -> tuple[NDArray[Any], NDArray[Any]]:
        """Make the next layer current. Return each new state's parent, and its move."""
        raise NotImplementedError

    def pace(self, pacer: Pacer, layers: float) -> int:
        """Settle how the next layer is played, if `layers` are to come, and return its width."""
        return pacer.width(layers)

    def play(self, options: Options, chosen: Indices) -> None:
        """Go on by one layer, and note in `history` how it arose."""
        self.note_layer(*self.advance(options, chosen))

    def note_layer(self, parents: NDArray[Any], moves: NDArray[Any]) -> None:
        """Call this for each layer that a subclass plays besides those of `advance`."""
        self.history.record(parents, moves)
        self.width = len(parents)

    def run(
        self,
        pacer: Pacer,
        goal: Callable[[Options], Found | None],
        layers_left: Callable[[], float],
        widths: tuple[int, int],
        reserve: float = 0,
    ) -> Found | None:
        """Search until `goal` finds something in a layer's options, and return that.

        Each width lies within `widths`, and would use up the budget in `layers_left()` more
        layers. Returns None when that is 0, no state is left, or only `reserve` of the budget is.
        Cost: the subclass's three methods, once a layer; memory for a parent and a move a state.
        """
        narrowest, widest = widths
        pacer.resume()
        while pacer.budget.left() > reserve:
            options = self.weigh()
            self.states_weighed += self.width
            pacer.record(self.width)
            if (found := goal(options)) is not None:
                return found
            if not (layers := layers_left()):
                break
            chosen = self.choose(options, min(max(self.pace(pacer, layers), narrowest), widest))
            if len(chosen) == 0:
                break
            self.play(options, chosen)
        return None


class Candidates(NamedTuple):
    """The legal moves of a layer, as parallel arrays."""

    parents: NDArray[Any]  # The index of the state that makes the move.
    moves: NDArray[Any]  # Any integers.
    scores: NDArray[Any]  # Of the state after the move. Higher is better.
    keys: NDArray[Any] | None = None  # Integers: of the moves with one key, the best is enough.


class _PlainBeam(Beam[Candidates]):
    def __init__(
        self,
        root: Any,
        expand: Callable[[Any, int], Candidates],
        advance: Callable[[Any, Candidates, int], Any],
    ) -> None:
        super().__init__()
        self._states, self._expand, self._advance = root, expand, advance

    def weigh(self) -> Candidates:
        return self._expand(self._states, len(self.history))

    def pace(self, pacer: Pacer, layers: float) -> int:
        """A wide layer may cost more for each state than a narrow one: leave room for that."""
        if math.isinf(pacer.budget.limit):
            return pacer.width(layers)
        return min(pacer.width(layers + 1), MOST_GROWTH * max(self.width, FREE_WIDTH))

    def choose(self, options: Candidates, width: int) -> Indices:
        if options.keys is None or len(options.keys) == 0:
            return best(options.scores, width)
        kept = distinct(options.scores, scramble(options.keys))
        return kept.take(best(options.scores.take(kept), width))

    def advance(self, options: Candidates, chosen: Indices) -> tuple[NDArray[Any], NDArray[Any]]:
        parents, moves, scores, keys = options
        keys = None if keys is None else keys.take(chosen)
        played = Candidates(parents.take(chosen), moves.take(chosen), scores.take(chosen), keys)
        self._states = self._advance(self._states, played, len(self.history))
        return played.parents, played.moves


def beam_search(
    root: States,
    expand: Callable[[States, int], Candidates],
    advance: Callable[[States, Candidates, int], States],
    turns: int,
    budget: Budget,
    widths: tuple[int, int] = (1, 100_000),
    overhead: int = 200,
) -> list[int] | None:
    """Return the `turns` moves with the best last score found, or None if every line got stuck.

    `root` is a layer of one state, in any form. `expand(states, turn)` lists a layer's moves, and
    `advance(states, chosen, turn)` returns the layer that the chosen ones lead to. Scores must be
    finite. `overhead` is the fixed cost of a layer, in states, as for `Pacer`.
    Cost: the budget. If that runs out, the remaining turns are played at the narrowest width.
    """
    if turns == 0:
        return []
    beam = _PlainBeam(root, expand, advance)

    def layers_left() -> int:
        return turns - 1 - len(beam.history)

    def best_line(options: Candidates) -> list[int] | None:
        if layers_left() or len(options.scores) == 0:
            return None
        last = options.scores.argmax()
        return [*beam.history.moves_to(options.parents[last]), int(options.moves[last])]

    return beam.run(Pacer(budget, overhead), best_line, layers_left, widths, -math.inf)
