"""Evaluate, at build time, the expressions that spell a path or the name of a module."""

import ast
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from onesrc.bundle.base import stdlib
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Symbol

_OS_PATH = "abspath basename dirname expanduser join normpath realpath split splitext"
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "builtins.str": str,
    "os.fspath": os.fspath,
    "pathlib.Path": Path,
    "pathlib.PurePath": Path,
    **{f"os.path.{name}": getattr(os.path, name) for name in _OS_PATH.split()},
}
_WORKING_FOLDER: dict[str, Callable[[], Any]] = {"os.getcwd": lambda: ".", "pathlib.Path.cwd": Path}
_CONSTANTS = {"os.curdir": ".", "os.pardir": "..", "os.sep": os.sep}
_CONSTANTS |= {name.replace("os", "os.path", 1): value for name, value in _CONSTANTS.items()}
_ATTRIBUTES = stdlib.names(
    "absolute as_posix expanduser joinpath name parent parents resolve stem with_name"
)


class NotLiteralError(Exception):
    """The value is known only at run time."""


class PathEvaluator:
    def __init__(self, program: Program, evaluated: Iterable[ast.AST] = ()) -> None:
        self._program = program
        # The right-hand sides of the constants that were evaluated, such as `ROOT = Path(...)`.
        # Evaluating one proves that it has no effect, so the shaker may drop it.
        self.evaluated: set[ast.AST] = set(evaluated)

    def has_evaluated(self, node: ast.AST) -> bool:
        """Here, or while any module was prepared."""
        return node in self.evaluated or node in self._program.loader.evaluated

    def value(self, module: Module, node: ast.expr, known: dict[Symbol, Any]) -> Any:
        """The value of an expression made of literals, `__file__`, constants and path operations.

        `known` holds the variables that have a value already, and gains those found on the way.
        """

        def inner(child: ast.expr) -> Any:
            return self.value(module, child, known)

        value = self._program.resolve(module, node)
        if isinstance(value, Symbol):
            if value not in known:
                known[value] = self._variable(value, known)
            return known[value]
        if path := self._program.path_of(module, node):
            if found := _FUNCTIONS.get(path) or _WORKING_FOLDER.get(path) or _CONSTANTS.get(path):
                return found
            raise NotLiteralError
        try:
            match node:
                case ast.Constant(constant):
                    return constant
                case ast.List(items) | ast.Tuple(items):
                    return list(map(inner, items))
                case ast.Call(function, arguments, []):
                    return inner(function)(*map(inner, arguments))
                case ast.Attribute(owner, name) if name in _ATTRIBUTES:
                    return getattr(inner(owner), name)
                case ast.BinOp(left, ast.Add(), right):
                    return inner(left) + inner(right)
                case ast.BinOp(left, ast.Div(), right):
                    return Path(inner(left)) / inner(right)
                case ast.Subscript(owner, index):
                    if self._program.path_of(module, owner) == "sys.path" and inner(index) == 0:
                        return str(self._program.options.entry.parent)
                    return inner(owner)[inner(index)]
                case ast.JoinedStr(pieces):
                    return "".join(str(inner(piece)) for piece in pieces)
                case ast.FormattedValue(piece, -1, None):
                    return inner(piece)
        except (TypeError, ValueError, AttributeError, LookupError, OSError) as error:
            raise NotLiteralError from error
        raise NotLiteralError

    def _variable(self, symbol: Symbol, known: dict[Symbol, Any]) -> Any:
        module = self._program.owner(symbol)
        if not symbol.bindings and module.location.file:
            implicit = {
                "__file__": str(module.location.file),
                "__name__": module.name,
                "__package__": module.package,
            }
            if symbol.name in implicit:
                return implicit[symbol.name]
        if len(symbol.bindings) == 1 and symbol not in self._program.stores.rebound:
            match module.scopes.parent[symbol.bindings[0]]:
                case ast.Assign([ast.Name()], value) | ast.AnnAssign(value=ast.expr() as value):
                    # Reading only earlier lines rules out a cycle of definitions.
                    if all(read.lineno > (value.end_lineno or 0) for read in symbol.reads):
                        result = self.value(module, value, known)
                        self.evaluated.add(value)
                        return result
        raise NotLiteralError

    def text(self, module: Module, node: ast.expr) -> str | None:
        """The value of such an expression if it is a string, else None."""
        try:
            value = self.value(module, node, {})
        except NotLiteralError:
            return None
        return value if isinstance(value, str) else None
