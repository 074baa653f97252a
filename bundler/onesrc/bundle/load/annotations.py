"""Remove the annotations that nothing reads, and make the rest independent of `__future__`."""

import ast
from typing import Literal

from onesrc.bundle.base import syntax
from onesrc.bundle.load.modules import Module

# "fields": only in classes that may be dataclasses, named tuples or the like.
# "written": also those that Python evaluates anyway, for people to read.
# "all": for a program that inspects them.
KeptAnnotations = Literal["fields", "written", "all"]


def reduce_annotations(module: Module, keep: KeptAnnotations, version: tuple[int, int]) -> bool:
    """Edit the module's tree, and return whether it changed."""
    futures = [
        statement
        for statement in module.tree.body
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__"
    ]
    postponed = any(alias.name == "annotations" for future in futures for alias in future.names)
    eager = not postponed and version < (3, 14)  # Python evaluates each where it stands.
    changed = bool(futures)
    records: list[ast.stmt] = []

    def kept(annotation: ast.expr | None, needed: bool = False) -> ast.expr | None:
        nonlocal changed
        if annotation is None:
            return None
        changed = True
        if postponed:
            text = ast.copy_location(ast.Constant(ast.unparse(annotation)), annotation)
            return text if needed or keep == "all" else None
        return annotation if needed or keep != "fields" or _has_effect(annotation) else None

    def rewrite(statement: ast.stmt) -> list[ast.stmt]:
        if statement in futures:
            return []
        if isinstance(statement, syntax.Function):
            for parameter in syntax.parameters(statement.args):
                parameter.annotation = kept(parameter.annotation)
            statement.returns = kept(statement.returns)
        elif isinstance(statement, ast.AnnAssign):
            return variable(statement)
        return [statement]

    def variable(statement: ast.AnnAssign) -> list[ast.stmt]:
        nonlocal changed
        changed = True
        scope, target = module.scopes.scope_at[statement], statement.target
        if scope.kind == "class" and statement.simple:
            assert isinstance(scope.node, ast.ClassDef)
            has_fields = bool(scope.node.bases or scope.node.decorator_list or scope.node.keywords)
            if annotation := kept(statement.annotation, has_fields):
                statement.annotation = annotation
                return [statement]
        plain: list[ast.stmt] = []
        if statement.value:
            plain = [ast.copy_location(ast.Assign([target], statement.value), statement)]
        if scope.kind == "function" and not plain and statement.simple:
            own = module.scopes.symbol_at[target].bindings
            if all(
                _is_bare(module, node) or module.scopes.scope_at[node] is not scope for node in own
            ):
                # This is all that makes the name local. Python never evaluates the annotation.
                statement.annotation = ast.copy_location(ast.Constant(...), statement.annotation)
                return [statement]
        if scope.kind == "module" and keep == "all" and isinstance(target, ast.Name):
            # Written as an assignment, so that each module keeps its own `__annotations__`.
            record = syntax.template(f"__annotations__[{target.id!r}] = 0")[0]
            assert isinstance(record, ast.Assign)
            record.value = kept(statement.annotation) or statement.annotation
            records.append(syntax.located(record, statement))
            # From Python 3.14 on, an annotation may name what is defined later, or never.
            return [*plain, record if eager or postponed else syntax.ignoring("NameError", record)]
        if eager and scope.kind != "function" and _has_effect(statement.annotation):
            plain.append(ast.copy_location(ast.Expr(statement.annotation), statement))
        return plain

    syntax.rewrite_statements(module.tree, rewrite)
    if records:
        start = int(syntax.is_docstring(module.tree.body[0]))
        module.tree.body[start:start] = syntax.template("__annotations__ = {}")
    return changed


def _has_effect(annotation: ast.expr) -> bool:
    acts = ast.Call | ast.NamedExpr | ast.Starred
    return any(isinstance(node, acts) for node in ast.walk(annotation))


def _is_bare(module: Module, target: ast.AST) -> bool:
    statement = module.scopes.parent[target]
    return isinstance(statement, ast.AnnAssign) and statement.value is None
