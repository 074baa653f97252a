"""A TRON frame. A seat has a form and a pattern as well as a colour."""

from collections.abc import Mapping, Sequence

from onesrc.rules import Form, Frame, Line, Mark, Shape

Trail = Sequence[tuple[int, int]]

HEADS: tuple[Form, ...] = ("disc", "square", "diamond", "hexagon")


def picture(
    width: int,
    height: int,
    seats: range,
    trails: Mapping[int, Trail],
    deaths: Mapping[int, str],
    wreck: tuple[int, Trail] | None,
) -> Frame:
    """`wreck` is the seat that the last move put out, with the trail that it left."""
    shapes: list[Shape] = []
    caption = ""
    if wreck:
        loser, trail = wreck
        shapes.append(Line(tuple(trail), str(loser), 0.62, loser, opacity=0.35))
        shapes.append(Mark("cross", *trail[-1], "alert"))
        caption = f"Player {loser} is out: {deaths[loser]}."
    for rider, trail in trails.items():
        name = str(rider)
        shapes.append(Line(tuple(trail), name, 0.62, rider, key=f"trail {name}"))
        shapes.append(Mark(HEADS[rider], *trail[-1], name, 1.1, label=name, key=name))
    states = [f"length {len(trails[s])}" if s in trails else f"out: {deaths[s]}" for s in seats]
    free = width * height - sum(map(len, trails.values()))
    events = ["death"] if wreck else []
    return Frame(width, height, shapes, caption, {"Free cells": free}, states, events=events)
