"""Code that the optimizer adds at the top of a bundle."""

import ast

from onesrc.bundle.base import syntax
from onesrc.bundle.link.namespace import MARK
from onesrc.bundle.load.scopes import set_name
from onesrc.bundle.optimize.known.names import variable_at

_SUFFIX = "_own"


def own(name: str) -> str:
    """The provisional name that `name_own` has in added code."""
    return f"{name}{MARK}optimized"


def added_code(text: str) -> list[ast.stmt]:
    statements = syntax.template(text)
    for node in ast.walk(ast.Module(statements, [])):
        if (name := variable_at(node)) and name.endswith(_SUFFIX):
            set_name(node, own(name.removesuffix(_SUFFIX)))
    return statements


def add_at_top(tree: ast.Module, text: str) -> None:
    start = 0
    while tree.body[start:] and _must_be_first(tree.body[start]):
        start += 1
    tree.body[start:start] = added_code(text)


def _must_be_first(statement: ast.stmt) -> bool:
    return syntax.is_docstring(statement) or getattr(statement, "module", "") == "__future__"
