"""When a difference is called real."""

from dataclasses import dataclass
from typing import Literal

from onesrc.arena.compare.stats import Floats, Interval, seeds_needed, sign_flip_p


@dataclass(frozen=True)
class Conclusion:
    """How B stands to A on one measure."""

    answer: Literal["better", "worse", "undecided"]
    measure: str
    estimate: Interval
    even: float  # The estimate's value for equal players.
    p: float
    seeds: int
    seeds_needed: int | None  # To settle a difference of the size seen, if it is undecided.


def decide(
    measure: str, estimate: Interval, even: float, gains: Floats, alpha: float
) -> Conclusion:
    """Judge B's gain on each seed.

    The interval must exclude `even`, and the sign-flip test must agree: the interval is only
    approximate on few or skewed results, where the test still holds its error rate.
    """
    p = sign_flip_p(gains)
    if p <= alpha and not estimate.low <= even <= estimate.high:
        answer: Literal["better", "worse"] = "better" if gains.sum() > 0 else "worse"
        return Conclusion(answer, measure, estimate, even, p, len(gains), None)
    needed = seeds_needed(gains, alpha)
    needed = needed and max(needed, len(gains) + 1)
    return Conclusion("undecided", measure, estimate, even, p, len(gains), needed)
