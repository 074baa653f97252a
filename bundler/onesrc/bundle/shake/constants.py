"""Compute expressions of constants. To get a value proves that the expression cannot fail.

A constant is a number, a string, None or a tuple of constants, so it holds no state.
"""

import ast
import math
import operator
from collections.abc import Callable
from typing import Any

from onesrc.bundle.load.flow import surely_bound
from onesrc.bundle.load.modules import External, Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake.known import is_patched, trusted_path

_MAX_SIZE = 4096  # Bits or items. It bounds the time of each operation.
_MAX_CHAIN = 200  # Variables that are defined by one another. It bounds the stack.

OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    f"{function.__module__}.{function.__name__}": function
    for function in (abs, chr, float, int, len, max, min, ord, pow, math.log, math.sqrt)
}
_VALUES = {"math.e": math.e, "math.inf": math.inf, "math.pi": math.pi, "sys.maxsize": 2**63 - 1}
STRINGS_SET_BY_IMPORT = "__doc__", "__file__", "__name__", "__package__"


class _UnknownError(Exception):
    """The expression is not constant, is too large, or fails."""


_UNKNOWN = object()


class Constants:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._variables: dict[Symbol, Any] = {}
        self._surely_bound: dict[Symbol, bool] = {}
        self._chain = 0

    def value(self, module: Module, node: ast.expr) -> Any:
        try:
            return self._evaluate(module, node)
        except _UnknownError:
            return _UNKNOWN

    def is_constant(self, module: Module, node: ast.expr) -> bool:
        return self.value(module, node) is not _UNKNOWN

    def holds_only_constants(self, symbol: Symbol) -> bool:
        if symbol in self._program.stores.rebound or not symbol.bindings:
            return False
        if len(symbol.bindings) == 1:
            return self._variable(symbol) is not _UNKNOWN
        module = self._program.owner(symbol)
        values = (_assigned(module, binding) for binding in symbol.bindings)
        return all(value and self.is_constant(module, value) for value in values)

    def is_bound(self, module: Module, node: ast.expr) -> bool:
        """Whether each variable in a reference such as `a.b.c` has a value where it stands."""
        while isinstance(node, ast.Attribute):
            node = node.value
        assert isinstance(node, ast.Name)
        (_, first), *others = self._program.reference(module, node).variables
        if not first.bindings:
            return first.name in STRINGS_SET_BY_IMPORT or self._program.referent(first) is not first
        return self._is_bound_before(module, first, node) and all(
            self._is_bound_at_end(symbol) for _, symbol in others
        )

    def _is_bound_at_end(self, symbol: Symbol) -> bool:
        if symbol not in self._surely_bound:
            self._surely_bound[symbol] = surely_bound(self._program.owner(symbol), symbol)
        return self._surely_bound[symbol]

    def _is_bound_before(self, module: Module, symbol: Symbol, read: ast.Name) -> bool:
        scopes = module.scopes
        if not symbol.is_global:
            return read not in scopes.fallback
        first = symbol.bindings[0]
        statement = first if isinstance(first, ast.stmt) else scopes.parent[first]
        plain = isinstance(first, ast.stmt | ast.alias) or _assigned(module, first)
        if plain and not symbol.is_deleted and first not in module.maybe_unbound:
            block = scopes.parent[statement]
            if block is module.tree and _precedes(scopes.top_statement(first), read):
                return True
            body = getattr(block, "body", ())
            if isinstance(block, ast.If | ast.Try) and statement in body:
                around = {read, *scopes.ancestors(read)}
                if not around.isdisjoint(body[body.index(statement) + 1 :]):
                    return True
        last = scopes.top_statement(symbol.bindings[-1])
        return _precedes(last, read) and self._is_bound_at_end(symbol)

    def _variable(self, symbol: Symbol) -> Any:
        if symbol not in self._variables:
            self._variables[symbol] = _UNKNOWN  # The answer for a cycle.
            module = self._program.owner(symbol)
            fixed = len(symbol.bindings) == 1 and not self._program.is_rebound(symbol)
            value = _assigned(module, symbol.bindings[0]) if fixed else None
            if value and self._chain < _MAX_CHAIN:
                self._chain += 1
                self._variables[symbol] = self.value(module, value)
                self._chain -= 1
        return self._variables[symbol]

    def _evaluate(self, module: Module, node: ast.expr) -> Any:
        def apply(function: Callable[..., Any] | None, *operands: ast.expr) -> Any:
            if function is None:
                raise _UnknownError
            return _apply(function, [self._evaluate(module, each) for each in operands])

        match node:
            case ast.Constant(constant):
                return constant
            case ast.Name() | ast.Attribute():
                return self._reference(module, node)
            case ast.Tuple(items):
                return tuple(self._evaluate(module, item) for item in items)
            case ast.UnaryOp(operation, operand):
                return apply(OPERATORS.get(type(operation)), operand)
            case ast.BinOp(left, operation, right) | ast.Compare(left, [operation], [right]):
                return apply(OPERATORS.get(type(operation)), left, right)
            case ast.Subscript(sequence, index):
                return apply(operator.getitem, sequence, index)
            case ast.Call(function, arguments, []):
                path = trusted_path(self._program, module, function)
                if path in _FUNCTIONS and self.is_bound(module, function):
                    return apply(_FUNCTIONS[path], *arguments)
        raise _UnknownError

    def _reference(self, module: Module, node: ast.expr) -> Any:
        referent, value = self._program.resolve(module, node), _UNKNOWN
        if isinstance(referent, Symbol):
            value = self._variable(referent)
        elif isinstance(referent, External) and not is_patched(self._program, referent.path):
            value = _VALUES.get(referent.path, _UNKNOWN)
        if value is _UNKNOWN or not self.is_bound(module, node):
            raise _UnknownError
        return value


