"""Make local-only modules fail to import here too, where they may be installed or nearby."""

import ast

from onesrc.bundle.base import syntax
from onesrc.bundle.load.program import Program


def block_local_only(tree: ast.Module, program: Program) -> None:
    """Python raises ModuleNotFoundError for a module whose entry in `sys.modules` is None."""
    names = sorted(program.loader.finder.withheld)
    code = "\n".join(f"__import__('sys').modules[{name!r}] = None" for name in names)
    start = int(bool(tree.body) and syntax.is_docstring(tree.body[0]))
    tree.body[start:start] = syntax.template(code)
