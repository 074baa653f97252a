"""Where a class becomes a value that the program could print."""

import ast

from onesrc.bundle.base import syntax
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.program import Program

CLASS_TESTS = "builtins.isinstance", "builtins.issubclass", "builtins.super"
_KEEPS_IT_LOCAL = ast.Attribute | ast.Compare | ast.ExceptHandler | ast.MatchClass | ast.Raise
# The methods to which Python passes a class, each with the position of that parameter.
_CLASS_PARAMETERS = {
    "__class_getitem__": 0,
    "__get__": 2,
    "__init_subclass__": 0,
    "__new__": 0,
    "__set_name__": 1,
}


def class_escapes(program: Program, module: Module, node: ast.AST) -> bool:
    """Whether this use of a class lets the class itself go somewhere unknown."""
    parent = module.scopes.parent[node]
    match parent:
        case ast.Call(function):
            return function is not node and program.path_of(module, function) not in CLASS_TESTS
        case ast.Tuple() | ast.BinOp():
            return class_escapes(program, module, parent)
        case ast.Subscript():
            is_member = parent.value is node and isinstance(parent.slice, ast.Constant)
            return not is_member and class_escapes(program, module, parent)
        case ast.AnnAssign(_, annotation):
            return annotation is not node
        case ast.ClassDef():
            return node not in parent.bases
    return not isinstance(parent, _KEEPS_IT_LOCAL | ast.arg)


def uses_of_received_class(
    module: Module, method: syntax.Function, is_class_method: bool
) -> list[ast.Name]:
    """The reads of a parameter such as `cls`, but for those that only make an instance."""
    position = 0 if is_class_method else _CLASS_PARAMETERS.get(method.name)
    if position is None:
        return []
    scopes = module.scopes
    return [
        read
        for parameter in syntax.parameters(method.args)[position : position + 1]
        for read in scopes.symbol_at[parameter].reads
        if not _is_allocation(scopes.parent[read])
    ]


def _is_allocation(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "__new__"
