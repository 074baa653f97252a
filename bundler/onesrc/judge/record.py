"""The record of one run or game: enough to replay it, and how it went."""

import json
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, Self

from onesrc.errors import InputError, newer_format
from onesrc.rules import Outcome, Reply, Silence
from onesrc.workspace.contests import Kind, SettingValue
from onesrc.workspace.files import read_text, write_atomically

FORMAT = "onesrc-record"
VERSION = 1
MAX_RECORD_BYTES = 1 << 30

Verdict = Literal["AC", "WA", "TLE", "MLE", "RE", "OLE"]
Number = int | float
Data = Mapping[str, Number | str]

_TAG = re.compile(r"^\[(DATA|PDATA\+?|TDATA)\](?:\[\d+\])? *([^\s=]+) *= *(\S.*)$", re.MULTILINE)


@dataclass  # Not frozen: that would double the cost of making one, on every move.
class Turn:
    """What one seat was sent and what it did. A run with one input is a single turn."""

    step: int  # From 0. The turns of a simultaneous move share one.
    seat: int
    input: str
    output: str  # In a game, one line without its ending.
    stderr: str = ""
    ms: float = 0.0
    silence: str | None = None  # In a game, why there was no reply.


@dataclass(frozen=True)
class SeatResult:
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


class PlayedGame(NamedTuple):
    results: tuple[SeatResult, ...]  # By seat.
    turns: tuple[Turn, ...]
    outcome: Outcome


@dataclass(frozen=True)
class Record:
    contest: str
    kind: Kind
    case: str  # A case's name, or "seed-N".
    seed: int | None
    referee: str | None  # As contest.toml named it. Trust it no more than the record's sender.
    settings: Mapping[str, SettingValue]
    results: tuple[SeatResult, ...]  # By seat.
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
        body = {"format": FORMAT, "version": VERSION, **_by_field(self)}
        return json.dumps(body, default=_by_field, separators=(",", ":"))

    def save(self, path: Path) -> None:
        write_atomically(path, self.dumps() + "\n")

    @classmethod
    def loads(cls, text: str, origin: str = "the text") -> Self:
        import msgspec

        try:
            body = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{origin} is not a onesrc record: {error}") from error
        if not isinstance(body, dict) or body.get("format") != FORMAT:
            raise InputError(f"{origin} is not a onesrc record")
        if isinstance(body.get("version"), int) and body["version"] > VERSION:
            raise newer_format(origin, body["version"], VERSION)
        try:
            record = msgspec.convert(body, cls)  # It skips unknown keys, so a release may add some.
            record._check_values()
        except (msgspec.ValidationError, ValueError) as error:
            raise InputError(f"{origin} is a damaged record: {error}") from error
        return record

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls.loads(read_text(path, MAX_RECORD_BYTES), str(path))

    def _check_values(self) -> None:
        """Check what the fields' types cannot say."""
        results, turns = self.results, self.turns
        if not results or any(turn.seat not in range(len(results)) for turn in turns):
            raise ValueError("the turns do not match the seats")
        figures = [turn.ms for turn in turns]
        for result in results:
            figures += result.score or 0, result.ms, result.first_ms, result.memory_mb
        if not all(-math.inf < figure < math.inf for figure in figures):
            raise ValueError("a time, a size or a score is not a finite number")


def _by_field(part: Record | SeatResult | Turn) -> dict[str, object]:
    """`vars` would not do: msgspec fills it in the file's order, and leaves defaults out."""
    return {name: getattr(part, name) for name in part.__dataclass_fields__}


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
