"""A referee written in Python, against `onesrc.rules`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, TypeVar, cast

from onesrc.errors import InputError
from onesrc.judge import game, referee_checks
from onesrc.judge.backends.roles import Score, check_seat_count
from onesrc.judge.cases import Case
from onesrc.judge.content import Content
from onesrc.judge.limits import Limits
from onesrc.judge.player import Player
from onesrc.judge.record import Data, PlayedGame
from onesrc.judge.referees import (
    blaming_referee,
    forget_edited_referee,
    load_referee,
    referee_code,
    referee_source,
)
from onesrc.rules import Game, Invalid, Problem, Settings, State
from onesrc.workspace import Contest

_Rules = TypeVar("_Rules", Problem, Game)


@dataclass(frozen=True)
class _Referee(Generic[_Rules]):
    """It holds the referee's text and not its object, which would not pickle."""

    contest: Contest  # With the settings as the referee has checked and completed them.
    spec: str
    source: str | None  # The text of a referee named by file, so that it travels too.

    @property
    def rules(self) -> _Rules:
        return cast("_Rules", load_referee(self.spec, self.source, self.contest.roots))

    @property
    def code(self) -> list[bytes]:
        return referee_code(self.spec, self.source, self.contest.roots)

    @property
    def _settings(self) -> Settings:
        return {name: v for name, v in self.contest.settings.items() if isinstance(v, int | str)}


class ProblemReferee(_Referee[Problem]):
    def generate(self, seed: int) -> Content:
        with blaming_referee():
            text = self.rules.generate(seed, self._settings)
        return Content.of(referee_checks.checked(text, str, "the text of an input"))

    def score(self, case: Case, output: Content, stderr: str) -> Score:
        with blaming_referee():
            score = referee_checks.checked_score(self.rules.score(case.input.text(), output.text()))
        return score if self.contest.kind == "scored" or isinstance(score, Invalid) else None

    def features(self, given: Content) -> Data:
        # A case with an expected output may lie outside the referee's bounds.
        with suppress(InputError), blaming_referee():
            return referee_checks.checked_figures(self.rules.features(given.text()))
        return {}


class GameReferee(_Referee[Game]):
    def generate(self, seed: int) -> Content:
        """Return the first seat's first prompt."""
        seats = self.contest.players
        self.check_seats(seats)
        state = self._start(seed, seats)
        with blaming_referee():
            prompts = referee_checks.checked_prompts(state, seats)
        return Content.of(next(iter(prompts.values()), ""))

    def check_seats(self, count: int) -> None:
        check_seat_count(self.contest.name, self.rules.players, count)

    def play(self, players: Sequence[Player], seed: int, limits: Sequence[Limits]) -> PlayedGame:
        return game.play(self._start(seed, len(players)), players, limits)

    def _start(self, seed: int, seats: int) -> State:
        with blaming_referee():
            return referee_checks.checked_state(self.rules.start(seed, seats, self._settings))


PythonReferee = ProblemReferee | GameReferee


def python_referee(contest: Contest, spec: str) -> PythonReferee:
    """Load a contest's referee, and have it check the contest's settings."""
    source = referee_source(spec)
    forget_edited_referee(spec, source, contest.roots)
    with blaming_referee():
        rules = load_referee(spec, source, contest.roots)
        configured = replace(contest, settings=rules.configure(contest.settings))
    return (GameReferee if isinstance(rules, Game) else ProblemReferee)(configured, spec, source)
