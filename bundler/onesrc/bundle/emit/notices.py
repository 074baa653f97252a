"""Comments that every level has to keep: licences, and where code came from."""

import ast
import re
from collections.abc import Sequence

from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.source import SourceFile

CREDIT = "# Includes "  # Starts the line that names an inlined library.
# What Python would take for the name of an encoding, on a bundle's first two lines.
CODING_LINE = re.compile(r"[ \t\f]*#.*?coding[:=][ \t]*[-\w.]+", re.ASCII)
_NOTICE = (  # Slow to compile, so that waits for the first comment.
    r"(?i)copyright|licen[cs]e|spdx|©|\(c\) *\d|public domain|\bcc0\b|rights reserved|https?://|www\."
    r"|\b(authors?|credits?|source|origin|ref|references?) *:|\b(based|adapted|taken|copied|ported"
    r"|derived|borrowed|written|generated|created|originally) (on|from|by|with)\b"
    r"|著作権|ライセンス|出典|引用|参考|作者"
)


class Notices:
    """Gives each notice once, with the first statement that it stands above."""

    def __init__(self, program: Program) -> None:
        self._sources = program.sources
        self._modules = {module.source: module for module in program.modules.values()}
        self._opened: set[SourceFile] = set()
        self._given: set[tuple[SourceFile, int]] = set()

    def before(self, statement: ast.stmt) -> list[str]:
        origin = self._sources.origin(statement)
        if origin is None or self._modules[origin[0]].location.library:
            return []
        source, line = origin
        found = self.opening(self._modules[source])
        if decorators := getattr(statement, "decorator_list", None):
            line = min(line, decorators[0].lineno - source.offset)
        if source.lines[line - 2].lstrip().startswith("#"):  # Most files need no tokenizing.
            start = line
            while start > 1 and source.comment_alone_on(start - 1):
                start -= 1
            found += self._if_notice(source, range(start, line))
        return found

    def opening(self, module: Module) -> list[str]:
        """The notice at the head of a module's file, if it has not been given yet."""
        source = module.source
        if source is None or source in self._opened:
            return []
        self._opened.add(source)
        return self._if_notice(source, source.head)

    def _if_notice(self, source: SourceFile, lines: Sequence[int]) -> list[str]:
        numbers = [line for line in lines if (source, line) not in self._given]
        texts = [text for line in numbers if (text := plain_comment(source.lines[line - 1], line))]
        if not any(re.search(_NOTICE, text) for text in texts):
            return []
        self._given.update((source, line) for line in numbers)
        return texts


def plain_comment(text: str, line: int) -> str:
    """A comment line as it goes into a bundle; "" for a shebang or a coding line."""
    directive = line <= 2 and (text.startswith("#!") or CODING_LINE.match(text))
    return "" if directive else text.strip()
