"""Which globals may hold something that an operation could change."""

import ast

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake.effects import DESCRIPTIVE_ATTRIBUTES


def holds_mutable_state(symbol: Symbol, program: Program) -> bool:
    """Whether a global may hold something mutable that it did not get from another global."""
    module = program.owner(symbol)

    def creates(node: ast.AST) -> bool:
        match node:
            case ast.Call(function):
                path = program.path_of(module, function)
                if path in stdlib.IMMUTABLE_RESULTS:
                    return False
                return path not in stdlib.WRAPPERS or any(map(creates, ast.iter_child_nodes(node)))
            case ast.Lambda(arguments):
                return any(map(creates, syntax.defaults(arguments)))
        allocates = isinstance(node, ast.List | ast.Dict | ast.Set | syntax.Comprehension)
        return allocates or any(map(creates, ast.iter_child_nodes(node)))

    def binds_state(node: ast.AST) -> bool:
        if isinstance(node, syntax.Function):
            uses = (module.scopes.parent[read] for read in symbol.reads)
            has_attributes = any(
                isinstance(use, ast.Attribute) and use.attr not in DESCRIPTIVE_ATTRIBUTES
                for use in uses
            )
            return (
                bool(node.decorator_list)
                or has_attributes
                or any(map(creates, syntax.defaults(node.args)))
            )
        if isinstance(node, ast.Name):
            while isinstance(module.scopes.parent[node], ast.Tuple):
                node = module.scopes.parent[node]
            statement = module.scopes.parent[node]
            return (
                not isinstance(statement, ast.Assign)
                or len(statement.targets) > 1
                or creates(statement.value)
            )
        return not isinstance(node, ast.alias)

    return any(map(binds_state, symbol.bindings))
