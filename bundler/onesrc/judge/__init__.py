"""Run programs under a judge's limits, give verdicts and keep records. See docs/judging.md."""

from onesrc.judge.cases import Case, StoredCase, case_warnings, find_cases
from onesrc.judge.content import Content
from onesrc.judge.contest import Judge
from onesrc.judge.errors import JudgeError
from onesrc.judge.limits import Limits
from onesrc.judge.player import Player
from onesrc.judge.record import Record, SeatResult, Turn, Verdict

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
]
