"""Parameters that `onesrc tune` may search."""

from typing import TypeVar

Number = TypeVar("Number", int, float)


def tunable(value: Number, low: Number, high: Number, log: bool = False) -> Number:
    """Declare `NAME = tunable(value, low, high)` at module level, with literal arguments.

    The parameter is an integer if all three numbers are. `log` searches it on a logarithmic scale.
    Cost: none; a bundle holds `value` as a plain constant.
    """
    return value
