"""The uses of a module that only work if it keeps a real module object, with all its globals."""

import ast

from onesrc.bundle.base import stdlib
from onesrc.bundle.load.modules import Module, Reference
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.load.stars import is_star
from onesrc.bundle.shake.parts import Part, PartIndex

# The import system keeps these in a module object.
_MODULE_ATTRIBUTES = stdlib.names(
    "__builtins__ __cached__ __class__ __dir__ __doc__ __loader__ __name__ __package__ __path__ "
    "__spec__"
)
_PROVIDED_WHEN_FLAT = "__class__", "__debug__", "__file__", "__name__"


def binds_module_attribute(parts: PartIndex, part: Part) -> bool:
    names = {symbol.name for symbol in parts.binds(part)}
    # Even `from m import x` calls a module's __getattr__. A library's is assumed to have no effect.
    hooked = "__getattr__" in names and not part.module.location.library
    return hooked or not names.isdisjoint(_MODULE_ATTRIBUTES)


def reads_module_attribute(module: Module, symbol: Symbol) -> bool:
    """Whether this is an unbound global that the import system or a star import may supply."""
    if not symbol.is_global or symbol.bindings or symbol.name in _PROVIDED_WHEN_FLAT:
        return False
    return symbol.name in _MODULE_ATTRIBUTES or any(map(is_star, module.tree.body))


def module_stored_into(program: Program, module: Module, reference: Reference) -> Module | None:
    """The `m` of `del m.x`, or of `m.x` as a comprehension's target. A plain `x` would differ."""
    node, symbol = reference.variables[-1]
    if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
        in_comprehension = module.scopes.scope_at[node].kind == "comprehension"
        if in_comprehension or isinstance(node.ctx, ast.Del):
            return program.owner(symbol)
    return None


def may_overwrite_package_variable(parts: PartIndex, module: Module) -> bool:
    """Loading `a.b` assigns to `b` in `a`. Whether that may come after `a` binds its own `b`."""
    package = module.parent
    if not package or not (symbol := package.bound(module.name.rpartition(".")[2])):
        return False
    binders = parts.binders(symbol)
    before = parts.of(package)[: binders[0].position + 1] if binders else []
    imports = (parts.program.import_at(package, part.alias) for part in before if part.alias)
    return not any(module in found.loads for found in imports)
