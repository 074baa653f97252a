"""A report's plots, as inline SVG."""

import math
from collections.abc import Callable, Iterable, Iterator
from html import escape

import numpy as np

from onesrc.arena.compare.report import (
    WIDEST_RATIO,
    Histogram,
    Intervals,
    Plot,
    Progress,
    number,
    span,
)
from onesrc.workspace.text import terminal_safe

WIDTH, HEIGHT = 440, 220
MARGIN, AXIS_HEIGHT, ROW_HEIGHT = 26, 26, 24
LABEL_WIDTH, LABEL_LENGTH = 120, 17
BINS, SAMPLES = 25, 60

Scale = Callable[[float], float]


def html_text(text: str) -> str:
    return escape(terminal_safe(text))


def figure(plot: Plot) -> str:
    height = HEIGHT
    if isinstance(plot, Intervals):
        height = ROW_HEIGHT * len(plot.rows) + AXIS_HEIGHT
        shapes = _intervals(plot, height)
    elif isinstance(plot, Histogram):
        shapes = _histogram(plot)
    else:
        assert isinstance(plot, Progress)
        shapes = _progress(plot)
    title = html_text(plot.title + " (log scale)" * plot.is_logarithmic)
    return (
        f'<figure><figcaption>{title}</figcaption><svg viewBox="0 0 {WIDTH} {height}" role="img" '
        f'aria-label="{title}">{"".join(shapes)}</svg></figure>'
    )


def _scale(values: Iterable[float | None], start: float, end: float) -> tuple[Scale, list[float]]:
    """Map the finite values onto start..end, pinning others to its ends; and choose round ticks."""
    finite = [value for value in values if value is not None and math.isfinite(value)] or [0.0]
    low, high = min(finite), max(finite)
    room = 0.05 * (high - low if high - low > 1e-9 * abs(high) else abs(high) or 1)
    low, high = low - room, high + room
    power = 10 ** math.floor(math.log10((high - low) / 5))
    step = next(power * m for m in (1, 2, 5, 10) if power * m * 5 >= (high - low) * 0.999)
    ticks = [step * n for n in range(math.ceil(low / step), math.floor(high / step) + 1)]

    def place(value: float) -> float:
        return round(start + (end - start) * min(1, max(0, (value - low) / (high - low))), 1)

    return place, ticks


def _scale_of(
    plot: Plot, values: Iterable[float], start: float, end: float
) -> tuple[Scale, list[float]]:
    """`_scale` for a plot's own values, with room for its line of no difference."""
    if not plot.is_logarithmic:
        return _scale([*values, plot.even], start, end)
    logs = [_log(value) for value in (*values, plot.even or 1) if 0 < value < math.inf]
    place, exponents = _scale(logs, start, end)
    low, high = 10 ** min(logs), 10 ** max(logs)
    if high / low > 1000:
        ticks = [10.0**exponent for exponent in exponents if exponent == int(exponent)]
    elif high / low > 4:
        factors = (1, 2, 5) if high / low <= 50 else (1,)
        ticks = [factor * 10.0**exponent for exponent in range(-3, 4) for factor in factors]
    else:
        ticks = _scale([low, high], start, end)[1]
    inside = [tick for tick in ticks if tick > 0 and place(_log(tick)) not in (start, end)]
    return lambda value: place(_log(value) if 0 < value < math.inf else value or -math.inf), inside


def _log(ratio: float) -> float:
    return math.log10(min(WIDEST_RATIO, max(1 / WIDEST_RATIO, ratio)))


def _tick_text(plot: Plot, tick: float) -> str:
    """On one axis, 1.000 and 1,000 would look alike."""
    is_round = plot.is_logarithmic and not 1e-9 < abs(tick - 1) < 0.01
    return number(tick) if is_round else plot.style(tick)


def _line(kind: str, x1: float, y1: float, x2: float, y2: float) -> str:
    return f'<line class="{kind}" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>'


def _label(text: str, x: float, y: float, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y + 4}" text-anchor="{anchor}">{html_text(text)}</text>'


