"""Bring a freshly parsed module into the form that the analyses expect.

Each step edits only that module's tree. Its names are bound again after any step that did.
"""

import ast

from onesrc.bundle.base import syntax
from onesrc.bundle.load.annotations import KeptAnnotations, reduce_annotations
from onesrc.bundle.load.evaluate import PathEvaluator
from onesrc.bundle.load.fold import fold
from onesrc.bundle.load.loader import PreparedModule
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.stars import is_star, star_names
from onesrc.bundle.load.sys_path import path_edit


def prepare(program: Program, module: Module, annotations: KeptAnnotations) -> PreparedModule:
    def rebind_if(changed: bool) -> None:
        if changed:
            program.loader.rebind(module)

    evaluator = PathEvaluator(program)
    path_edits = _follow_imports(program, evaluator, module)
    rebind_if(_remove_path_edits(program, module, path_edits))
    rebind_if(_expand_stars(program, module, module.tree.body))
    folded = fold(program, evaluator, module)
    rebind_if(folded.changed)
    # Only now is it known which conditional star imports are left.
    rebind_if(_expand_stars(program, module, list(syntax.statements(module.tree))))
    rebind_if(reduce_annotations(module, annotations))
    return PreparedModule(folded.tunables, evaluator.evaluated)


def _follow_imports(program: Program, evaluator: PathEvaluator, module: Module) -> set[ast.stmt]:
    """Load what the module always imports, in Python's order, and follow its edits of `sys.path`.

    Returns the edits that the bundle does not need.
    """
    edits: set[ast.stmt] = set()
    text = module.source.text if module.source and not module.location.library else ""
    may_edit_path = "path" in text or "addsitedir" in text
    for top in module.tree.body:
        if isinstance(top, syntax.ImportStatement):
            module.line_reached = top.lineno
            for alias in top.names:
                program.import_at(module, alias)
        elif may_edit_path:
            for statement in top, *syntax.statements(top):
                if edit := path_edit(program, evaluator, module, statement):
                    program.loader.finder.add_roots(edit.folders, edit.in_front)
                    if not edit.is_for_the_judge:
                        edits.add(statement)
    return edits


def _remove_path_edits(program: Program, module: Module, edits: set[ast.stmt]) -> bool:
    """Remove them, and any `for` or `if folder not in sys.path` that they leave empty."""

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
    return bool(edits)


def _expand_stars(program: Program, module: Module, statements: list[ast.stmt]) -> bool:
    """Write its names after each star that has none yet. Returns whether any were written."""
    changed = False
    for statement in statements:
        if isinstance(statement, ast.ImportFrom) and is_star(statement) and not statement.names[1:]:
            names = star_names(program, program.import_at(module, statement.names[0]))
            module.has_unknown_star |= names is None
            for name, is_sure in (names or {}).items():
                alias = syntax.located(ast.alias(name), statement)
                statement.names.append(alias)
                if not is_sure:
                    module.maybe_unbound.add(alias)
                changed = True
    return changed
