"""A comparison as people read it: a sentence, tables and plots, for the terminal or a page."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from onesrc.arena.compare.stats import Floats, Interval

Style = Callable[[float], str]

WIDEST_RATIO = 1e9  # Few seeds can give a limit with dozens of digits.


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    commands: Sequence[str] = ()  # One for each row, to be shown whole so that it can be copied.


@dataclass(frozen=True)
class Plot:
    title: str
    style: Style  # How to write a value.
    even: float | None  # Where to draw the line of no difference.

    @property
    def is_logarithmic(self) -> bool:
        """Half is as far from "no difference" as double."""
        return self.style is ratio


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
    """Four significant digits, and never an exponent."""
    if math.isinf(value):
        return "-infinity" if value < 0 else "infinity"
    if abs(value) >= 1000 or value == int(value):
        return f"{value + 0.0:,.0f}"
    return f"{Decimal(f'{value:.4g}'):f}"


def signed(value: float) -> str:
    return "+" * (value > 0) + number(value)


def percent(value: float) -> str:
    return f"{value:.1%}"


def signed_percent(value: float) -> str:
    return f"{value:+.1%}"


def ratio(value: float) -> str:
    """Three significant digits or more, and never 0 or 1 for a ratio that is not."""
    if value > WIDEST_RATIO:
        return f"over {number(WIDEST_RATIO)}"
    if value < 1 / WIDEST_RATIO:
        return f"under {number(1 / WIDEST_RATIO)}"
    if value >= 10:
        return number(value)
    if value < 0.1:
        return number(float(f"{value:.3g}"))
    return f"{value:.6f}" if 5e-7 < abs(value - 1) < 5e-4 else f"{value:.3f}"


def rating(value: float) -> str:
    return f"{round(value, 0) + 0.0:+.0f}".replace("inf", "infinity")


def limits(interval: Interval, style: Style) -> str:
    least = 0 if style is ratio else -math.inf
    if interval.low == least and interval.high == math.inf:
        return "unbounded"
    return f"{style(interval.low)} to {style(interval.high)}"


def span(interval: Interval, style: Style) -> str:
    return f"{style(interval.value)} ({limits(interval, style)})"


def failure_counts(by_verdict: Mapping[str, int]) -> str:
    counts = (f"{count:,} {verdict}" for verdict, count in sorted(by_verdict.items()))
    return ", ".join(counts) or "0"


def figures_text(figures: Mapping[str, float]) -> str:
    return " ".join(f"{name}={number(value)}" for name, value in figures.items())


def counters_table(by_player: Sequence[tuple[str, Mapping[str, float]]]) -> Table:
    rows = [
        [name, *(number(own[name]) if name in own else "" for _, own in by_player)]
        for name in sorted({name for _, own in by_player for name in own})
    ]
    return Table("Counters, mean", ["counter", *(player for player, _ in by_player)], rows)
