"""Write string literals and f-strings. The text depends on the tree alone, never on the host.

`repr` escapes what its own version of Unicode lacks, and a newer Python's printers write f-strings
that an older one cannot read. Here an f-string is written for Python 3.11 and older if its
source was. Their rule is that a field holds no backslash, and no quote of a string around it.
"""

import ast
import itertools
import re
from collections.abc import Callable, Iterator

# The quotes of the f-strings around an expression. None lifts the rule, as Python 3.12 does.
Enclosing = tuple[str, ...] | None
WriteExpression = Callable[[ast.expr, Enclosing], str]

_QUOTES = "'", '"', "'''", '"""'
# Controls, odd spaces, marks of direction, surrogates and private characters: an editor or a
# browser may change or hide them. These ranges are the same in every version of Unicode.
# The pattern is slow to compile, so that waits for the first string which is not ASCII.
_INVISIBLE = (
    r"[\x00-\x1f\x7f-\xa0\xad\u061c\u1680\u180e\u2000-\u200f\u2028-\u202f\u205f-\u206f\u3000"
    r"\ud800-\uf8ff\ufdd0-\ufdef\ufeff\ufff0-\ufffb\ufffe\uffff\U000e0000-\U0010ffff]"
)
_CONTROLS = r"[\x00-\x1f\x7f]"


class NeedsNewSyntaxError(Exception):
    """No choice of quotes keeps the old rule."""


def literal(value: str | bytes, enclosing: Enclosing = None) -> str:
    if enclosing:
        return _literal_in_field(value, enclosing)
    if isinstance(value, bytes):
        return repr(value)
    quote = '"' if "'" in value and '"' not in value else "'"
    return quote + _escaped(value, quote) + quote


def _escaped(text: str, quote: str) -> str:
    plain = text.replace("\\", "\\\\").replace(quote[0], "\\" + quote[0])
    invisible = _CONTROLS if text.isascii() else _INVISIBLE
    return re.sub(invisible, lambda found: ascii(found[0])[1:-1], plain)


def _needs_backslash(text: str) -> bool:
    """Whether it holds a backslash, a surrogate, or a control other than a tab or a line feed."""
    return any(
        each == "\\" or "\ud800" <= each <= "\udfff" or (each < " " and each not in "\t\n")
        for each in set(text)
    )


def _literal_in_field(value: str | bytes, enclosing: tuple[str, ...]) -> str:
    if isinstance(value, bytes) and not value.isascii():
        raise NeedsNewSyntaxError
    prefix, text = ("b", value.decode()) if isinstance(value, bytes) else ("", value)

    def quoted(piece: str) -> str:
        fitting = (quote for quote in _QUOTES if _stands_unescaped(piece, quote))
        return _shortest((prefix + quote + piece + quote for quote in fitting), enclosing)

    try:
        return quoted(text)
    except NeedsNewSyntaxError:  # Adjacent literals can hold both kinds of quote.
        return " ".join(map(quoted, re.findall("[^']+|'[^\"]*", text) or [""]))


def _stands_unescaped(text: str, quote: str) -> bool:
    return _fits_inside(text + quote[1:], quote) and not _needs_backslash(text)


def _fits_inside(text: str, quote: str) -> bool:
    return quote not in text and (len(quote) == 3 or "\n" not in text)


def _shortest(texts: Iterator[str], enclosing: tuple[str, ...]) -> str:
    fitting = [text for text in texts if all(_fits_inside(text, quote) for quote in enclosing)]
    if not fitting:
        raise NeedsNewSyntaxError
    return min(fitting, key=len)


def f_string(node: ast.JoinedStr, write: WriteExpression, enclosing: Enclosing = ()) -> str:
    if enclosing is not None:
        texts = _in_each_quote(node, write, enclosing)
        if not enclosing and getattr(node, "lineno", 0) == getattr(node, "end_lineno", 0):
            # A line break in a field was an escape, so the source needs the new syntax anyway.
            texts = (text for text in texts if "\n" not in text)
        try:
            return _shortest(texts, enclosing)
        except NeedsNewSyntaxError:
            if enclosing:
                raise
    return f"f'{_content(node, write, None)}'"


def _in_each_quote(
    node: ast.JoinedStr, write: WriteExpression, enclosing: tuple[str, ...]
) -> Iterator[str]:
    for quote in _QUOTES:
        if all(_fits_inside(quote, outer) for outer in enclosing):
            try:
                content = _content(node, write, (*enclosing, quote))
            except NeedsNewSyntaxError:
                continue
            if not enclosing or _fits_inside(content + quote[1:], quote):
                yield f"f{quote}{content}{quote}"


def _content(
    node: ast.JoinedStr, write: WriteExpression, enclosing: Enclosing, is_spec: bool = False
) -> str:
    """What stands between the quotes, which are the last of `enclosing`."""
    pieces: list[str] = []
    for is_text, group in itertools.groupby(node.values, lambda n: isinstance(n, ast.Constant)):
        if is_text:
            pieces.append(_text("".join(vars(each)["value"] for each in group), enclosing, is_spec))
        else:
            pieces += (_field(each, write, enclosing) for each in group)
    return "".join(pieces)


def _text(text: str, enclosing: Enclosing, is_spec: bool) -> str:
    if enclosing and enclosing[1:]:
        if _needs_backslash(text) or (is_spec and re.search("[{}]", text)):
            raise NeedsNewSyntaxError
    else:
        text = _escaped(text, enclosing[-1] if enclosing else "'")
    opening, closing = ("\\x7b", "\\x7d") if is_spec else ("{{", "}}")
    return text.replace("{", opening).replace("}", closing)


def _field(node: ast.expr, write: WriteExpression, enclosing: Enclosing) -> str:
    assert isinstance(node, ast.FormattedValue)
    text = write(node.value, enclosing)
    if enclosing and not _fits_inside(text, enclosing[-1]):
        raise NeedsNewSyntaxError
    if text.startswith("{"):
        text = " " + text
    if node.conversion > 0:
        text += "!" + chr(node.conversion)
    if isinstance(node.format_spec, ast.JoinedStr):
        text += ":" + _content(node.format_spec, write, enclosing, is_spec=True)
    return "{" + text + "}"
