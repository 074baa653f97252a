"""A report's plots, as inline SVG."""

import math
from collections.abc import Callable, Iterable, Iterator
from html import escape

import numpy as np

from onesrc.arena.compare.report import Histogram, Intervals, Plot, Progress, span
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
    title = html_text(plot.title)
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


def _line(kind: str, x1: float, y1: float, x2: float, y2: float) -> str:
    return f'<line class="{kind}" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>'


def _label(text: str, x: float, y: float, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y + 4}" text-anchor="{anchor}">{html_text(text)}</text>'


def _x_axis(plot: Plot, x: Scale, ticks: list[float], top: float, bottom: float) -> Iterator[str]:
    crowded = sum(len(plot.style(tick)) for tick in ticks) > 40
    for tick in ticks[:: 1 + crowded]:
        yield _line("grid", x(tick), top, x(tick), bottom) + _label(
            plot.style(tick), x(tick), bottom + 12
        )
    if plot.even is not None:
        yield _line("even", x(plot.even), top, x(plot.even), bottom)


def _intervals(plot: Intervals, height: int) -> Iterator[str]:
    values = [value for _, interval in plot.rows for value in interval]
    x, ticks = _scale([*values, plot.even], LABEL_WIDTH + 10, WIDTH - MARGIN)
    yield from _x_axis(plot, x, ticks, 0, height - AXIS_HEIGHT)
    for row, (name, interval) in enumerate(plot.rows):
        y = ROW_HEIGHT * (row + 0.5)
        short = name if len(name) <= LABEL_LENGTH else "…" + name[1 - LABEL_LENGTH :]
        yield f"<g><title>{html_text(name)}: {span(interval, plot.style)}</title>"
        yield _label(short, LABEL_WIDTH, y, "end")
        yield _line("line", x(interval.low), y, x(interval.high), y)
        yield f'<circle class="mark" cx="{x(interval.value)}" cy="{y}" r="4"/></g>'


def _histogram(plot: Histogram) -> Iterator[str]:
    low, high = float(plot.values.min()), float(plot.values.max())
    width = (high - low) / (BINS - 1) or 1.0
    counts = np.bincount(np.rint((plot.values - low) / width).astype(int)).tolist()
    x, ticks = _scale([low, high, plot.even], MARGIN, WIDTH - MARGIN)
    bottom, top = HEIGHT - AXIS_HEIGHT, 16
    bar = max(4.0, min(x(low + width) - x(low), (WIDTH - 2 * MARGIN) / BINS) - 2)
    yield from _x_axis(plot, x, ticks, top, bottom)
    for index, count in enumerate(counts):
        if count:
            value, tall = low + index * width, max(1.5, (bottom - top) * count / max(counts))
            yield (
                f'<rect class="mark" x="{x(value) - bar / 2:.1f}" y="{bottom - tall:.1f}" '
                f'width="{bar:.1f}" height="{tall:.1f}">'
                f"<title>{count:,} near {plot.style(value)}</title></rect>"
            )
    yield _label(f"{max(counts):,}", x(low + counts.index(max(counts)) * width), top - 9)


def _progress(plot: Progress) -> Iterator[str]:
    counts = np.unique(np.linspace(1, plot.seeds, SAMPLES).round()).astype(int).tolist()
    estimates = [plot.estimate(count) for count in counts]
    left, right, bottom = 70, WIDTH - MARGIN, HEIGHT - AXIS_HEIGHT
    x, seed_ticks = _scale(counts, left, right)
    # The first intervals are so wide that they would flatten the rest.
    settled = [value for interval in estimates[len(counts) // 5 :] for value in interval]
    y, ticks = _scale([*settled, plot.even], bottom, 6)
    for tick in ticks:
        yield _line("grid", left, y(tick), right, y(tick)) + _label(
            plot.style(tick), left - 6, y(tick), "end"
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
