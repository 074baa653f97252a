"""What `onesrc test` runs: which cases, which seeds, and against whom."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from onesrc.errors import InputError, OnesrcError
from onesrc.judge import Judge, Limits, Player, Record, StoredCase, find_cases
from onesrc.players.resolve import resolve_player
from onesrc.workspace import Contest, Workspace
from onesrc.workspace.contests import CONTEST_FILE
from onesrc.workspace.text import did_you_mean, shown


class Suite(NamedTuple):
    cases: Sequence[StoredCase]
    seeds: Sequence[int]
    rivals: Sequence[Player] = ()  # In a game, by seat from 1. The player under test has seat 0.

    def one_by_one(self) -> Iterator["Suite"]:
        yield from (Suite([case], ()) for case in self.cases)
        yield from (Suite((), [seed], self.rivals) for seed in self.seeds)


class Failed(NamedTuple):
    suite: Suite  # Of this one run.
    verdict: str
    case: str


def choose_suite(
    workspace: Workspace, judge: Judge, patterns: Sequence[str], seeds: Sequence[int]
) -> Suite:
    """The cases that match `patterns`, then `seeds`; given neither, the contest's usual ones."""
    contest = judge.contest
    if judge.is_game:
        if patterns:
            raise InputError(f"{contest.name} is a game, which has seeds and no cases")
        return Suite((), seeds or contest.test_seeds or (0,), _rivals(workspace, contest))
    if patterns:
        return Suite(matching_cases(contest, patterns), seeds)
    if seeds:
        return Suite((), seeds)
    cases = find_cases(contest)
    if not judge.can_generate:
        if not cases:
            raise InputError(_no_cases(contest))
        return Suite(cases, ())
    if any(case.path.suffix == ".txt" for case in cases):
        return Suite(cases, ())  # AtCoder's in/ folder holds the first seeds' inputs already.
    return Suite(cases, contest.test_seeds or (() if cases else (0,)))


def _no_cases(contest: Contest) -> str:
    file = contest.folder / CONTEST_FILE
    if contest.kind == "interactive":
        return (
            f"{contest.name} is interactive and has no interactor; name one in {shown(file)}, "
            f"or play the judge yourself with `onesrc run {contest.name}`"
        )
    folder = contest.folder if file.is_file() else contest.folder / "test"
    return f"{contest.name} has no cases; put NAME.in and NAME.out in {shown(folder)}"


def run_suite(judge: Judge, player: Player, suite: Suite, limits: Limits) -> Iterator[Record]:
    """Yield each record as soon as its run has ended."""
    for case in suite.cases:
        contents = case.read()
        try:
            yield judge.run_case(player, contents, limits)
        except OnesrcError as error:
            raise type(error)(f"{shown(case.path)}: {error}") from error
    players = [player, *suite.rivals]
    for seed in suite.seeds:
        if judge.is_game:
            yield judge.play(players, seed, [limits] * len(players))
        else:
            yield judge.run_seed(player, seed, limits)


def matching_cases(contest: Contest, patterns: Sequence[str]) -> list[StoredCase]:
    cases = find_cases(contest)
    names = [case.name for case in cases]
    for pattern in patterns:
        if not any(_matches(name, pattern) for name in names):
            hint = did_you_mean(pattern, names)
            raise InputError(f"{contest.name} has no case {pattern!r}{hint}")
    return [case for case in cases if any(_matches(case.name, each) for each in patterns)]


def has_only_whole_answers(contest: Contest) -> bool:
    answers = [case.read().expected for case in find_cases(contest) if case.answer_path]
    texts = (answer.abridged() for answer in answers if answer is not None)
    return bool(answers) and not any(re.search(r"\.\d|\d[eE]-\d", text) for text in texts)


def _matches(name: str, pattern: str) -> bool:
    return name == pattern or fnmatchcase(name, pattern)


def _rivals(workspace: Workspace, contest: Contest) -> list[Player]:
    opponents = [resolve_player(workspace, contest, name) for name in contest.test_opponents]
    return [opponents[seat % len(opponents)] for seat in range(contest.players - 1)]
