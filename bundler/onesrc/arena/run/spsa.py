"""Search many noisy parameters at once, by simultaneous perturbation (SPSA; Spall, 1992).

A step moves every parameter up or down at random, plays that variant and its opposite on the same
few seeds, and moves all parameters towards the better one. No step depends on how many will follow,
so the same command retraces a search from the stored results, and then carries on.
"""

import math
import random
import time
from collections.abc import Iterator, Sequence
from itertools import count, islice
from statistics import fmean, median

from onesrc.arena.compare import games
from onesrc.arena.compare.cases import Cases
from onesrc.arena.compare.headline import Question
from onesrc.arena.compare.sheet import Sheet
from onesrc.arena.results import Version
from onesrc.arena.run.runner import Arena, Batch, Watcher
from onesrc.arena.run.schedule import Schedule
from onesrc.arena.run.trials import Trial, rounded
from onesrc.arena.run.variants import Values, Variants
from onesrc.bundle.tunables import Parameter
from onesrc.errors import OnesrcError

# A place is a fraction of a parameter's range, on its own scale.
PROBE = 0.15  # How far the first variants are from the centre.
STRIDE = 0.05  # How far a first step of usual size moves it.
PROBE_DECAY, STRIDE_DECAY = 0.101, 0.602  # Spall's exponents.
STEADY_STEPS = 20  # Both shrink little before this.
# A gain is measured against the median of the latest ones, so that the unit of the score does not
# matter, and is capped, so that one failed case cannot throw the search far.
GAINS_REMEMBERED = 30
LARGEST_GAIN = 3.0
MOST_EMPTY_STEPS = 8


class Walk:
    """The arithmetic of the search. Call `probes` and `advance` in turn."""

    def __init__(self, parameters: Sequence[Parameter]) -> None:
        self._parameters = parameters
        self._dice = random.Random(0)
        self._path = [[_place_of(each, each.value) for each in parameters]]
        self._signs: list[int] = []
        self._sizes: list[float] = []  # Of the gains that were not 0.

    def probes(self) -> tuple[Values, Values]:
        """Two opposite variants around the centre."""
        self._signs = [self._dice.choice((-1, 1)) for _ in self._parameters]
        reach = PROBE / self._age**PROBE_DECAY
        minus, plus = {}, {}
        for each, place, sign in zip(self._parameters, self._path[-1], self._signs, strict=True):
            low, high = _value_at(each, place - reach), _value_at(each, place + reach)
            if isinstance(each.low, int) and round(low) == round(high):
                # Rounding would hide the difference, so try the integers on either side.
                low = math.floor(_value_at(each, place) + self._dice.uniform(-0.5, 0.5))
                high = low + 1
            minus[each.name], plus[each.name] = (rounded(each, v) for v in (low, high)[::sign])
        return minus, plus

    def advance(self, gain: float) -> None:
        """`gain` is by how much the second variant beat the first."""
        step = 0.0
        if gain:
            self._sizes.append(abs(gain))
            size = gain / median(self._sizes[-GAINS_REMEMBERED:])
            step = max(-LARGEST_GAIN, min(LARGEST_GAIN, size)) * STRIDE / self._age**STRIDE_DECAY
        moved = zip(self._path[-1], self._signs, strict=True)
        self._path.append([min(1.0, max(0.0, place + step * sign)) for place, sign in moved])

    @property
    def estimate(self) -> Values:
        """The mean of the later half of the path, in which most of the noise cancels."""
        if not self._sizes:
            return {each.name: each.value for each in self._parameters}
        later = zip(*self._path[len(self._path) // 2 :], strict=True)
        return {
            each.name: rounded(each, _value_at(each, fmean(places)))
            for each, places in zip(self._parameters, later, strict=True)
        }

    @property
    def _age(self) -> float:
        return 1 + (len(self._path) - 1) / STEADY_STEPS


def _place_of(parameter: Parameter, value: float) -> float:
    low, high = parameter.low, parameter.high
    if low == high:
        return 0.0
    if parameter.log:
        return math.log(value / low) / math.log(high / low)
    return (value - low) / (high - low)


def _value_at(parameter: Parameter, place: float) -> float:
    low, high = parameter.low, parameter.high
    return low * math.pow(high / low, place) if parameter.log else low + (high - low) * place


class Spsa:
    def __init__(
        self,
        arena: Arena,
        variants: Variants,
        opponents: Sequence[Version],
        question: Question,
        watcher: Watcher,
    ) -> None:
        """In a game with no `opponents`, the two variants of a step play each other."""
        self._arena, self._variants, self._opponents = arena, variants, opponents
        self._question, self._watcher = question, watcher

    def trials(
        self, seeds: Sequence[int], steps: int, batch: int, seconds: float = math.inf
    ) -> Iterator[Trial]:
        """Yield trial 0, and then one for each step of `batch` seeds; none after `seconds`."""
        deadline, variants = time.monotonic() + seconds, self._variants
        batch, versions = min(batch, len(seeds)), [variants.main, *self._opponents]
        run = self._arena.begin_run("tune", versions, seeds, 0, (variants.current, "spsa", batch))
        walk, empty_steps = Walk(variants.parameters), 0
        yield Trial(0, variants.current, 0.0, 0, False)
        for number, chosen in enumerate(islice(_batches(seeds, batch), steps), 1):
            if time.monotonic() > deadline:
                return
            minus, plus = walk.probes()
            pair = variants.enter(f"step {number}-", minus), variants.enter(f"step {number}+", plus)
            gains = self._gains(run, *pair, chosen)
            empty_steps = 0 if gains else empty_steps + 1
            if empty_steps == min(steps, MOST_EMPTY_STEPS):
                raise OnesrcError("the referee failed on every seed")
            gain = round(fmean(gains or [0.0]), 12)  # Thirds do not cancel exactly.
            walk.advance(gain)
            yield Trial(number, walk.estimate, gain, len(gains), False)

    def _gains(self, run: int, minus: Version, plus: Version, seeds: Sequence[int]) -> list[float]:
        """By how much `plus` beat `minus`, on each seed that the referee did not fail on."""
        arena, conditions = self._arena, self._arena.conditions
        if minus.key == plus.key:
            return [0.0]
        schedule = Schedule([minus, plus], conditions.seats, self._opponents)
        if arena.judge.is_game and not self._opponents:
            others = [plus, minus, plus][: conditions.seats - 1]
            schedule = Schedule([minus], conditions.seats, others)
        played: Batch = []

        def keep(batch: Batch) -> bool:
            played.extend(batch if len(batch) == schedule.fixtures_per_seed else ())
            return False

        arena.play(run, schedule, self._variants.entrants.players, seeds, self._watcher, keep)
        if not played:
            return []
        sheet = Sheet.of(conditions, played)
        if arena.judge.is_game:
            basis: games.Basis = "opponents" if self._opponents else "meetings"
            return [share - 0.5 for share in games.pair(sheet, minus, plus, basis).shares.tolist()]
        paired = Cases(sheet, [minus, plus])
        return [*map(float, paired.gains(self._question.measure(paired)))]


def _batches(seeds: Sequence[int], size: int) -> Iterator[list[int]]:
    """Go through the seeds again and again, each time in another order."""
    for lap in count():
        order = random.Random(lap).sample(seeds, len(seeds))
        yield from (order[start : start + size] for start in range(0, len(order) - size + 1, size))
