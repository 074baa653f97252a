"""What later passes ask of the loaded modules: what an import loads, and what a name refers to."""

import ast
from collections.abc import Callable, Mapping
from typing import Final, NamedTuple

from onesrc.bundle.base import pythons, stdlib, syntax
from onesrc.bundle.base.disk import Disk
from onesrc.bundle.base.options import Options
from onesrc.bundle.load.loader import DeclaredTunables, Loader, PreparedModule
from onesrc.bundle.load.modules import External, Import, Module, Reference, Referent
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.load.source import SourceFile, Sources

BUILTINS = pythons.builtin_names()


class AttributeStores(NamedTuple):
    """What the program assigns to from outside, as in `module.name = ...`."""

    rebound: set[Symbol]  # Globals of bundled modules.
    patched: set[str]  # External paths, such as `sys.stdin`.


class Program:
    """A view of the loader's modules, which resolves names. No pass assigns to it.

    Asking about an import that has not been followed yet loads its module.
    """

    def __init__(
        self,
        options: Options,
        loader: Loader,
        prepare: Callable[["Program", Module], PreparedModule],
        stores: AttributeStores,
    ) -> None:
        self.options: Final = options
        self.loader: Final = loader
        self.stores: Final = stores
        self._prepare = prepare
        self._referents: dict[Symbol, Referent] = {}
        self._referents_version = loader.version

    def with_stores(self, stores: AttributeStores) -> "Program":
        """The same modules, with names resolved in the light of these assignments."""
        return Program(self.options, self.loader, self._prepare, stores)

    @property
    def disk(self) -> Disk:
        return self.loader.disk

    @property
    def sources(self) -> Sources:
        return self.loader.sources

    @property
    def modules(self) -> Mapping[str, Module]:
        """In the order in which they were loaded."""
        return self.loader.modules

    @property
    def entry(self) -> Module:
        return self.modules["__main__"]

    @property
    def tunables(self) -> DeclaredTunables:
        return self.loader.tunables

    @property
    def user_sources(self) -> list[SourceFile]:
        """The files that belong to no installed library."""
        own = (module for module in self.modules.values() if not module.location.library)
        return [module.source for module in own if module.source]

    def owner(self, symbol: Symbol) -> Module:
        return self.loader.owner(symbol)

    def prepare(self, module: Module) -> PreparedModule:
        return self._prepare(self, module)

    def import_name(self, name: str) -> Import:
        """What importing a module by its absolute name loads."""
        return self.loader.import_name(name, None, self.prepare)

    def import_at(self, module: Module, alias: ast.alias) -> Import:
        """What one name of an import statement loads."""
        return self.loader.import_at(module, alias, self.prepare)

    def member(self, module: Module, name: str) -> Symbol | Module | None:
        """What `module.name` reaches."""
        return module.bound(name) or self.modules.get(f"{module.name}.{name}")

    def imported(self, module: Module, alias: ast.alias) -> Referent | None:
        """What an import binds, one step deep."""
        found = self.import_at(module, alias)
        if found.is_external:
            if found.member:
                return External(found.path)
            return External(found.source if alias.asname else stdlib.root(found.source))
        if found.module is None:
            return None
        if found.member is None:
            parent = found.module.parent
            if alias.asname and parent:  # `import a.b as c` reads the attribute `b`.
                return self.member(parent, found.source.rpartition(".")[2])
            return found.loads[0]
        member = self.member(found.module, found.member)
        if isinstance(member, Symbol):
            lines = [vars(node)["lineno"] for node in member.bindings]
            not_yet_bound = found.line_reached is not None and min(lines) >= found.line_reached
            if not_yet_bound or alias is member.bindings[0]:  # As in `from . import sub`.
                return self.modules.get(f"{found.source}.{found.member}", member)
        return member

    def referent(self, symbol: Symbol) -> Referent:
        """Follow a variable through imports, as far as each has only one possible result."""
        if symbol not in self._cache():
            self._referents[symbol] = symbol  # The answer for a cycle of imports.
            referent = self._follow(symbol)
            self._cache()[symbol] = referent
        return self._referents[symbol]

    def _cache(self) -> dict[Symbol, Referent]:
        """Earlier answers, which are void once a module has been loaded or bound again."""
        if self._referents_version != self.loader.version:
            self._referents, self._referents_version = {}, self.loader.version
        return self._referents

    def _follow(self, symbol: Symbol) -> Referent:
        aliases = [node for node in symbol.bindings if isinstance(node, ast.alias)]
        if len(aliases) < len(symbol.bindings) or symbol in self.stores.rebound:
            return symbol
        module = self.owner(symbol)
        if not aliases:
            if submodule := self.modules.get(f"{module.name}.{symbol.name}"):
                return submodule
            builtin = symbol.name in BUILTINS and symbol.is_global
            if builtin and (symbol.name == "__import__" or not syntax.is_dunder(symbol.name)):
                return External(f"builtins.{symbol.name}")
            return symbol
        steps = [self.imported(module, alias) for alias in aliases]
        values = {self.referent(step) if isinstance(step, Symbol) else step for step in steps}
        return (values.pop() if len(values) == 1 else None) or symbol

    def reference(self, module: Module, name: ast.Name) -> Reference:
        """Follow a name, and then as many of the attributes after it as possible."""
        symbol = module.scopes.symbol_at[name]
        found = Reference(name, [(name, symbol)], self.referent(symbol))
        while isinstance(outer := module.scopes.parent[found.node], ast.Attribute):
            attribute = module.scopes.scope_at[outer].mangle(outer.attr)
            if isinstance(found.referent, Symbol):
                break
            if isinstance(found.referent, External):
                found.referent = External(f"{found.referent.path}.{attribute}")
            elif (member := self.member(found.referent, attribute)) is None:
                found.unknown_attribute = True
                break
            elif isinstance(member, Module):
                found.referent = member
            else:
                found.variables.append((outer, member))
                found.referent = self.referent(member)
            found.node = outer
        return found

    def resolve(self, module: Module, node: ast.AST) -> Referent | None:
        """What a whole expression such as `a.b.c` refers to, if it is a reference."""
        name = node
        while isinstance(name, ast.Attribute):
            name = name.value
        if not isinstance(name, ast.Name) or name not in module.scopes.symbol_at:
            return None
        found = self.reference(module, name)
        return found.referent if found.node is node else None

    def path_of(self, module: Module, node: ast.AST) -> str:
        """The dotted path of an expression that names something external, else ""."""
        value = self.resolve(module, node)
        return value.path if isinstance(value, External) else ""

    def is_rebound(self, symbol: Symbol) -> bool:
        """Whether a global may change after its module's own statements have run."""
        return symbol in self.stores.rebound or symbol.is_bound_from_inside


def is_unused_fallback(program: Program, module: Module, node: ast.AST) -> bool:
    """Whether this is in the `except` of imports that all succeed, such as a Python 2 fallback."""
    for handler in module.scopes.ancestors(node):
        if isinstance(handler, ast.ExceptHandler):
            return all(
                isinstance(statement, syntax.ImportStatement)
                and not any(program.import_at(module, alias).missing for alias in statement.names)
                for statement in vars(module.scopes.parent[handler])["body"]
            )
    return False
