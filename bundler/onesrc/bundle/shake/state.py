"""Prove that a global holds no state. Any other global may hold something that can be changed."""

import ast

from onesrc.bundle.base import syntax
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake.constants import Constants


def is_stateless(program: Program, constants: Constants, symbol: Symbol) -> bool:
    """Whether calling or reading this global finds nothing mutable, except through other globals.

    A function can be given attributes, but only code that does more than call it can see them.
    The shaker checks for that at each use.
    """
    if program.referent(symbol) is not symbol or constants.holds_only_constants(symbol):
        return True
    module = program.owner(symbol)

    def is_plain_function(node: ast.AST) -> bool:
        return (
            isinstance(node, syntax.Function)
            and not node.decorator_list
            and all(
                constants.is_constant(module, value) or program.resolve(module, value)
                for value in syntax.defaults(node.args)
            )
        )

    return all(map(is_plain_function, symbol.bindings))
