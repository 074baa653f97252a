"""Edit a statement's original text, as little as possible, so that it matches its new tree."""

import ast
import re
from collections.abc import Callable, Iterator

from onesrc.bundle.base import syntax
from onesrc.bundle.load.source import SourceFile

Position = tuple[int, int]  # A line from 1, and a character in it from 0.
Edit = tuple[Position, Position, str]

_BLOCKS = "body", "handlers", "orelse", "finalbody", "cases"
_COMPOUND_ROOTS = ast.stmt, ast.ExceptHandler, ast.match_case
_IGNORED = "kind", "type_comment"
_ATOMS = ast.Name, ast.Constant, ast.Attribute, ast.Call, ast.Subscript, ast.JoinedStr


class Unpatchable(Exception):
    """The difference is too large to patch, so the node has to be printed from the tree."""


def header_fields(node: ast.AST) -> Iterator[tuple[str, object]]:
    """A node's fields, without the blocks of a compound statement."""
    for name, value in ast.iter_fields(node):
        if name not in _IGNORED and not (name in _BLOCKS and isinstance(node, _COMPOUND_ROOTS)):
            yield name, value


def _children(value: object) -> list[ast.AST]:
    return [
        each
        for each in (value if isinstance(value, list) else [value])
        if isinstance(each, ast.AST)
    ]


def _header_nodes(node: ast.AST) -> Iterator[ast.AST]:
    for _, value in header_fields(node):
        for child in _children(value):
            yield from ast.walk(child)


def _start(node: ast.AST, source: SourceFile) -> Position:
    fields = vars(node)
    return fields["lineno"], source.column(fields["lineno"], fields["col_offset"])


def _end(node: ast.AST, source: SourceFile) -> Position:
    fields = vars(node)
    return fields["end_lineno"], source.column(fields["end_lineno"], fields["end_col_offset"])


def _header_start(node: ast.AST, source: SourceFile) -> Position:
    first = next(iter(getattr(node, "decorator_list", ())), None) or getattr(node, "pattern", None)
    if first is None:
        return _start(node, source)
    text = source.lines[first.lineno - 1]  # `@` or `case` opens the line.
    return first.lineno, len(text) - len(text.lstrip())


def header_end(node: ast.AST, source: SourceFile) -> Position:
    """The end of a simple statement, or just past the colon of a compound one."""
    if not any(syntax.blocks(node)):
        return _end(node, source)
    fields = [child for _, value in header_fields(node) for child in _children(value)]
    ends = [_end(inner, source) for child in fields for inner in _outermost(child)]
    own_start = [_start(node, source)] if hasattr(node, "lineno") else []
    line, column = max(ends + own_start)
    # Only brackets, commas, names and comments can stand between there and the colon.
    while (found := source.lines[line - 1][column:].partition("#")[0].find(":")) < 0:
        line, column = line + 1, 0
    return line, column + found + 1


def _outermost(node: ast.AST) -> list[ast.AST]:
    if hasattr(node, "end_lineno"):
        return [node]
    return [inner for child in ast.iter_child_nodes(node) for inner in _outermost(child)]


def patched(
    new: ast.AST, old: ast.AST, source: SourceFile, indent: str, write: Callable[[ast.expr], str]
) -> str:
    """The text of `old`, up to its colon, edited to say `new` and to stand after `indent`."""
    start, end = _header_start(old, source), header_end(old, source)
    edits = list(_differences(new, old, source, write))
    in_strings = {
        line
        for node in _header_nodes(old)
        if isinstance(node, ast.Constant | ast.JoinedStr)
        for line in range(node.lineno + 1, (node.end_lineno or 0) + 1)
    }
    old_indent = re.match(r"\s*", source.lines[start[0] - 1])[0]  # type: ignore[index]
    for line in range(start[0] + 1, end[0] + 1):
        replaced = any(begin[0] < line <= finish[0] for begin, finish, _ in edits)
        if (
            line not in in_strings
            and not replaced
            and source.lines[line - 1].startswith(old_indent)
            and source.lines[line - 1].strip()
        ):
            edits.append(((line, 0), (line, len(old_indent)), indent))
    pieces = []
    for begin, finish, text in [*sorted(edits), (end, end, "")]:
        pieces += [_between(source, start, begin), text]
        start = finish
    return "".join(pieces)


