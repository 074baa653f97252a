"""A comparison as people read it: a sentence, tables and plots, for the terminal or a page."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from onesrc.arena.compare.stats import Floats, Interval

Style = Callable[[float], str]


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Plot:
    title: str
    style: Style  # How to write a value.
    even: float | None  # Where to draw the line of no difference.


@dataclass(frozen=True)
class Intervals(Plot):
    rows: Sequence[tuple[str, Interval]]


@dataclass(frozen=True)
class Histogram(Plot):
    values: Floats


@dataclass(frozen=True)
class Progress(Plot):
    """The estimate as seeds were added."""

    seeds: int
    estimate: Callable[[int], Interval]  # Over that many of the first seeds.


@dataclass
class Report:
    subject: str
    sentence: str
    data: dict[str, object]  # What `--json` prints.
    notes: list[str] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    plots: list[Plot] = field(default_factory=list)


def number(value: float) -> str:
    """Four significant digits, but never an exponent for a large score."""
    if abs(value) >= 1000 or value == int(value):
        return f"{value + 0.0:,.0f}"
    return f"{value:.4g}"


def signed(value: float) -> str:
    return "+" * (value > 0) + number(value)


def percent(value: float) -> str:
    return f"{value:.1%}"


def signed_percent(value: float) -> str:
    return f"{value:+.1%}"


def ratio(value: float) -> str:
    return f"{value:.3f}" if value < 1000 else f"{value:.3g}"


def rating(value: float) -> str:
    return f"{round(value, 0) + 0.0:+.0f}".replace("inf", "infinity")


def limits(interval: Interval, style: Style) -> str:
    least = 0 if style is ratio else -math.inf
    if (interval.low, interval.high) == (least, math.inf):
        return "unbounded"
    return f"{style(interval.low)} to {style(interval.high)}"


def span(interval: Interval, style: Style) -> str:
    return f"{style(interval.value)} ({limits(interval, style)})"
