"""Which decorators are pure: they wrap a definition, and neither run it nor register it."""

import ast

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake.known import EMPTY_CONTAINERS, WRAPPERS, trusted_path

_PROPERTY_PARTS = "deleter", "getter", "setter"
_TAKE_OPTIONS = "dataclasses.dataclass", "functools.lru_cache"


def is_pure_decorator(program: Program, module: Module, node: ast.expr) -> bool:
    if isinstance(node, ast.Attribute) and node.attr in _PROPERTY_PARTS:
        symbol = module.scopes.symbol_at.get(node.value)
        return symbol is not None and symbol.scope.kind == "class"
    function = node.func if isinstance(node, ast.Call) else node
    return _is_standard(program, module, node) or _only_wraps(
        program, module, function, calls=1 + (function is not node)
    )


def _is_standard(program: Program, module: Module, decorator: ast.expr) -> bool:
    if not isinstance(decorator, ast.Call):
        return trusted_path(program, module, decorator) in stdlib.PURE_DECORATORS
    # `@partial(f)` and `@lru_cache(f)` call `f`.
    path = trusted_path(program, module, decorator.func)
    given_only_options = all(isinstance(each, ast.Constant) for each in decorator.args)
    return path == "functools.wraps" or (path in _TAKE_OPTIONS and given_only_options)


def _only_wraps(program: Program, module: Module, node: ast.expr, calls: int) -> bool:
    """Whether `node(...)`, or `node(...)(...)`, just builds a wrapper and runs nothing."""
    symbol = program.resolve(module, node)
    if not isinstance(symbol, Symbol) or len(symbol.bindings) != 1 or program.is_rebound(symbol):
        return False
    return _wraps(program, program.owner(symbol), symbol.bindings[0], calls)


def _wraps(program: Program, module: Module, function: ast.AST, calls: int) -> bool:
    if not isinstance(function, ast.FunctionDef) or function.decorator_list:
        return False
    inner = {each.name: each for each in function.body if isinstance(each, syntax.Function)}

    def is_copied(node: ast.expr) -> bool:
        match node:
            case ast.List(items) | ast.Tuple(items) | ast.Dict([], items):
                return all(map(is_copied, items))
            case ast.Call(callee, [], []) if (
                trusted_path(program, module, callee) in EMPTY_CONTAINERS
            ):
                return True
            case ast.Call(callee, arguments, keywords):
                values = *arguments, *(keyword.value for keyword in keywords)
                wraps = trusted_path(program, module, callee) in WRAPPERS
                standard = wraps or _is_standard(program, module, node)
                return standard and all(map(is_copied, values))
        return isinstance(node, ast.Constant | ast.Name) or bool(
            trusted_path(program, module, node)
        )

    def is_pure(statement: ast.stmt) -> bool:
        match statement:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                evaluated = *statement.decorator_list, *syntax.defaults(statement.args)
                standard = all(
                    _is_standard(program, module, each) for each in statement.decorator_list
                )
                return standard and all(map(is_copied, evaluated))
            case ast.Assign([ast.Name()], value):
                return is_copied(value)
            case ast.Assign([ast.Attribute(ast.Name(name))], value):
                return name in inner and is_copied(value)
            case ast.Return(ast.Name(name)) if calls > 1:
                return name in inner and _wraps(program, module, inner[name], calls - 1)
            case ast.Return(ast.expr() as value):
                return calls == 1 and is_copied(value)
        return syntax.is_docstring(statement)

    return all(map(is_pure, function.body))
