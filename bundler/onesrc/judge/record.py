"""The record of one run or game: enough to replay it, and how it went."""

import functools
import inspect
import json
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self, get_args

from onesrc.errors import InputError, newer_format
from onesrc.rules import Reply, Silence
from onesrc.workspace.contests import KINDS, Kind, Setting
from onesrc.workspace.files import read_text, write_atomically

FORMAT = "onesrc-record"
VERSION = 1
MAX_RECORD_BYTES = 1 << 30

Verdict = Literal["AC", "WA", "TLE", "MLE", "RE", "OLE"]
Number = int | float
Data = Mapping[str, Number | str]

_TAG = re.compile(r"^\[(DATA|PDATA\+?|TDATA)\](?:\[\d+\])? *([^\s=]+) *= *(\S.*)$", re.MULTILINE)


class Turn(NamedTuple):
    """What one seat was sent and what it did. A run with one input is a single turn."""

    step: int  # From 0. The turns of a simultaneous move share one.
    seat: int
    input: str
    output: str  # In a game, one line without its ending.
    stderr: str = ""
    ms: float = 0.0
    silence: str | None = None  # In a game, why there was no reply.


@dataclass(frozen=True)
class Result:
    """How one seat did. In a game AC means that it played without a fault, win or lose."""

    player: str
    verdict: Verdict
    message: str = ""
    score: Number | None = None  # A failed run has none; a game always has one.
    rank: int = 0
    ms: float = 0.0  # The whole run; in a game, the slowest answer after the first.
    first_ms: float = 0.0  # In a game, the first answer.
    memory_mb: float = 0.0
    data: Data = field(default_factory=dict)  # What it wrote to stderr as `[DATA] name = value`.
    digest: str = ""  # `Player.digest`.

    @property
    def ok(self) -> bool:
        return self.verdict == "AC"


@dataclass(frozen=True)
class Record:
    contest: str
    kind: Kind
    case: str  # A case's name, or "seed-N".
    seed: int | None
    referee: str | None  # As contest.toml named it. Trust it no more than the record's sender.
    settings: Mapping[str, Setting]
    results: tuple[Result, ...]  # By seat.
    turns: tuple[Turn, ...]
    summary: str = ""
    data: Data = field(default_factory=dict)  # The input's features, or the game's figures.

    def turns_of(self, seat: int) -> list[Turn]:
        return [turn for turn in self.turns if turn.seat == seat]

    def stderr(self, seat: int = 0) -> str:
        return "".join(turn.stderr for turn in self.turns_of(seat))

    def replies(self) -> list[dict[int, Reply]]:
        """Return, for each step of a game, what to give `State.play`."""
        steps: dict[int, dict[int, Reply]] = {}
        for turn in self.turns:
            reply = turn.output if turn.silence is None else Silence(turn.silence)
            steps.setdefault(turn.step, {})[turn.seat] = reply
        return list(steps.values())

    def dumps(self) -> str:
        results, turns = [vars(each) for each in self.results], map(Turn._asdict, self.turns)
        body = {**vars(self), "results": results, "turns": list(turns)}
        return json.dumps({"format": FORMAT, "version": VERSION, **body}, separators=(",", ":"))

    def save(self, path: Path) -> None:
        write_atomically(path, self.dumps() + "\n")

    @classmethod
    def loads(cls, text: str, origin: str = "the text") -> Self:
        try:
            body = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{origin} is not a onesrc record: {error}") from error
        if not isinstance(body, dict) or body.get("format") != FORMAT:
            raise InputError(f"{origin} is not a onesrc record")
        if isinstance(body.get("version"), int) and body["version"] > VERSION:
            raise newer_format(origin, body["version"], VERSION)
        try:
            values = _checked(body, cls)
            results = tuple(Result(**_checked(each, Result)) for each in values["results"])
            turns = tuple(Turn(**_checked(each, Turn)) for each in values["turns"])
            if not results or any(turn.seat not in range(len(results)) for turn in turns):
                raise ValueError("the turns do not match the seats")
            return cls(**{**values, "results": results, "turns": turns})
        except (TypeError, ValueError) as error:
            raise InputError(f"{origin} is a damaged record: {error}") from error

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls.loads(read_text(path, MAX_RECORD_BYTES), str(path))


# The JSON types of every field that is not plain text.
_TYPES: dict[str, Any] = {
    **dict.fromkeys(("step", "seat", "rank"), int),
    **dict.fromkeys(("ms", "first_ms", "memory_mb"), Number),
    **dict.fromkeys(("silence", "referee"), str | None),
    **dict.fromkeys(("results", "turns"), list),
    **dict.fromkeys(("settings", "data"), dict),
    "seed": int | None,
    "score": Number | None,
}
_CHOICES = {"kind": KINDS, "verdict": get_args(Verdict)}


@functools.cache
def _fields(kind: type) -> dict[str, bool]:
    """Return each field's name, and whether it is required."""
    parameters = inspect.signature(kind).parameters
    return {name: each.default is each.empty for name, each in parameters.items()}


def _checked(body: object, kind: type) -> dict[str, Any]:
    """Return the fields of a `kind`. Other keys are skipped, so that a release may add some."""
    noun = kind.__name__.lower()
    if not isinstance(body, dict):
        raise TypeError(f"a {noun} cannot be {body!r:.40}")
    for key, required in _fields(kind).items():
        if required and key not in body:
            raise ValueError(f"the key {key!r} is missing from a {noun}")
    values = {key: body[key] for key in _fields(kind) if key in body}
    for key, value in values.items():
        members = value.values() if isinstance(value, dict) else ()
        if (
            not isinstance(value, _TYPES.get(key, str))
            or (isinstance(value, float) and not math.isfinite(value))
            or not all(isinstance(member, Number | str) for member in members)
            or (key in _CHOICES and value not in _CHOICES[key])
        ):
            raise TypeError(f"{key} cannot be {value!r:.40}")
    return values


def tagged_data(stderr: str, *, of_game: bool = False) -> dict[str, Number | str]:
    """Collect a player's `[DATA]` and `[PDATA]` lines, or with `of_game` its `[TDATA]` lines.

    The last value of a name stands; `[PDATA+]` adds to it instead.
    """
    data: dict[str, Number | str] = {}
    for tag, name, text in _TAG.findall(stderr):
        if (tag == "TDATA") == of_game:
            value, before = as_number(text.strip()), data.get(name, 0)
            if tag == "PDATA+" and isinstance(value, Number) and isinstance(before, Number):
                value = as_number(repr(value + before))
            data[name] = value
    return data


def as_number(text: str) -> Number | str:
    """Return the finite number that `text` spells, or else the text."""
    try:
        if math.isfinite(value := float(text)):
            return int(text) if text.lstrip("+-").isdigit() else value
    except ValueError:
        pass
    return text
