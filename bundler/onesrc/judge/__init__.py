"""Run programs under a judge's limits, give verdicts and keep records. See docs/judging.md."""

from typing import TYPE_CHECKING

from onesrc.judge.cases import Case, StoredCase, case_warnings, find_cases
from onesrc.judge.content import Content
from onesrc.judge.contest import Judge
from onesrc.judge.errors import JudgeError
from onesrc.judge.limits import Limits
from onesrc.judge.player import Player
from onesrc.judge.record import Record, SeatResult, Turn, Verdict

if TYPE_CHECKING:
    from onesrc.judge.referees import load_referee
else:

    def __getattr__(name):
        if name != "load_referee":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from onesrc.judge.referees import load_referee  # Most contests have no referee.

        return load_referee


__all__ = [
    "Case",
    "Content",
    "Judge",
    "JudgeError",
    "Limits",
    "Player",
    "Record",
    "SeatResult",
    "StoredCase",
    "Turn",
    "Verdict",
    "case_warnings",
    "find_cases",
    "load_referee",
]
