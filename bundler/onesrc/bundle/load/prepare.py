"""Bring a freshly parsed module into the form that the analyses expect.

Each step edits only that module's tree. Its names are bound again after any step that did.
"""

import ast

from onesrc.bundle.base import syntax
from onesrc.bundle.load.annotations import KeptAnnotations, reduce_annotations
from onesrc.bundle.load.evaluate import PathEvaluator
from onesrc.bundle.load.fold import fold
from onesrc.bundle.load.listings import Listings
from onesrc.bundle.load.loader import PreparedModule
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.stars import is_star, star_names
from onesrc.bundle.load.sys_path import PathEdit, PathEdits, is_skip
from onesrc.bundle.load.templates import spell_out_templates


def prepare(program: Program, module: Module, annotations: KeptAnnotations) -> PreparedModule:
    def rebind_if(changed: bool) -> None:
        if changed:
            program.loader.rebind(module)

    rebind_if(spell_out_templates(module))
    evaluator = PathEvaluator(program, listings=Listings(program.disk))
    paths = PathEdits(program, evaluator, module)
    path_edits = _follow_imports(program, paths, module)
    rebind_if(_remove_path_edits(paths, evaluator, module, path_edits))
    rebind_if(_expand_stars(program, module, module.tree.body))
    folded = fold(program, evaluator, module)
    rebind_if(folded.changed)
    # Only now is it known which conditional star imports are left.
    rebind_if(_expand_stars(program, module, list(syntax.statements(module.tree))))
    rebind_if(reduce_annotations(module, annotations, program.options.target.version))
    return PreparedModule(folded.tunables, evaluator.evaluated)


def _follow_imports(program: Program, paths: PathEdits, module: Module) -> set[ast.stmt]:
    """Load what the module always imports, in Python's order, and follow its edits of paths.

    Returns the edits that the bundle does not need.
    """
    edits: set[ast.stmt] = set()
    is_own = not module.location.library
    for top in module.tree.body:
        if isinstance(top, syntax.ImportStatement):
            module.line_reached = top.lineno
            for alias in top.names:
                program.import_at(module, alias)
        elif is_own or "__path__" in module.globals:
            for statement in top, *syntax.statements(top):
                if edit := paths.of_package_path(statement):
                    _move_package(module, edit)
                elif is_own and (edit := paths.of_sys_path(statement)):
                    program.loader.finder.add_roots(edit.folders, edit.position == "front")
                if edit and not edit.is_for_the_judge:
                    edits.add(statement)
    return edits


def _move_package(module: Module, edit: PathEdit) -> None:
    old, new = list(module.location.folders), edit.folders
    folders = {"front": new + old, "back": old + new, "instead": new or old}[edit.position]
    module.location = module.location._replace(folders=tuple(dict.fromkeys(folders)))


def _remove_path_edits(
    paths: PathEdits, evaluator: PathEvaluator, module: Module, edits: set[ast.stmt]
) -> bool:
    """Remove them, and any `for` or `if` that they leave empty."""
    around = {outer for edit in edits for outer in module.scopes.ancestors(edit)}

    def without_edits(statement: ast.stmt) -> list[ast.stmt]:
        match statement:
            case ast.For(_, _, _, []) if statement in around and _is_spent(
                evaluator, module, statement
            ):
                return []
            case ast.If(test, [ast.Pass()], []) if evaluator.has_evaluated(test):
                return []
            case ast.If(ast.Compare(_, [ast.NotIn()], [path]), [ast.Pass()], []):
                if paths.is_sys_path(path):
                    return []
        return [] if statement in edits else [statement]

    if edits:
        syntax.rewrite_statements(module.tree, without_edits)
    return bool(edits)


def _is_spent(evaluator: PathEvaluator, module: Module, loop: ast.For) -> bool:
    """Whether what is left of a loop only gives values to variables that later code ignores."""
    targets = list(getattr(loop.target, "elts", [loop.target]))
    for statement in loop.body:
        if isinstance(statement, ast.Assign) and evaluator.has_evaluated(statement.value):
            targets += statement.targets
        elif is_skip(statement) and evaluator.has_evaluated(statement.test):
            continue
        elif not isinstance(statement, ast.Pass):
            return False
    for target in targets:
        symbol = module.scopes.symbol_at.get(target)
        if symbol is None or symbol.is_deleted:
            return False
        read_outside = any(loop not in module.scopes.ancestors(read) for read in symbol.reads)
        if read_outside and symbol.bindings == [target]:
            return False
    return True


def _expand_stars(program: Program, module: Module, statements: list[ast.stmt]) -> bool:
    """Write its names after each star that has none yet. Returns whether any were written."""
    changed = False
    for statement in statements:
        if isinstance(statement, ast.ImportFrom) and is_star(statement) and not statement.names[1:]:
            names = star_names(program, module, program.import_at(module, statement.names[0]))
            module.has_unknown_star |= names is None
            for name, is_sure in (names or {}).items():
                alias = syntax.located(ast.alias(name), statement)
                statement.names.append(alias)
                if not is_sure:
                    module.maybe_unbound.add(alias)
                changed = True
    return changed
