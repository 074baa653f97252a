"""Which parts only bind names: they cannot fail, take no time, and look inside no object.

Such a part does the same whenever it runs, provided that the globals it copies are final.
"""

import ast

from onesrc.bundle.base import pythons, stdlib, syntax
from onesrc.bundle.load.modules import External, Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.shake.decorators import is_pure_decorator
from onesrc.bundle.shake.effects import only_binds
from onesrc.bundle.shake.known import EMPTY_CONTAINERS, is_patched
from onesrc.bundle.shake.parts import Part
from onesrc.bundle.shake.shaken import Shaken


def is_inert(shaken: Shaken, part: Part) -> bool:
    return bool(part.alias) or _Prover(shaken, part.module).statement(part.statement)


def external_may_change(program: Program, path: str) -> bool:
    """Whether two imports of this may give different values, as those of `sys.stdin` may."""
    if "." not in path:
        return False  # A module.
    is_fixed = pythons.exists_everywhere(path) and stdlib.root(path) != "sys"
    return not is_fixed or is_patched(program, path)


class _Prover:
    def __init__(self, shaken: Shaken, module: Module) -> None:
        self.shaken, self.program, self.module = shaken, shaken.program, module

    def statement(self, node: ast.stmt) -> bool:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                evaluated = syntax.defaults(node.args) + syntax.annotations(node)
                return self.decorators(node) and all(map(self.expression, evaluated))
            case ast.ClassDef():
                return (
                    self.shaken.classes.has_pure_creation(self.module, node)
                    and not self.shaken.classes.instantiates_itself(self.module, node)
                    and self.decorators(node)
                    and not (node.bases and node.decorator_list)  # It may read what it inherits.
                    and all(map(self.expression, node.bases))
                    and all(map(self.statement, node.body))
                )
            case ast.Assign(targets, value):
                return all(only_binds(target, value) for target in targets) and self.expression(
                    value
                )
            case ast.AnnAssign(ast.Name(), annotation, optional):
                return all(map(self.expression, filter(None, [annotation, optional])))
        return isinstance(node, ast.Pass) or syntax.is_docstring(node)

    def decorators(self, node: syntax.Definition) -> bool:
        return all(
            is_pure_decorator(self.program, self.module, decorator)
            and (not isinstance(decorator, ast.Call) or self.arguments(decorator))
            for decorator in node.decorator_list
        )

    def arguments(self, call: ast.Call) -> bool:
        values = [*call.args, *(keyword.value for keyword in call.keywords)]
        return all(keyword.arg for keyword in call.keywords) and all(map(self.expression, values))

    def expression(self, node: ast.expr) -> bool:
        match node:
            case ast.Name() | ast.Attribute():
                return self.has_value(node)
            case ast.Tuple(items) | ast.List(items):
                return all(map(self.expression, items))
            case ast.Set(items):
                return all(map(self.is_constant, items))
            case ast.Dict(keys, values):
                return all(map(self.is_constant, keys)) and all(map(self.expression, values))
            case ast.Lambda(arguments):
                return all(map(self.expression, syntax.defaults(arguments)))
            case ast.Subscript(generic, index):
                path = self.program.path_of(self.module, generic)
                return stdlib.is_generic(path) and self.expression(index)
            case ast.Call(function, [], []):
                return self.program.path_of(self.module, function) in EMPTY_CONTAINERS
        return self.is_constant(node)

    def is_constant(self, node: ast.expr | None) -> bool:
        return node is not None and self.shaken.constants.is_constant(self.module, node)

    def has_value(self, node: ast.expr) -> bool:
        value = self.program.resolve(self.module, node)
        if isinstance(value, External) and not pythons.exists_everywhere(value.path):
            return False
        return value is not None and self.shaken.constants.is_bound(self.module, node)
