"""Print a tree in the fewest characters, with python-minifier's printer.

Its transforms are not used. Renaming, hoisting and the removal of annotations each change behaviour
or slow hot loops unless one knows the whole program, so the bundler's own passes do that work.
"""

# mypy: allow-untyped-calls

import ast
from typing import Any

from python_minifier.module_printer import ModulePrinter
from python_minifier.token_printer import TokenTypes

from onesrc.bundle.base import syntax
from onesrc.bundle.emit import strings
from onesrc.bundle.emit.notices import Notices


def join_imports(tree: ast.Module, only_from_one_statement: bool) -> None:
    """Linking writes one import statement for each name. Join the adjacent ones again."""
    for holder in tree, *syntax.statements(tree):
        for block in syntax.blocks(holder):
            joined: list[ast.stmt] = []
            for statement in block:
                last = joined[-1] if joined else None
                if (
                    isinstance(last, syntax.ImportStatement)
                    and isinstance(statement, syntax.ImportStatement)
                    and _source(last) == _source(statement)
                    and "*" not in (last.names[0].name, statement.names[0].name)
                    and (last.lineno == statement.lineno or not only_from_one_statement)
                ):
                    last.names += statement.names
                else:
                    joined.append(statement)
            block[:] = joined


def _source(statement: syntax.ImportStatement) -> tuple[str | None, int] | None:
    return (statement.module, statement.level) if isinstance(statement, ast.ImportFrom) else None


def tidy(tree: ast.Module) -> None:
    """Remove `pass`, the `None` of `return None`, and a function's last bare `return`."""

    def shorter(statement: ast.stmt) -> list[ast.stmt]:
        match statement:
            case ast.Pass():
                return []
            case ast.Return(ast.Constant(None)):
                statement.value = None
            case ast.FunctionDef(body=[_, *_, ast.Return(None)]):
                statement.body.pop()
        return [statement]

    syntax.rewrite_statements(tree, shorter)


def minify(tree: ast.Module, version: tuple[int, int], notices: Notices | None) -> str:
    # The printer copies its whole output at every line, so each statement gets one of its own.
    pieces = []
    for statement in tree.body:
        printer = _Printer(version, notices)
        printer._suite_body([statement])
        pieces.append(printer.code)
    return "\n".join(pieces)


def expression_text(node: ast.expr, version: tuple[int, int]) -> str:
    printer = _Printer(version, None)
    printer._expression(node)
    return str(printer.code)


class _Printer(ModulePrinter):
    """Writes syntax for the target's version of Python, where the original follows the host's."""

    def __init__(
        self, version: tuple[int, int], notices: Notices | None, enclosing: strings.Enclosing = ()
    ) -> None:
        super().__init__()
        self._version, self._notices, self._enclosing = version, notices, enclosing
        self._comments: dict[ast.stmt, list[str]] = {}

    def _notices_of(self, node: Any) -> list[str]:
        if self._notices and isinstance(node, ast.stmt) and node not in self._comments:
            self._comments[node] = self._notices.before(node)
        return self._comments.get(node, [])

    def _suite(self, nodes: list[Any]) -> None:
        if any(list(map(self._notices_of, nodes))):  # A comment needs a line of its own.
            self.printer.enter_block()
            self._suite_body(nodes)
            self.printer.leave_block()
        else:
            super()._suite(nodes)

    def _suite_body(self, nodes: list[Any]) -> None:
        for node in nodes:
            for comment in self._notices_of(node):
                self.printer.newline()
                # The printer trims semicolons from the end of a line; a space prevents that.
                self.printer.append(comment + " " * comment.endswith(";"), TokenTypes.NewLine)
                self.printer.newline()
            super()._suite_body([node])

    def visit_Str(self, node: ast.Constant) -> None:
        assert isinstance(node.value, str | bytes)
        self._string(strings.literal(node.value, self._enclosing))

    visit_Bytes = visit_Str

    def visit_JoinedStr(self, node: ast.JoinedStr) -> None:
        self._string(strings.f_string(node, self._field, self._enclosing))

    def _string(self, text: str) -> None:
        if text[0].isalpha():
            self.printer.fstring(text)  # This keeps a prefix apart from a keyword before it.
        else:
            self.printer.append(text, TokenTypes.NonNumberLiteral)

    def _field(self, node: ast.expr, enclosing: strings.Enclosing) -> str:
        printer = _FieldPrinter(self._version, None, enclosing)
        printer._expression(node)
        return str(printer.code)

    def visit_Subscript(self, node: ast.Subscript) -> None:
        items = node.slice.elts if isinstance(node.slice, ast.Tuple) else []
        if self._version >= (3, 11) or not any(isinstance(item, ast.Starred) for item in items):
            super().visit_Subscript(node)
            return
        inner = type(self)(self._version, None, self._enclosing)
        inner._expression(node.slice)
        super().visit_Subscript(ast.Subscript(node.value, syntax.load(inner.code), node.ctx))


class _FieldPrinter(_Printer):
    """Writes the expression of an f-string's field, which a bare colon would end."""

    def visit_Lambda(self, node: ast.Lambda) -> None:
        self.printer.delimiter("(")
        super().visit_Lambda(node)
        self.printer.delimiter(")")
