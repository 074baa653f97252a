"""Check that printed code parses to the intended tree, and learn where each node was printed."""

import ast
from collections.abc import Mapping

from onesrc.bundle.base import syntax
from onesrc.bundle.load.source import Sources
from onesrc.bundle.maps.inlining import inlined_calls
from onesrc.bundle.maps.sourcemap import Caller, Span

_IGNORED = "kind", "type_comment", "type_ignores"
_FRAME_NAMES = {
    ast.Lambda: "<lambda>",
    ast.GeneratorExp: "<genexpr>",
}


class MisprintError(Exception):
    def __init__(self, node: ast.AST) -> None:
        self.node = node


def trace_spans(
    tree: ast.Module, code: str, sources: Sources, original_names: Mapping[ast.AST, str]
) -> list[Span]:
    """Walk the tree and a parse of its text together. They have to agree node for node."""
    numbers = {source: number for number, source in enumerate(sources.files)}
    spans: list[Span] = []

    def visit(intended: ast.AST, printed: ast.AST, around: ast.AST, names: tuple[str, str]) -> None:
        if type(intended) is not type(printed):
            raise MisprintError(around)
        line = getattr(intended, "lineno", 0)
        is_statement = isinstance(intended, ast.stmt | ast.ExceptHandler)
        # An expression needs a span of its own only where it starts another line or frame.
        moved = line != getattr(around, "lineno", 0) or (
            inlined_calls(intended) != inlined_calls(around)
        )
        if is_statement or (line and moved and isinstance(intended, ast.expr)):
            add(intended, printed, names)
            around = intended
        for field, value in ast.iter_fields(printed):
            expected = getattr(intended, field, None)
            inner = names
            if field in ("body", "elt") and isinstance(intended, syntax.Definition):
                inner = original_names.get(intended, "<module>"), intended.name
            elif field in ("body", "elt") and type(intended) in _FRAME_NAMES:
                inner = (_FRAME_NAMES[type(intended)],) * 2
                add(
                    expected if expected and getattr(expected, "lineno", 0) else around,
                    value,
                    inner,
                )
            if field in _IGNORED:
                continue
            if not isinstance(value, list):
                value, expected = [value], [expected]
            if len(value) != len(expected or ()):
                raise MisprintError(around)
            for wanted, got in zip(expected or (), value, strict=True):
                if isinstance(got, ast.JoinedStr):  # Positions inside vary between Pythons.
                    if _dump(wanted) != _dump(got):
                        raise MisprintError(around)
                elif isinstance(got, ast.AST):
                    visit(wanted, got, around, inner)
                elif wanted != got or type(wanted) is not type(got):
                    raise MisprintError(around)

    def origin(node: ast.AST) -> tuple[int, int]:
        source, line = sources.origin(node) or (None, 0)
        return numbers[source] if source else -1, line

    def add(intended: ast.AST, printed: ast.AST, names: tuple[str, str]) -> None:
        function, callers = names[0], []
        for inlined in reversed(inlined_calls(intended)):
            callers.append(Caller(*origin(inlined.call), function))
            function = inlined.function
        at = vars(printed)
        place = at["lineno"], at["col_offset"], at["end_lineno"], at["end_col_offset"]
        spans.append(Span(*place, *origin(intended), function, names[1], tuple(callers)))
        for decorator, text in zip(
            getattr(intended, "decorator_list", ()), at.get("decorator_list", ()), strict=False
        ):
            add(decorator, text, names)

    visit(tree, ast.parse(code), tree, ("<module>", "<module>"))
    return spans


def _dump(node: ast.AST) -> str:
    return ast.dump(node).replace(", kind='u'", "")