def _between(source: SourceFile, start: Position, end: Position) -> str:
    lines = source.lines[start[0] - 1 : end[0]]
    if not lines:
        raise Unpatchable
    lines[-1] = lines[-1][: end[1]]
    lines[0] = lines[0][start[1] :]
    return "\n".join(lines)


def _differences(
    new: ast.AST, old: ast.AST, source: SourceFile, write: Callable[[ast.expr], str]
) -> list[Edit]:
    try:
        return _differences_inside(new, old, source, write)
    except Unpatchable:
        if not (isinstance(old, ast.expr) and isinstance(new, ast.expr)):
            raise
    text = write(new) if isinstance(new, _ATOMS) else f"({write(new)})"
    return [(_start(old, source), _end(old, source), text)]


def _differences_inside(
    new: ast.AST, old: ast.AST, source: SourceFile, write: Callable[[ast.expr], str]
) -> list[Edit]:
    if isinstance(old, ast.AnnAssign) and isinstance(new, ast.Assign) and old.value:
        annotation = _end(old.target, source), _end(old.annotation, source), ""
        kept = _differences(new.targets[0], old.target, source, write)
        return [*kept, annotation, *_differences(new.value, old.value, source, write)]
    # Before Python 3.12, positions inside an f-string cannot be trusted.
    if type(new) is not type(old) or (
        isinstance(old, ast.JoinedStr) and ast.dump(new) != ast.dump(old)
    ):
        raise Unpatchable
    edits: list[Edit] = []
    for name, before in header_fields(old):
        after = getattr(new, name, None)
        if name == "name" and isinstance(old, syntax.Definition) and after != before:
            line, column = _start(old, source)
            if not (
                found := re.compile(r"(?:def|class)\s+(\w+)").search(source.lines[line - 1], column)
            ):
                raise Unpatchable
            edits.append(((line, found.start(1)), (line, found.end(1)), str(after)))
        elif isinstance(old, ast.arg) and name == "annotation" and old.annotation and not after:
            line, column = _start(old, source)
            edits.append(((line, column + len(old.arg)), _end(old, source), ""))
        elif name == "returns" and isinstance(before, ast.expr) and not after:
            line, column = _start(before, source)
            arrow = len(source.lines[line - 1][:column].rstrip().removesuffix("->").rstrip())
            edits.append(((line, arrow), _end(before, source), ""))
        elif _children(before) and len(_children(before)) == len(_children(after)):
            for pair in zip(_children(after), _children(before), strict=True):
                edits += _differences(*pair, source, write)
        elif after != before or type(after) is not type(before):
            raise Unpatchable
    return edits


def same_header(text: str, node: ast.AST, indent: str) -> bool:
    """Whether patched text really parses to the node."""
    lead, body = {
        ast.ExceptHandler: (f"try: pass\n{indent}", " pass"),
        ast.Match: ("", f"\n{indent} case _: pass"),
    }.get(type(node), ("", " pass" if any(syntax.blocks(node)) else ""))
    if isinstance(node, syntax.Try):
        return True
    if isinstance(node, ast.match_case):
        code = f"match 0:\n{indent}{text} pass"
    else:
        code = (
            f"{indent}{lead}{text.removeprefix('el') if isinstance(node, ast.If) else text}{body}"
        )
        code = f"if 1:\n{code}" if indent else code
    try:
        parsed: ast.AST = ast.parse(code).body[0]
    except SyntaxError:
        return False
    if isinstance(node, ast.match_case):
        parsed = vars(parsed)["cases"][0]
    elif indent:
        parsed = vars(parsed)["body"][0]
    if isinstance(node, ast.ExceptHandler):
        parsed = vars(parsed)["handlers"][0]
    return _dump_header(parsed) == _dump_header(node)


def _dump_header(node: ast.AST) -> list[object]:
    return [
        type(node),
        *(
            [ast.dump(child) for child in _children(value)] or value
            for _, value in header_fields(node)
        ),
    ]
