"""Tell a use of `__file__` that leads to a file from one that is left over.

`HERE = os.path.dirname(__file__)` may be live though only a removed edit of `sys.path` read it.
Such a *path constant* is harmless unless other live code reads it, directly or through others.
"""

import ast
from collections.abc import Iterator

from onesrc.bundle.load.evaluate import NotLiteralError, PathEvaluator
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake.parts import Part, PartIndex


class PathConstants:
    def __init__(self, parts: PartIndex) -> None:
        self._parts = parts
        # Its own, since the shaker may drop whatever the shared one has evaluated.
        self._evaluator = PathEvaluator(parts.program)
        self._live: list[Part] = []

    def add_live(self, part: Part) -> None:
        self._live.append(part)

    def is_left_over(self, module: Module, node: ast.AST) -> bool:
        """Whether this `__file__` only goes into path constants. Ask once all parts are added."""
        pending = [self._constant_around(module, node)]
        for symbol in pending:
            if symbol is None:
                return False
            for reader in self._readers(symbol):
                if (next_symbol := self._constant_around(*reader)) not in pending:
                    pending.append(next_symbol)
        return True

    def _readers(self, symbol: Symbol) -> Iterator[tuple[Module, ast.AST]]:
        for part in self._live:
            for reference in self._parts.references(part).values():
                if symbol is reference.referent or any(
                    symbol is variable for _, variable in reference.variables
                ):
                    yield part.module, reference.node

    def _constant_around(self, module: Module, node: ast.AST) -> Symbol | None:
        match module.scopes.top_statement(node):
            case ast.Assign([ast.Name() as name], value) | ast.AnnAssign(
                ast.Name() as name, _, ast.expr() as value
            ):
                try:
                    self._evaluator.value(module, value, {})
                except NotLiteralError:
                    return None
                return module.scopes.symbol_at[name]
        return None