def _x_axis(plot: Plot, x: Scale, ticks: list[float], top: float, bottom: float) -> Iterator[str]:
    crowded = sum(len(_tick_text(plot, tick)) for tick in ticks) > 40
    for tick in ticks[:: 1 + crowded]:
        yield _line("grid", x(tick), top, x(tick), bottom) + _label(
            _tick_text(plot, tick), x(tick), bottom + 12
        )
    if plot.even is not None:
        yield _line("even", x(plot.even), top, x(plot.even), bottom)


def _intervals(plot: Intervals, height: int) -> Iterator[str]:
    values = [value for _, interval in plot.rows for value in interval]
    x, ticks = _scale_of(plot, values, LABEL_WIDTH + 10, WIDTH - MARGIN)
    yield from _x_axis(plot, x, ticks, 0, height - AXIS_HEIGHT)
    for row, (name, interval) in enumerate(plot.rows):
        y = ROW_HEIGHT * (row + 0.5)
        short = name if len(name) <= LABEL_LENGTH else "…" + name[1 - LABEL_LENGTH :]
        yield f"<g><title>{html_text(name)}: {span(interval, plot.style)}</title>"
        yield _label(short, LABEL_WIDTH, y, "end")
        yield _line("line", x(interval.low), y, x(interval.high), y)
        yield f'<circle class="mark" cx="{x(interval.value)}" cy="{y}" r="4"/></g>'


def _histogram(plot: Histogram) -> Iterator[str]:
    values = np.array([*map(_log, plot.values)]) if plot.is_logarithmic else plot.values
    low = float(values.min())
    width = (float(values.max()) - low) / (BINS - 1)
    counts = np.bincount(np.rint((values - low) / (width or 1)).astype(int)).tolist()
    middles = [low + index * width for index in range(BINS)]
    if plot.is_logarithmic:
        middles = [10**middle for middle in middles]
    x, ticks = _scale_of(plot, middles, MARGIN, WIDTH - MARGIN)
    bottom, top = HEIGHT - AXIS_HEIGHT, 16
    bar = max(4.0, (x(middles[-1]) - x(middles[0])) / (BINS - 1) - 2)
    yield from _x_axis(plot, x, ticks, top, bottom)
    for value, count in zip(middles, counts, strict=False):
        if count:
            tall = max(1.5, (bottom - top) * count / max(counts))
            yield (
                f'<rect class="mark" x="{x(value) - bar / 2:.1f}" y="{bottom - tall:.1f}" '
                f'width="{bar:.1f}" height="{tall:.1f}">'
                f"<title>{count:,} near {plot.style(value)}</title></rect>"
            )
    yield _label(f"{max(counts):,}", x(middles[counts.index(max(counts))]), top - 9)


def _progress(plot: Progress) -> Iterator[str]:
    counts = np.unique(np.linspace(1, plot.seeds, SAMPLES).round()).astype(int).tolist()
    estimates = [plot.estimate(count) for count in counts]
    left, right, bottom = 70, WIDTH - MARGIN, HEIGHT - AXIS_HEIGHT
    x, seed_ticks = _scale(counts, left, right)
    # The first intervals are so wide that they would flatten the rest.
    settled = [value for interval in estimates[len(counts) // 5 :] for value in interval]
    y, ticks = _scale_of(plot, settled, bottom, 6)
    for tick in ticks:
        yield _line("grid", left, y(tick), right, y(tick)) + _label(
            _tick_text(plot, tick), left - 6, y(tick), "end"
        )
    for tick in seed_ticks:
        if tick == int(tick):
            yield _label(f"{tick:,.0f}", x(tick), bottom + 12)
    middle, low, high = (
        [f"{x(count)},{y(value)}" for count, value in zip(counts, values, strict=True)]
        for values in zip(*estimates, strict=True)
    )
    yield f'<polygon class="band" points="{" ".join(low + high[::-1])}"/>'
    yield f'<polyline class="line" points="{" ".join(middle)}"/>'
    if plot.even is not None:
        yield _line("even", left, y(plot.even), right, y(plot.even))
