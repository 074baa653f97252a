"""Find assignments to another module's variables. An import of such a variable is a copy of it."""

import ast
from collections.abc import Iterator

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.load.modules import External, Module
from onesrc.bundle.load.program import AttributeStores, Program


def find_attribute_stores(program: Program) -> AttributeStores:
    """Those known already, and those in any module loaded so far, whether live or dead."""
    found = AttributeStores(set(program.stores.rebound), set(program.stores.patched))
    resolver = program.with_stores(found)  # A module that the scan loads sees what is found so far.
    for module in list(program.modules.values()):
        found.patched.update(_modules_used_as_values(module))
        for name in _imports_stored_through(module):
            reference = resolver.reference(module, name)
            if syntax.is_load(reference.node):
                continue  # The target is an attribute of some object, not a module's variable.
            node, symbol = reference.variables[-1]
            if node is reference.node:
                found.rebound.add(symbol)
            elif isinstance(reference.referent, External):
                found.patched.add(reference.referent.path)
    return found


def _modules_used_as_values(module: Module) -> Iterator[str]:
    """Modules that any attribute may be stored into, as by `setattr(math, name, f)`."""
    if "__builtins__" in module.globals:
        yield "builtins"
    scopes = module.scopes
    for name in _reads_of_imports(module):
        if getattr(scopes.parent[name], "attr", "__dict__") != "__dict__":
            continue
        for alias in scopes.symbol_at[name].bindings:
            if isinstance(alias, ast.alias) and isinstance(scopes.parent[alias], ast.Import):
                yield alias.name if alias.asname else stdlib.root(alias.name)


def _reads_of_imports(module: Module) -> Iterator[ast.Name]:
    for scope in module.scopes.all:
        for symbol in scope.symbols.values():
            if any(isinstance(node, ast.alias) for node in symbol.bindings):
                yield from symbol.reads


def _imports_stored_through(module: Module) -> Iterator[ast.Name]:
    """Each imported `a` in a target such as `a.b.c = ...` or `del a.b`."""
    return (name for name in _reads_of_imports(module) if _starts_target(module, name))


def _starts_target(module: Module, node: ast.expr) -> bool:
    while isinstance(outer := module.scopes.parent[node], ast.Attribute):
        node = outer
    return not syntax.is_load(node)
