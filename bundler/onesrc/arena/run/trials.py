"""What every way of searching yields, and how it writes a value."""

import math
from dataclasses import dataclass

from onesrc.arena.run.variants import Values
from onesrc.bundle.tunables import Parameter

DIGITS = 4  # A float is tried as it will be written.


@dataclass(frozen=True)
class Trial:
    number: int  # Trial 0 has the values in the source.
    values: Values  # With SPSA, its estimate of the best ones after this step.
    gain: float  # A mean per seed: over trial 0, or with SPSA of one variant over the other.
    seeds: int
    pruned: bool


def rounded(parameter: Parameter, value: float) -> int | float:
    """The nearest value that is in range, and short enough to write in the source."""
    low, high = parameter.low, parameter.high
    if isinstance(low, int) and isinstance(high, int):
        return min(high, max(low, round(value)))
    scale = value if parameter.log else high - low
    places = DIGITS - 1 - math.floor(math.log10(scale or 1))
    return float(min(high, max(low, round(value, places))))
