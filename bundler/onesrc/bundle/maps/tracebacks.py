"""Find the frames in a pasted traceback. It may be cut anywhere, and mixed with other text."""

import re
import unicodedata
from dataclasses import dataclass

_PYTHON = re.compile(r'File "(?P<file>.*)", line (?P<line>\d{1,9})(?:, in (?P<function>\S+))?')
_CODINGAME = re.compile(
    r"at (?P<file>\S+?)\.? (?:in (?P<function>\S+)|not in a function) on line (?P<line>\d{1,9})"
)
_CUT_AT_THE_START = re.compile(
    r'^(?P<file>[^"]*?)"?,? ?line (?P<line>\d{1,9}), in (?P<function>\S+)'
)
_MARGIN = re.compile(r"[\s|]*")  # Exception groups put bars before their frames.
_MARKS = re.compile(r"[\s|]*[~^]+\s*")
_ELISION = re.compile(r"[\s|]*\.\.\.<\d+ lines?>\.\.\.\s*")


@dataclass
class TracebackFrame:
    lines: list[str]  # As pasted: its heading, then whatever source and marks were shown.
    margin: str
    file: str
    line: int
    function: str | None

    @property
    def source(self) -> str:
        return self.lines[1][len(_margin(self.lines[1])) :].rstrip() if self.lines[1:] else ""

    @property
    def marked(self) -> tuple[int, int] | None:
        """The characters of `source` that the marks under it point at."""
        if len(self.lines) < 3 or not _MARKS.fullmatch(self.lines[2]):
            return None
        indent = len(_margin(self.lines[1]))
        if not indent:  # The paste lost its indentation, so the marks no longer line up.
            return None
        start, end = len(_margin(self.lines[2])) - indent, len(self.lines[2].rstrip()) - indent
        return _characters(self.source, start), _characters(self.source, end)


def _margin(line: str) -> str:
    found = _MARGIN.match(line)
    return found[0] if found else ""


def _characters(text: str, width: int) -> int:
    """How many characters fill this many terminal cells. Python aligns its marks by cells."""
    for count, character in enumerate(text):
        if width <= 0:
            return count
        width -= 2 if unicodedata.east_asian_width(character) in "WF" else 1
    return len(text)


def parse(text: str, bundle_lines: list[str]) -> list[TracebackFrame | str]:
    """Split text into frames and other lines. A line found in `bundle_lines` is source."""
    items: list[TracebackFrame | str] = []
    for line in re.sub(r"\x1b\[[\d;]*m", "", text).replace("\r\n", "\n").split("\n"):
        last = items[-1] if items else None
        if isinstance(last, TracebackFrame) and _continues(last, line, bundle_lines):
            last.lines.append(line)
        elif found := _heading(line, is_first=not items):
            items.append(
                TracebackFrame(
                    [line], _margin(line), found["file"], int(found["line"]), found["function"]
                )
            )
        else:
            items.append(line)
    return items


def _heading(line: str, is_first: bool) -> re.Match[str] | None:
    start = len(_margin(line))
    whole = _PYTHON.match(line, start) or _CODINGAME.match(line, start)
    return whole or (_CUT_AT_THE_START.match(line) if is_first else None)


def _continues(frame: TracebackFrame, line: str, bundle_lines: list[str]) -> bool:
    text = line[len(_margin(line)) :].rstrip()
    if not text or _heading(line, is_first=False):
        return False
    if _MARKS.fullmatch(line) or _ELISION.fullmatch(line):
        return len(frame.lines) > 1
    if len(_margin(line)) > len(frame.margin):
        return True
    shown = bundle_lines[frame.line - 1 : frame.line]
    return len(frame.lines) == 1 and any(each.strip().startswith(text) for each in shown)
