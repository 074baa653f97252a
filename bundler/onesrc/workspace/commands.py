"""The one way to split a command line, whether it is in contest.toml or in an option."""

import shlex

Command = tuple[str, ...]  # An argv.


def split_command(line: str, *, escapes: bool = False) -> list[str]:
    """Return a line's words, or raise `ValueError` with what is wrong with it.

    Quotes group words. A backslash is an ordinary character, so that C:\\tools\\check.exe stays
    whole. `escapes` is for a line that may go to the shell: a backslash then means what it does
    there. Released files and scripts rely on both meanings.
    """
    if "\0" in line:
        raise ValueError("holds a NUL")
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters, lexer.escape = True, "", "\\" if escapes else ""
    try:
        return list(lexer)
    except ValueError as error:
        ends_in_escape = "escaped" in str(error)
        raise ValueError(
            "ends with a backslash" if ends_in_escape else "has a quote that is never closed"
        ) from error