def _apply(function: Callable[..., Any], operands: list[Any]) -> Any:
    if _may_be_slow(function, operands):
        raise _UnknownError
    try:
        return function(*operands)
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise _UnknownError from error


def _may_be_slow(function: Callable[..., Any], operands: list[Any]) -> bool:
    if any(_size(operand) > _MAX_SIZE for operand in operands):
        return function not in (len, operator.getitem)
    match operands:
        case [int(base), int(exponent)] if function in (pow, operator.pow, operator.lshift):
            return exponent * (1 if function is operator.lshift else _size(base)) > _MAX_SIZE
        case [int(count), str() | bytes() | tuple() as items] | [
            str() | bytes() | tuple() as items,
            int(count),
        ] if function is operator.mul:
            return count * len(items) > _MAX_SIZE
        case [str() | bytes(), _] if function is operator.mod:  # As in `"%999999999d" % 1`.
            return True
    # Tuples may share their items, so comparing them can take exponential time.
    takes_tuples = function in (len, operator.getitem, operator.add)
    return not takes_tuples and any(isinstance(operand, tuple) for operand in operands)


def _size(value: Any) -> int:
    if isinstance(value, int):
        return value.bit_length()
    return len(value) if isinstance(value, str | bytes | tuple) else 1


def _assigned(module: Module, target: ast.AST) -> ast.expr | None:
    """The expression that an assignment gives to this name."""
    match parent := module.scopes.parent[target]:
        case ast.Assign(_, value) | ast.AnnAssign(_, _, value):
            return value
        case ast.Tuple(names) if isinstance(values := _assigned(module, parent), ast.Tuple):
            starred = any(isinstance(each, ast.Starred) for each in [*names, *values.elts])
            if len(names) == len(values.elts) and not starred:
                return dict[ast.AST, ast.expr](zip(names, values.elts, strict=True))[target]
    return None


def _precedes(statement: ast.stmt, read: ast.expr) -> bool:
    end = statement.end_lineno or 0, statement.end_col_offset or 0
    return end <= (read.lineno, read.col_offset)
