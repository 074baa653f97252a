"""Check what a referee's own code returns, so that its mistake is named and blamed on it."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from onesrc.judge.errors import JudgeError
from onesrc.judge.record import Number, as_number
from onesrc.rules import Game, Invalid, Outcome, Problem, State, rank

T = TypeVar("T")


def _misplaced(value: object, wanted: str) -> JudgeError:
    return JudgeError(f"the referee gave {value!r:.60} where {wanted} belongs")


def checked(value: object, kind: type[T], wanted: str) -> T:
    if not isinstance(value, kind):
        raise _misplaced(value, wanted)
    return value


def check_attributes(referee: Problem | Game) -> None:
    if isinstance(referee, Problem):
        if referee.objective not in ("min", "max", "correct"):
            raise _misplaced(referee.objective, 'an objective of "min", "max" or "correct"')
        return
    if not isinstance(referee.players, Sequence) or not referee.players:
        raise _misplaced(referee.players, "a range of players, such as range(2, 5),")
    for limit in referee.first_ms, referee.turn_ms:
        if not isinstance(limit, Number) or not limit > 0:
            raise _misplaced(limit, "a time limit in milliseconds")


def checked_number(value: object) -> Number:
    """Return a finite built-in number, even if it came from numpy."""
    number = as_number(str(int(value) if isinstance(value, bool) else value))
    if isinstance(number, str):
        raise _misplaced(value, "a number")
    return number


def checked_score(score: object) -> Number | Invalid:
    if isinstance(score, Invalid):
        return Invalid(str(score.reason), score.move and int(score.move))
    return checked_number(score)


def checked_figures(figures: object) -> dict[str, Number]:
    if not isinstance(figures, Mapping):
        raise _misplaced(figures, "a dict of named figures")
    return {str(name): checked_number(value) for name, value in figures.items()}


def checked_state(state: object) -> State:
    if not isinstance(state, State):
        raise _misplaced(state, "a State")
    return state


def checked_prompts(state: State, seats: int) -> Mapping[int, str]:
    prompts = state.prompts()
    if not isinstance(prompts, Mapping):
        raise _misplaced(prompts, "a dict of prompts by seat")
    for seat, prompt in prompts.items():
        if seat not in range(seats):
            raise _misplaced(seat, f"a seat from 0 to {seats - 1}")
        checked(prompt, str, "the text of a prompt")
    return prompts


def checked_outcome(state: State, seats: int) -> Outcome:
    """Only the order of the ranks is kept, so ranks that count from 1 are not misread."""
    outcome = checked(state.outcome(), Outcome, "an Outcome")
    for by_seat in outcome.ranks, outcome.scores, outcome.faults:
        if not hasattr(by_seat, "__len__") or len(by_seat) != seats:
            raise JudgeError("the referee's outcome does not have one entry for each seat")
    return Outcome(
        rank([-checked_number(place) for place in outcome.ranks]),
        tuple(map(checked_number, outcome.scores)),
        tuple(None if f is None else checked(f, str, "a fault, or None,") for f in outcome.faults),
        checked(outcome.summary, str, "the text of a summary"),
        checked_figures(outcome.data),
    )
