"""Compare an output with the expected one, and say briefly where they part."""

import math
import re
from itertools import islice, zip_longest

from onesrc.workspace.contests import Comparison

_SHOWN_CHARACTERS = 60
_TOKEN = re.compile(r"\S+", re.ASCII)
_DECIMAL = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?", re.ASCII)


def difference(
    actual: str, expected: str, comparison: Comparison = "tokens", tolerance: float | None = None
) -> str | None:
    """Return None if the outputs agree. `tolerance` is absolute or relative, whichever is wider."""
    actual = actual.replace("\r\n", "\n")
    if comparison == "exact":
        return _line_difference(actual, expected, exact=True, tolerance=None)
    if comparison == "lines":
        return _line_difference(actual, expected, exact=False, tolerance=tolerance)
    got, wanted = _TOKEN.findall(actual), _TOKEN.findall(expected)
    index = _first_mismatch(got, wanted, tolerance)
    if index is None:
        return None
    line, column, text = _find_token(actual, index)
    wanted_column, wanted_text = _find_token(expected, index)[1:]
    place = f"line {line}" if index < len(got) else "at the end"
    heading = f"{place}: expected {_token(wanted, index)}, got {_token(got, index)}"
    if len(text.split()) <= 1 and len(wanted_text.split()) <= 1:
        return heading
    return f"{heading}\n{_pair(wanted_text, wanted_column, text, column)}"


def _first_mismatch(got: list[str], wanted: list[str], tolerance: float | None) -> int | None:
    if got == wanted:
        return None
    pairs = enumerate(zip_longest(got, wanted, fillvalue=""))
    return next((i for i, (a, b) in pairs if a != b and not _close(a, b, tolerance)), None)


def _close(got: str, wanted: str, tolerance: float | None) -> bool:
    if tolerance is None or not (_DECIMAL.fullmatch(got) and _DECIMAL.fullmatch(wanted)):
        return False
    value, truth = float(got), float(wanted)
    slack = 1 + 1e-9  # So that an error of exactly the tolerance is not lost to rounding.
    return math.isfinite(truth) and abs(value - truth) <= tolerance * slack * max(1.0, abs(truth))


def _line_difference(
    actual: str, expected: str, *, exact: bool, tolerance: float | None
) -> str | None:
    def lines(text: str) -> list[str]:
        # Editors add or drop a file's last newline unasked, so even `exact` ignores that one.
        return (text.removesuffix("\n") if exact else text.rstrip(" \t\n")).split("\n")

    for number, (got, wanted) in enumerate(zip_longest(lines(actual), lines(expected)), 1):
        if got is None or wanted is None:
            return f"line {number}: expected {_quoted(wanted)}, got {_quoted(got)}"
        if got == wanted:
            continue
        mismatch = _first_mismatch(_TOKEN.findall(got), _TOKEN.findall(wanted), tolerance)
        if exact or mismatch is not None:
            column = next(i for i, (a, b) in enumerate(zip_longest(got, wanted)) if a != b)
            return f"line {number}, column {column + 1}\n{_pair(wanted, column, got, column)}"
    return None


def _find_token(text: str, index: int) -> tuple[int, int, str]:
    """Return the line number, the column and the whole line of a token."""
    match = next(islice(_TOKEN.finditer(text), index, None), None)
    if match is None:
        return 0, 0, ""
    start, end = text.rfind("\n", 0, match.start()) + 1, text.find("\n", match.start())
    line = text[start:] if end < 0 else text[start:end]
    return text.count("\n", 0, start) + 1, match.start() - start, line


def _token(tokens: list[str], index: int) -> str:
    return _quoted(tokens[index] if index < len(tokens) else None)


def _quoted(text: str | None, column: int = 0) -> str:
    if text is None:
        return "the end of the output"
    start = max(0, column - _SHOWN_CHARACTERS // 2)
    end = start + _SHOWN_CHARACTERS
    return f"{'...' * (start > 0)}{text[start:end]!r}{'...' * (end < len(text))}"


def _pair(wanted: str, wanted_column: int, got: str, column: int) -> str:
    return f"expected: {_quoted(wanted, wanted_column)}\n     got: {_quoted(got, column)}"
