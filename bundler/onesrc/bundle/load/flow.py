"""Questions about control flow: what always runs, and what stands under `try` or `if`."""

import ast
from collections.abc import Iterator

from onesrc.bundle.base import syntax
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.scopes import Symbol


def surely_bound(module: Module, symbol: Symbol) -> bool:
    """Whether a global has a value once its module has run to the end, by any path."""
    scopes = module.scopes
    binders: set[ast.AST] = set()
    for node in set(symbol.bindings) - module.maybe_unbound:
        while isinstance(scopes.parent[node], ast.Tuple | ast.List | ast.Starred):
            node = scopes.parent[node]
        statement = node if isinstance(node, ast.stmt) else scopes.parent[node]
        plain = syntax.Definition | syntax.ImportStatement | ast.Assign | ast.AnnAssign
        if isinstance(statement, plain) and getattr(statement, "value", True):
            binders.add(statement)

    def binds(statement: ast.stmt) -> bool:
        match statement:
            case ast.If():
                return covers(statement.body) and covers(statement.orelse)
            case ast.Try():
                handled = all(covers(handler.body) for handler in statement.handlers)
                return handled and covers(statement.body + statement.orelse)
        return statement in binders or isinstance(statement, ast.Raise)

    def covers(block: list[ast.stmt]) -> bool:
        return any(map(binds, block))

    return not symbol.is_deleted and covers([scopes.top_statement(node) for node in binders])


def top_level_imports(module: Module) -> Iterator[ast.alias]:
    """The imports that run whenever the module does."""
    for statement in module.tree.body:
        if isinstance(statement, syntax.ImportStatement):
            yield from statement.names


def in_try(module: Module, node: ast.AST) -> bool:
    """Whether a handler around this node may carry on after it fails."""
    for parent in module.scopes.ancestors(node):
        if isinstance(parent, syntax.Function):
            break
        if isinstance(parent, syntax.Try) and node in parent.body:
            if not all(isinstance(handler.body[-1], ast.Raise) for handler in parent.handlers):
                return True
        elif isinstance(parent, ast.With) and node in parent.body:
            calls = (item.context_expr for item in parent.items)
            if any("suppress(" in ast.unparse(call) for call in calls):
                return True
        node = parent
    return False


def is_guarded(module: Module, node: ast.AST) -> bool:
    """Whether this node stands in a `try` or an `if`: its author expects it not always to work."""
    branches = ast.If | ast.IfExp | ast.ExceptHandler | ast.Match
    return in_try(module, node) or any(
        isinstance(parent, branches)
        and not (
            isinstance(parent, ast.If) and "__name__ == '__main__'" in ast.unparse(parent.test)
        )
        for parent in module.scopes.ancestors(node)
    )
