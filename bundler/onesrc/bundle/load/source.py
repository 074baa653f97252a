"""Read and parse source files, and find the origin of any node afterwards.

Every file is given its own range of line numbers. A node's `lineno` therefore names its file too,
wherever later passes move it. A node without a position is the bundler's own.
"""

import ast
import bisect
import io
import itertools
import sys
import tokenize
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from onesrc.bundle.base import ruff
from onesrc.bundle.base.diagnostics import BuildError, Diagnostic, Place
from onesrc.bundle.base.disk import Disk
from onesrc.bundle.base.limits import MAX_NESTING, MAX_SOURCE_BYTES
from onesrc.workspace.encoding import decode_source
from onesrc.workspace.text import shown


@dataclass(eq=False)
class SourceFile:
    path: Path
    text: str
    offset: int = 0  # Added to every line number in this file's tree.
    lines: list[str] = field(init=False)
    head: list[int] = field(default_factory=list)  # Comment and blank lines before any code.

    def __post_init__(self) -> None:
        self.lines = self.text.split("\n")  # Not splitlines: a form feed ends no line of Python.

    @cached_property
    def comments(self) -> dict[int, tuple[int, str]]:
        """Line number -> the column and text of its comment."""
        tokens = tokenize.generate_tokens(io.StringIO(self.text).readline)
        return {
            token.start[0]: (token.start[1], token.string.rstrip())
            for token in tokens
            if token.type == tokenize.COMMENT
        }

    def comment_alone_on(self, line: int) -> str | None:
        column, text = self.comments.get(line, (0, None))
        return None if self.lines[line - 1][:column].strip() else text

    def column(self, line: int, byte_offset: int) -> int:
        """Trees count columns in UTF-8 bytes; people and slices count characters."""
        text = self.lines[line - 1]
        if text.isascii():
            return byte_offset
        return len(text.encode()[:byte_offset].decode(errors="ignore"))


class Sources:
    """The files of one build."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self.files: list[SourceFile] = []
        self._bytes_left = MAX_SOURCE_BYTES

    def parse(self, path: Path) -> tuple[SourceFile, ast.Module]:
        data = _within(self._bytes_left, self._disk.read(path), path)
        self._bytes_left -= len(data)
        offset = self.files[-1].offset + len(self.files[-1].lines) if self.files else 0
        source = SourceFile(path, decode_source(data, shown(path)), offset)
        tree = parse_source(source)
        self.files.append(source)
        return source, tree

    def origin(self, node: ast.AST) -> tuple[SourceFile, int] | None:
        """The file and line that a node came from."""
        line = getattr(node, "lineno", 0)
        if not line:
            return None
        source = self.files[bisect.bisect_left(self.files, line, key=lambda f: f.offset) - 1]
        return source, line - source.offset

    def place(self, node: ast.AST) -> Place:
        source, line = self.origin(node) or (self.files[0], 1)
        return Place(source.path, line, source.column(line, getattr(node, "col_offset", 0)) + 1)


def read_source_bytes(path: Path) -> bytes:
    """The file as it is now."""
    return _within(MAX_SOURCE_BYTES, Disk().read(path), path)


def _within(limit: int, data: bytes, path: Path) -> bytes:
    if len(data) > limit:
        cause = f"with this file the sources pass the limit of {MAX_SOURCE_BYTES >> 20} MiB in all"
        fix = "import less, or compute large tables at run time"
        raise BuildError(Diagnostic(Place(path), "too-much-source", cause, fix))
    return data


def parse_source(source: SourceFile) -> ast.Module:
    try:
        tree = ast.parse(source.text, str(source.path))
        source.head = _head(tree, source)
        _renumber(tree, source)
        # Some errors are found only by the compiler, such as a stray `return`.
        compile(source.text, str(source.path), "exec", dont_inherit=True)
    except (RecursionError, MemoryError) as error:
        raise BuildError(_too_deep(Place(source.path))) from error
    except (SyntaxError, ValueError) as error:
        raise BuildError(_syntax_error(source, error)) from error
    return tree


def _head(tree: ast.Module, source: SourceFile) -> list[int]:
    docstring = range(0)
    if ast.get_docstring(tree, clean=False) is not None:
        docstring = range(tree.body[0].lineno, (tree.body[0].end_lineno or 0) + 1)
    numbers = (number for number in range(1, len(source.lines) + 1) if number not in docstring)
    return list(
        itertools.takewhile(
            lambda number: source.lines[number - 1].strip()[:1] in ("", "#"), numbers
        )
    )


def _renumber(tree: ast.Module, source: SourceFile) -> None:
    level: list[ast.AST] = [tree]
    for _ in range(MAX_NESTING):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
        if not level:
            return
        for node in level:
            fields = vars(node)
            if "end_lineno" in fields:
                fields["lineno"] += source.offset
                fields["end_lineno"] += source.offset
    line = max(getattr(node, "lineno", 1) for node in level)
    raise BuildError(_too_deep(Place(source.path, line)))


def _too_deep(place: Place) -> Diagnostic:
    cause = f"nested too deeply; the limit is {MAX_NESTING} levels"
    return Diagnostic(place, "too-deep", cause, "split the expression or the elif chain")


def _syntax_error(source: SourceFile, error: SyntaxError | ValueError) -> Diagnostic:
    line, column = getattr(error, "lineno", 1) or 1, getattr(error, "offset", 1) or 1
    place, cause = Place(source.path, line, column), getattr(error, "msg", str(error))
    if "too many" in cause and ("nested" in cause or "indentation" in cause):
        return Diagnostic(place, "too-deep", f"{cause}: past Python's own limit", "flatten it")
    version = sys.version_info.major, sys.version_info.minor
    for newer_place, message, needed in ruff.newer_syntax({source.path: source.text}, version):
        fix = f"run onesrc on Python {needed} or later, or rewrite it"
        return Diagnostic(newer_place, "too-new", message, fix)
    return Diagnostic(place, "syntax", f"syntax error: {cause}", "correct this line")
