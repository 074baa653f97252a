"""Evaluate, at build time, the expressions that spell a path or the name of a module."""

import ast
import operator
import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.load.listings import Listings
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Symbol

_OS_PATH = "abspath basename dirname expanduser join normpath realpath split splitext"
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "builtins.list": list,
    "builtins.map": lambda function, items: list(map(function, items)),
    "builtins.sorted": sorted,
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
    "absolute as_posix expanduser joinpath name parent parents resolve stem with_name "
    "endswith format join rsplit split startswith"
)
_TESTS: dict[type[ast.cmpop], Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
Known = dict[Symbol, Any]  # The variables that have a value already.


class NotLiteralError(Exception):
    """The value is known only at run time."""


class PathEvaluator:
    def __init__(
        self, program: Program, evaluated: Iterable[ast.AST] = (), listings: Listings | None = None
    ) -> None:
        """Only with `listings` may an expression look at folders."""
        self._program = program
        self._functions = _FUNCTIONS | _WORKING_FOLDER | (listings.functions if listings else {})
        self._methods = listings.methods if listings else {}
        # The right-hand sides of the constants that were evaluated, such as `ROOT = Path(...)`.
        # Evaluating one proves that it has no effect, so the shaker may drop it.
        self.evaluated: set[ast.AST] = set(evaluated)

    def has_evaluated(self, node: ast.AST) -> bool:
        """Here, or while any module was prepared."""
        return node in self.evaluated or node in self._program.loader.evaluated

    def value(self, module: Module, node: ast.expr, known: Known) -> Any:
        """The value of an expression made of literals, `__file__`, constants and path operations.

        `known` gains the variables that are found on the way.
        """

        def inner(child: ast.expr) -> Any:
            return self.value(module, child, known)

        value = self._program.resolve(module, node)
        if isinstance(value, Symbol):
            if value not in known:
                known[value] = self._variable(value, known)
            return known[value]
        if path := self._program.path_of(module, node):
            if found := self._functions.get(path) or _CONSTANTS.get(path):
                return found
            raise NotLiteralError
        try:
            match node:
                case ast.Constant(constant):
                    return constant
                case ast.List(items) | ast.Tuple(items):
                    groups = (
                        inner(item.value) if isinstance(item, ast.Starred) else [inner(item)]
                        for item in items
                    )
                    return [each for group in groups for each in group]
                case ast.ListComp(item, [loop]) | ast.GeneratorExp(item, [loop]):
                    return [
                        self.value(module, item, each)
                        for each in self.iterations(module, loop, known)
                        if all(self.value(module, test, each) for test in loop.ifs)
                    ]
                case ast.Lambda(ast.arguments([], [parameter], None, [], _, None, []), body):
                    symbol = module.scopes.symbol_at[parameter]
                    return lambda given: self.value(module, body, {**known, symbol: given})
                case ast.Call(function, arguments, []):
                    return inner(function)(*map(inner, arguments))
                case ast.Attribute(owner, name) if name in _ATTRIBUTES:
                    return getattr(inner(owner), name)
                case ast.Attribute(owner, name) if name in self._methods:
                    return partial(self._methods[name], inner(owner))
                case ast.Attribute(owner, "path") if self._methods:
                    return os.fspath(inner(owner))
                case ast.UnaryOp(ast.Not(), operand):
                    return not inner(operand)
                case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
                    return -number
                case ast.BoolOp(operation, [*first, last]):
                    for each in map(inner, first):
                        if bool(each) == isinstance(operation, ast.Or):
                            return each
                    return inner(last)
                case ast.Compare(left, [test], [right]) if type(test) in _TESTS:
                    return _TESTS[type(test)](inner(left), inner(right))
                case ast.Slice(lower, upper, None):
                    return slice(lower and inner(lower), upper and inner(upper))
                case ast.BinOp(ast.Constant(str(text)), ast.Mod(), right):
                    values = inner(right)
                    return text % (tuple(values) if isinstance(right, ast.Tuple) else values)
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

    def iterations(
        self, module: Module, loop: ast.For | ast.comprehension, known: Known
    ) -> list[Known]:
        """The variables that are known in each turn of a loop."""
        targets = getattr(loop.target, "elts", [loop.target])
        symbols = [module.scopes.symbol_at.get(target) for target in targets]
        try:
            items = self.value(module, loop.iter, dict(known))
            rows = items if isinstance(loop.target, ast.Tuple) else ([item] for item in items)
            return [known | dict(zip(filter(None, symbols), row, strict=True)) for row in rows]
        except (TypeError, ValueError) as error:
            raise NotLiteralError from error

    def _variable(self, symbol: Symbol, known: Known) -> Any:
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
                        if isinstance(result, list) and _may_be_edited(module, symbol):
                            raise NotLiteralError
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


def _may_be_edited(module: Module, symbol: Symbol) -> bool:
    uses = (module.scopes.parent[read] for read in symbol.reads)
    return any(
        isinstance(use, ast.Attribute)
        or (isinstance(use, ast.Subscript) and not syntax.is_load(use))
        for use in uses
    )
