"""A program written against a release still finds every command, option and name that it used."""

import json
import math
from pathlib import Path

import pytest
from released_surface import surface

FIXTURES = Path(__file__).parent / "fixtures"


def breaks(old, new):
    """Yield each way in which the surface `new` fails a program written for `old`."""
    for name, facts in old.items():
        if name not in new:
            yield f"{name} is gone"
            continue
        # Choices or a range where there were none is a change too.
        for fact in sorted(facts.keys() | (new[name].keys() & {"choices", "range"})):
            before, now = facts.get(fact), new[name].get(fact)
            if not _still_serves(fact, before, now):
                yield f"{name}: {fact!r} was {before}, is {now}"


def _still_serves(fact, before, now):
    if before is None or now is None:
        return now is None and fact in ("choices", "range")  # Anything is accepted now.
    match fact:
        case "choices" | "bases":
            return set(before) <= set(now)
        case "required":
            return set(now) <= set(before)
        case "range":
            (low, high), (new_low, new_high) = _bounds(*before), _bounds(*now)
            return new_low <= low and high <= new_high
        case "parameters":
            return _takes_the_same_calls(before, now)
    return before == now


def _bounds(low, high):
    return -math.inf if low is None else low, math.inf if high is None else high


def _takes_the_same_calls(before, now):
    """Old parameters keep their places, names and defaults. New ones are optional."""
    old, new = _by_name(before), _by_name(now)
    for name, (place, default) in old.items():
        new_place, new_default = new.get(name, (None, None))
        if name not in new or place not in (None, new_place) or default not in ("", new_default):
            return False
    return all(new[name][1] or name[0] == "*" for name in new.keys() - old.keys())


def _by_name(parameters):
    """{name: (place, default)}. One that is keyword-only has no place."""
    found, by_place = {}, True
    for place, word in enumerate(parameters):
        name, _, default = word.partition("=")
        if name.startswith("*"):  # What `*args` or `**options` is called does not matter.
            name, by_place = "*" * name.count("*") + "rest" * (name != "*"), False
        if name != "*":
            found[name] = place if by_place else None, default
    return found


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("*/surface.json")), ids=lambda path: path.parent.name
)
def test_nothing_released_is_removed_or_changed(path):
    released = json.loads(path.read_text(encoding="utf-8"))
    assert "onesrc bundle --output" in released
    assert list(breaks(released, surface())) == []


@pytest.mark.parametrize(
    ("fact", "before", "compatible", "incompatible"),
    [
        ("choices", ["a", "b"], ["a", "b", "c"], ["a"]),
        ("range", [1, 9], [0, None], [2, 9]),
        ("required", ["argument 1"], [], ["argument 1", "--new"]),
        ("default", "40", "40", "50"),
        ("repeatable", True, True, None),
        ("parameters", ["a", "b=1"], ["a=0", "b=1", "c=2"], ["a", "b=1", "*", "c"]),
        ("parameters", ["a", "b=1"], ["a", "b=1", "**more"], ["a", "c=0", "b=1"]),
        ("parameters", ["a", "*", "b=1"], ["a", "b=1"], ["a", "*", "b=2"]),
        ("parameters", ["a"], ["a", "*rest"], ["renamed"]),
    ],
)
def test_what_counts_as_a_break(fact, before, compatible, incompatible):
    old = {"name": {fact: before}}
    assert not list(breaks(old, {"name": {fact: compatible}, "added": {}}))
    assert len(list(breaks(old, {"name": {fact: incompatible}}))) == 1
    assert list(breaks(old, {})) == ["name is gone"]
