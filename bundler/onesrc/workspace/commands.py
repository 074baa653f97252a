"""The one way to split a command line, whether it is in contest.toml or in an option."""

import re
import shlex

Command = tuple[str, ...]  # An argv.

_ORDINARY_BACKSLASH = re.compile(r"""\\(?![\s'"])""")
_HIDDEN_BACKSLASH = "\0"  # No command can hold a NUL.


def split_command(line: str) -> list[str]:
    """Return a line's words, or raise `ValueError` with what is wrong with it.

    Quotes group words, and a backslash takes the meaning from a blank or a quote. Any other
    backslash is an ordinary character, so that C:\\tools\\check.exe stays whole.
    """
    if _HIDDEN_BACKSLASH in line:
        raise ValueError("holds a NUL")
    try:
        return _split(_ORDINARY_BACKSLASH.sub(_HIDDEN_BACKSLASH, line))
    except ValueError:  # The quote of "C:\my tools\" was meant to close.
        return _split(line.replace("\\", _HIDDEN_BACKSLASH))


def _split(line: str) -> list[str]:
    try:
        return [word.replace(_HIDDEN_BACKSLASH, "\\") for word in shlex.split(line)]
    except ValueError as error:
        raise ValueError("has a quote that is never closed") from error
