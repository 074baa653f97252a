"""Questions about control flow: what always runs, and what stands under `try` or `if`."""

import ast
from collections.abc import Callable, Iterator

from onesrc.bundle.base import syntax
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.scopes import Scopes, Symbol

_NEVER_SWALLOW = "builtins.open", "contextlib.redirect_stderr", "contextlib.redirect_stdout"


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


def always_has_value(scopes: Scopes, local: Symbol) -> bool:
    """Whether a local variable's first binding surely runs before each read of it."""
    target = local.bindings[0]
    while isinstance(scopes.parent[target], ast.Tuple | ast.List | ast.Starred):
        target = scopes.parent[target]
    match binder := scopes.parent[target]:
        case ast.arguments() | ast.comprehension():
            return not local.is_deleted
        case ast.For(_, _, body):
            later = set(body)
        case ast.Assign():
            blocks = (block for block in syntax.blocks(scopes.parent[binder]) if binder in block)
            later = {each for block in blocks for each in block[block.index(binder) + 1 :]}
        case _:
            return False
    reads_follow = not any(later.isdisjoint(scopes.ancestors(read)) for read in local.reads)
    return reads_follow and not local.is_deleted


def top_level_imports(module: Module) -> Iterator[ast.alias]:
    """The imports that run whenever the module does."""
    for statement in module.tree.body:
        if isinstance(statement, syntax.ImportStatement):
            yield from statement.names


def in_try(module: Module, node: ast.AST) -> bool:
    """Whether a handler or a context manager around this node may carry on after it fails."""
    return _is_protected(module, node, _may_swallow)


def expects_failure(module: Module, node: ast.AST) -> bool:
    """Whether the author surely provides for that, with `try` or `contextlib.suppress`."""
    return _is_protected(module, node, lambda path: path == "contextlib.suppress")


def _is_protected(module: Module, node: ast.AST, swallows: Callable[[str], bool]) -> bool:
    for parent in module.scopes.ancestors(node):
        if isinstance(parent, syntax.Function):
            break
        if isinstance(parent, syntax.Try) and node in parent.body:
            if not all(map(_always_raises, parent.handlers)):
                return True
        elif isinstance(parent, ast.With | ast.AsyncWith) and node in parent.body:
            makers = (getattr(item.context_expr, "func", None) for item in parent.items)
            if any(swallows(_imported_path(module, maker)) for maker in makers):
                return True
        node = parent
    return False


def _always_raises(handler: ast.ExceptHandler) -> bool:
    jumps = ast.Return | ast.Break | ast.Continue
    leaves = any(isinstance(statement, jumps) for statement in syntax.statements(handler))
    return isinstance(handler.body[-1], ast.Raise) and not leaves


def _may_swallow(path: str) -> bool:
    return path not in _NEVER_SWALLOW


def _imported_path(module: Module, node: ast.AST | None) -> str:
    """The dotted path that an expression has by this module's own imports, else ""."""
    if isinstance(node, ast.Attribute):
        owner = _imported_path(module, node.value)
        return owner and f"{owner}.{node.attr}"
    symbol = module.scopes.symbol_at.get(node) if node else None
    if symbol is None:
        return ""
    paths = {_path_bound_by(module, binding) for binding in symbol.bindings}
    return "" if len(paths) > 1 else next(iter(paths), f"builtins.{symbol.name}")


def _path_bound_by(module: Module, binding: ast.AST) -> str:
    match binding, module.scopes.parent[binding]:
        case ast.alias(name), ast.ImportFrom(source, _, 0):
            return f"{source}.{name}"
        case ast.alias(name, other_name), ast.Import():
            return name if other_name else name.partition(".")[0]
    return ""


def is_guarded(module: Module, node: ast.AST) -> bool:
    """Whether this node stands in a `try` or an `if`: its author expects it not always to work."""
    if in_try(module, node):
        return True
    for parent in module.scopes.ancestors(node):
        is_branch = isinstance(parent, ast.If | ast.IfExp | ast.ExceptHandler | ast.Match)
        if is_branch and node not in _branch_taken_by_script(module, parent):
            return True
        node = parent
    return False


def _branch_taken_by_script(module: Module, node: ast.AST) -> list[ast.stmt]:
    """What `if __name__ == "__main__":`, written in any way, runs. Only the entry has one left."""
    match node:
        case ast.If(ast.Compare(left, [operator], [right]), body, orelse):
            if isinstance(operator, ast.In | ast.NotIn):
                others = getattr(right, "elts", [])
            elif isinstance(operator, ast.Eq | ast.NotEq):
                left, *others = (right, left) if syntax.text_of(left) else (left, right)
            else:
                return []
            is_name = _imported_path(module, left) == "builtins.__name__"
            if is_name and "__main__" in map(syntax.text_of, others):
                return body if isinstance(operator, ast.Eq | ast.In) else orelse
    return []
