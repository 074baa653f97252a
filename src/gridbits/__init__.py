"""Array and bit routines for grid contests. Import each from its own module."""

from gridbits.debug import DEBUG
from gridbits.tuning import tunable

__all__ = ["DEBUG", "tunable"]
