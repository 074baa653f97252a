"""When to stop searching: a deadline in a contest, a count of work in a test.

A search takes a `Budget` and cannot tell which of the two it was given:

    budget = Deadline.from_process_start(1.9)   # a scored contest, or a bot's first turn
    budget = Deadline(0.09)                     # a turn: make it once the first line is read
    budget = WorkBudget(50_000)                 # the same result on every machine

    while not budget.spend(nodes_just_searched):
        ...
"""

from __future__ import annotations

import os
import time
from collections.abc import Callable

# A process that seems to have waited longer than this for the CPU was started by `exec` from an
# older one, or lives in a sandbox whose clocks disagree. Its start time then says nothing.
LONGEST_CREDIBLE_WAIT = 1.0
START_TIME_FIELD = 19  # in /proc/self/stat, counted from the field after the command's name


def process_age() -> float:
    """Return the seconds since this process started, interpreter start-up and imports included.

    Linux gives the start to a tick (10 ms), rounded so that the age errs on the high side.
    Elsewhere the CPU time used so far stands in, which leaves out any time spent waiting.
    Cost: one small file read.
    """
    cpu = time.process_time()
    try:
        with open("/proc/self/stat", "rb") as stat:
            ticks = int(stat.read().rpartition(b")")[2].split()[START_TIME_FIELD])
        age = time.clock_gettime(time.CLOCK_BOOTTIME) - ticks / os.sysconf("SC_CLK_TCK")
    except (OSError, AttributeError, ValueError, IndexError):
        return cpu
    return age if cpu <= age <= cpu + LONGEST_CREDIBLE_WAIT else cpu


class Budget:
    """An allowance of `limit`, in the unit of the subclass: seconds or work."""

    limit: float

    def used(self) -> float:
        """Return how much has gone. It never decreases, and may pass `limit`."""
        raise NotImplementedError

    def spend(self, work: float = 1) -> bool:
        """Report `work` as done, and return whether the budget has run out."""
        raise NotImplementedError

    def left(self) -> float:
        """Return how much remains, which is negative after an overrun."""
        return self.limit - self.used()

    def expired(self) -> bool:
        """Return whether the budget has run out."""
        return self.used() >= self.limit


class Deadline(Budget):
    """A budget of `seconds` from now on `clock`. Cost: one clock reading a call."""

    def __init__(self, seconds: float, clock: Callable[[], float] = time.perf_counter) -> None:
        self.limit = seconds
        self._clock = clock
        self._start = clock()

    @classmethod
    def from_process_start(cls, seconds: float) -> Deadline:
        """Return a deadline that falls `seconds` after this process started."""
        deadline = cls(seconds)
        deadline._start -= process_age()
        return deadline

    def used(self) -> float:
        return self._clock() - self._start

    def spend(self, work: float = 1) -> bool:
        return self._clock() - self._start >= self.limit


class WorkBudget(Budget):
    """A budget of `units` of work, as the search itself counts them. It reads no clock."""

    def __init__(self, units: float) -> None:
        self.limit = units
        self._spent: float = 0

    def used(self) -> float:
        return self._spent

    def spend(self, work: float = 1) -> bool:
        self._spent += work
        return self._spent >= self.limit
