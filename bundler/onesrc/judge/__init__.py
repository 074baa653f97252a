"""Run programs under a judge's limits, give verdicts and keep records. See docs/judging.md."""

from onesrc.judge.cases import Case, StoredCase, find_cases
from onesrc.judge.contest import Judge
from onesrc.judge.limits import Limits
from onesrc.judge.player import Player
from onesrc.judge.process import JudgeError
from onesrc.judge.record import Record, Result, Turn, Verdict
from onesrc.judge.referees import load_referee

__all__ = [
    "Case",
    "Judge",
    "JudgeError",
    "Limits",
    "Player",
    "Record",
    "Result",
    "StoredCase",
    "Turn",
    "Verdict",
    "find_cases",
    "load_referee",
]
