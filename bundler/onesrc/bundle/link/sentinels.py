"""Keep a constant that is tested with `is` apart from equal constants of other modules.

Python makes one object of all the equal constants in a file. So in a bundle, `ABSENT = (-1, -1)`
would be the very `(-1, -1)` that another module stores as data.
"""

import ast
from collections.abc import Iterator

from onesrc.bundle.base import syntax
from onesrc.bundle.link import runtime
from onesrc.bundle.link.layout import Layout
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake.shaken import Shaken

_FOLDED = ast.Constant | ast.Tuple | ast.UnaryOp | ast.BinOp
_NEEDS_A_LITERAL = ast.Expr | ast.JoinedStr | ast.pattern


def separate_sentinels(shaken: Shaken, layout: Layout) -> None:
    """Have each such constant compiled by itself, if another module holds its twin."""
    for symbol in _tested_for_identity(shaken):
        module = shaken.program.owner(symbol)
        for binding in symbol.bindings:
            match module.scopes.parent[binding]:
                case ast.Assign(_, value) as statement if _is_shareable(value):
                    others = (each for each in shaken.reachable if each is not module)
                    if any(any(_twins(shaken, other, value)) for other in others):
                        _use_variable_for_twins(shaken, layout, symbol, statement)
                        code = f"__import__('builtins').eval({ast.unparse(value)!r})"
                        statement.value = syntax.located(runtime.expression(code), value)


def _tested_for_identity(shaken: Shaken) -> list[Symbol]:
    """The variables whose values may stand beside an `is`."""
    symbols: dict[Symbol, None] = {}
    attributes: set[str] = set()
    for part in shaken.live:
        for node in part.nodes:
            if type(node) is ast.Compare and any(
                isinstance(operator, ast.Is | ast.IsNot) for operator in node.ops
            ):
                operands = node.left, *node.comparators
                if any(isinstance(operand, ast.Constant) for operand in operands):
                    continue
                for operand in operands:
                    _add_sources(shaken, part.module, operand, symbols, attributes)
    scopes = (scope for module in shaken.reachable for scope in module.scopes.all)
    classes = (scope for scope in scopes if scope.kind == "class")
    members = (symbol for scope in classes for symbol in scope.symbols.values())
    symbols |= {symbol: None for symbol in members if symbol.name in attributes}
    return [symbol for symbol in symbols if symbol.scope.kind in ("module", "class")]


def _add_sources(
    shaken: Shaken, module: Module, node: ast.AST, symbols: dict[Symbol, None], attributes: set[str]
) -> None:
    """The variable or attribute that an expression reads, and those that this was copied from."""
    symbol = shaken.program.resolve(module, node)
    if symbol is None and isinstance(node, ast.Attribute):
        attributes.add(node.attr)
    if not isinstance(symbol, Symbol) or symbol in symbols:
        return
    symbols[symbol] = None
    owner = shaken.program.owner(symbol)
    for binding in symbol.bindings:
        match owner.scopes.parent[binding]:
            case ast.Assign(_, value):
                _add_sources(shaken, owner, value, symbols, attributes)
            case ast.arguments() as arguments:
                for value in syntax.defaults(arguments):
                    _add_sources(shaken, owner, value, symbols, attributes)


def _is_constant(node: ast.AST) -> bool:
    parts = (inner for inner in ast.walk(node) if isinstance(inner, ast.expr))
    return all(isinstance(inner, _FOLDED) for inner in parts)


def _is_shareable(node: ast.expr) -> bool:
    """Whether this is a constant, and not one of which Python has only one object anyway."""
    match node:
        case ast.Constant(str(text)):
            return not (text.isascii() and text.isidentifier())
        case ast.Constant(int(number)):
            return number > 256
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return number > 5
        case ast.Constant(value):
            return value not in (None, ...)
    return _is_constant(node)


def _twins(shaken: Shaken, module: Module, constant: ast.expr) -> Iterator[ast.AST]:
    text = ast.dump(constant)
    for part in shaken.live_parts(module):
        for node in part.nodes:
            if type(node) is type(constant) and _is_constant(node) and ast.dump(node) == text:
                yield node


def _use_variable_for_twins(
    shaken: Shaken, layout: Layout, symbol: Symbol, statement: ast.Assign
) -> None:
    """The equal constants of its own module were the same object, and have to stay so."""
    module = shaken.program.owner(symbol)
    scopes = module.scopes
    always_holds_it = len(symbol.bindings) == 1 and not shaken.program.is_rebound(symbol)
    if scopes.parent[statement] is not module.tree or not always_holds_it:
        return
    name = layout.namespace.names.get(symbol, symbol.name)
    for twin in list(_twins(shaken, module, statement.value)):
        parent = scopes.parent[twin]
        if (
            scopes.top_statement(twin).lineno > statement.lineno
            and not isinstance(parent, _NEEDS_A_LITERAL)
            and not scopes.scope_at[twin].shadows(name)
        ):
            syntax.replace_child(parent, twin, syntax.located(syntax.load(name), twin))
