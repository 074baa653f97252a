"""Bring a freshly parsed module into the form that the analyses expect."""

import ast

from onesrc.bundle.base import syntax
from onesrc.bundle.load.annotations import KeptAnnotations, reduce_annotations
from onesrc.bundle.load.fold import fold
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.stars import expand_star, is_star
from onesrc.bundle.load.sys_path import follow_path_edit


def prepare(program: Program, module: Module, keep: KeptAnnotations) -> None:
    """Load what the module always imports, in Python's order, then settle what can be settled."""
    _follow_imports(program, module)
    _expand_stars(program, module, module.tree.body)
    if fold(program, module):
        program.rebind(module)
    # Only now is it known which conditional star imports are left.
    _expand_stars(program, module, list(syntax.statements(module.tree)))
    if reduce_annotations(module, keep):
        program.rebind(module)


def _follow_imports(program: Program, module: Module) -> None:
    edits: set[ast.stmt] = set()
    may_edit_path = module.source and (
        "path" in module.source.text or "addsitedir" in module.source.text
    )
    for top in module.tree.body:
        if isinstance(top, syntax.ImportStatement):
            module.line_reached = top.lineno
            for alias in top.names:
                program.import_at(module, alias)
        elif may_edit_path and not module.location.library:
            inside = top, *syntax.statements(top)
            edits.update(found for found in inside if follow_path_edit(program, module, found))

    def without_edits(statement: ast.stmt) -> list[ast.stmt]:
        match statement:
            case ast.For(_, _, [ast.Pass() as left], []) if left not in module.scopes.parent:
                return []
            case ast.If(ast.Compare(_, [ast.NotIn()], [path]), [ast.Pass()], []):
                if program.path_of(module, path) == "sys.path":
                    return []
        return [] if statement in edits else [statement]

    if edits:
        syntax.rewrite_statements(module.tree, without_edits)
        program.rebind(module)


def _expand_stars(program: Program, module: Module, statements: list[ast.stmt]) -> None:
    changed = False
    for statement in statements:
        if isinstance(statement, ast.ImportFrom) and is_star(statement) and not statement.names[1:]:
            expand_star(program, module, statement)
            changed = changed or len(statement.names) > 1
    if changed:
        program.rebind(module)
