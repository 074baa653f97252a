"""Drop the functions and constants that other rewrites have left with no reader.

Condition: nothing reads the variable, and making its value has no effect. Globals that only such
a function used can then become local.

    def double(x): return x + x          print(n + n)
    print(n + n)
"""

import ast

from onesrc.bundle.base import syntax
from onesrc.bundle.load.source import Sources
from onesrc.bundle.optimize import trees
from onesrc.bundle.optimize.known.facts import Facts


def drop_unused(facts: Facts, sources: Sources) -> int:
    credited = _under_comments(facts.tree, sources)
    dropped: set[ast.AST] = set()  # Statements and functions.
    candidates = [
        (name, statement)
        for name, variable in facts.variables.items()
        for binding in variable.bindings
        if (statement := _droppable(binding.node, name, facts)) and statement not in credited
    ]
    while unread := [
        statement
        for name, statement in candidates
        if statement not in dropped and _is_unread(name, dropped, facts)
    ]:
        dropped.update(unread)
        dropped.update(each for each in trees.walk(unread) if isinstance(each, trees.AnyFunction))
    trees.rewrite_visible(facts.tree, lambda each: [] if each in dropped else [each])
    return len(dropped)


def _under_comments(tree: ast.Module, sources: Sources) -> set[ast.stmt]:
    """A licence comment is printed with the statement below it, so that has to stay."""
    found, seen = set(), {sources.files[0]}
    for statement in syntax.statements(tree):
        if origin := sources.origin(statement):
            source, line = origin
            above = [line - 1] * (line > 1) + (source.head if source not in seen else [])
            if any(source.lines[each - 1].lstrip().startswith("#") for each in above):
                found.add(statement)
            seen.add(source)
    return found


def _droppable(binding: ast.AST, name: str, facts: Facts) -> ast.stmt | None:
    statement = facts.survey.parent[binding] if isinstance(binding, ast.Name) else binding
    if isinstance(statement, ast.stmt) and _is_private(name, facts) and _is_idle(statement, facts):
        return statement
    return None


def _is_private(name: str, facts: Facts) -> bool:
    variable = facts.variables[name]
    return (
        variable.always_bound
        and not isinstance(facts.names.owner(name), ast.ClassDef)
        and not variable.is_written_from_inside
    )


def _is_idle(statement: ast.stmt, facts: Facts) -> bool:
    match statement:
        case ast.FunctionDef(args=signature, decorator_list=[]):
            evaluated = syntax.defaults(signature) + syntax.annotations(statement)
            return all(map(facts.is_pure, evaluated))
        case ast.Assign([ast.Name()], ast.Lambda(signature)):
            return all(map(facts.is_pure, syntax.defaults(signature)))
        case ast.Assign([ast.Name()], value):
            return trees.is_literal(value)
    return False


def _is_unread(name: str, dropped: set[ast.AST], facts: Facts) -> bool:
    return all(read.body.node in dropped for read in facts.variables[name].reads)
