"""Compare an output with the expected one, and say briefly where they part."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from onesrc.judge.content import Content
from onesrc.judge.matching import DECIMAL, Matcher, PlainText
from onesrc.rules import Invalid
from onesrc.workspace.contests import Comparison

_SHOWN_CHARACTERS = 60
_NEARBY_BYTES = 8 * _SHOWN_CHARACTERS
_USUAL_TOLERANCES = (1e-9, 1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3, 1e-2)
_THE_END = "the end of the output"


@dataclass(frozen=True)
class Mismatch(Invalid):
    passes_with: Mapping[str, float | bool] = field(default_factory=dict)  # Keys of contest.toml.


@dataclass(frozen=True)
class Rules:
    comparison: Comparison = "tokens"
    tolerance: float | None = None  # Absolute or relative, whichever is wider.
    ignore_case: bool = False


def difference(actual: Content, expected: Content, rules: Rules) -> Mismatch | None:
    """Return None if the outputs agree."""
    matcher = Matcher(actual, expected, rules.comparison, rules.ignore_case)
    if matcher.agree(rules.tolerance):
        return None
    got, wanted = _spots(matcher)
    line, column = actual.line_at(got.offset)
    if rules.comparison == "tokens":
        place = "at the end" if got.at_end else f"line {line}"
        message = f"{place}: expected {wanted.quoted_word()}, got {got.quoted_word()}"
        if got.has_more_words() or wanted.has_more_words():
            message += _pair(wanted, got)
    elif got.at_end or wanted.at_end:
        line = expected.line_at(wanted.offset)[0] if got.at_end else line
        message = f"line {line}: expected {wanted.quoted_line()}, got {got.quoted_line()}"
    else:
        message = f"line {line}, column {column}{_pair(wanted, got)}"
    hint: Mapping[str, float | bool] = _least_tolerance(matcher, rules)
    if not hint and not rules.ignore_case:
        ours, theirs = (spot.after[:1].casefold() for spot in _spots(matcher))
        if ours and ours == theirs:
            hint = _if_case_is_ignored(actual, expected, rules)
    return Mismatch(message, passes_with=hint)


def _if_case_is_ignored(
    actual: Content, expected: Content, rules: Rules
) -> Mapping[str, float | bool]:
    still = difference(actual, expected, replace(rules, ignore_case=True))
    if still is None:
        return {"ignore_case": True}
    return still.passes_with and {"ignore_case": True, **still.passes_with}


def _least_tolerance(matcher: Matcher, rules: Rules) -> dict[str, float]:
    """Go on from where the matcher has stopped, so that the texts are read only once."""
    words = [text.ahead.partition(b" ")[0] for text in (matcher.got, matcher.wanted)]
    # Two integers that differ are a wrong answer, however large they are.
    if all(map(DECIMAL.fullmatch, words)) and re.search(rb"[.eE]", b"".join(words)):
        for tolerance in _USUAL_TOLERANCES:
            if tolerance > (rules.tolerance or 0) and matcher.agree(tolerance):
                return {"tolerance": tolerance}
    return {}


class _Spot(NamedTuple):
    """The first character that differs, with what is near it on its line."""

    offset: int
    before: str
    after: str
    at_end: bool

    @classmethod
    def of(cls, text: PlainText, equal_bytes: int) -> "_Spot":
        content, offset = text.content, text.offset(equal_bytes)
        while offset and b"\x80" <= content.read(offset, 1) < b"\xc0":  # Inside a character.
            offset -= 1
        start = max(0, offset - _NEARBY_BYTES)
        before = content.read(start, offset - start).rpartition(b"\n")[2]
        after = content.read(offset, _NEARBY_BYTES).partition(b"\n")[0].removesuffix(b"\r")
        if not text.ahead:
            before = b""
        texts = before.decode(errors="ignore"), after.decode(errors="ignore")
        return cls(offset, *texts, at_end=not text.ahead)

    def has_more_words(self) -> bool:
        return len((self.before + self.after).split()) > 1

    def quoted_word(self) -> str:
        before = re.split(r"\s", self.before, flags=re.ASCII)[-1]
        after = re.split(r"\s", self.after, flags=re.ASCII)[0]
        return self._replace(before=before, after=after).quoted_line()

    def quoted_line(self) -> str:
        if self.at_end:
            return _THE_END
        text = self.before + self.after
        start = max(0, len(self.before) - _SHOWN_CHARACTERS // 2)
        start *= len(text) > _SHOWN_CHARACTERS
        end = start + _SHOWN_CHARACTERS
        return f"{'...' * (start > 0)}{text[start:end]!r}{'...' * (end < len(text))}"


def _spots(matcher: Matcher) -> tuple[_Spot, _Spot]:
    equal_bytes = matcher.equal_bytes()
    return _Spot.of(matcher.got, equal_bytes), _Spot.of(matcher.wanted, equal_bytes)


def _pair(wanted: _Spot, got: _Spot) -> str:
    return f"\nexpected: {wanted.quoted_line()}\n     got: {got.quoted_line()}"
