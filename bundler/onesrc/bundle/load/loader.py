"""Python's import algorithm, run at build time: each module is found, parsed and prepared once."""

import ast
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from onesrc.bundle.base import stdlib
from onesrc.bundle.base.diagnostics import BuildError, Diagnostic
from onesrc.bundle.base.disk import Disk
from onesrc.bundle.base.limits import MAX_IMPORT_DEPTH
from onesrc.bundle.load.finder import Finder, Location, Missing, Provided
from onesrc.bundle.load.flow import surely_bound
from onesrc.bundle.load.modules import Import, Module
from onesrc.bundle.load.scopes import Scope, Symbol, bind
from onesrc.bundle.load.source import Sources

_ABOVE_THE_TOP = Missing(
    "this relative import reaches above its top-level package",
    "import by the absolute name; a script that is run has no package",
)

# By name, as in `search.WIDTH`: the module that declares each, and its call of `tunable`.
DeclaredTunables = dict[str, tuple[Module, ast.Call]]


class PreparedModule(NamedTuple):
    """What was learnt while preparing one module."""

    tunables: DeclaredTunables
    evaluated: set[ast.AST]  # See `PathEvaluator.evaluated`.


# Preparing a module loads its imports, so the loader and `prepare` call each other, as Python's
# import system and a module's code do.
PrepareModule = Callable[[Module], PreparedModule]


class Loader:
    """The modules loaded so far. Only its own methods write its fields, and none unloads."""

    def __init__(self, finder: Finder, disk: Disk) -> None:
        self.finder = finder
        self.disk = disk
        self.sources = Sources(disk)
        self.modules: dict[str, Module] = {}
        self.tunables: DeclaredTunables = {}
        self.evaluated: set[ast.AST] = set()
        self.version = 0  # Rises whenever a name may have come to refer to something else.
        self._owners: dict[Scope, Module] = {}
        self._imports: dict[ast.alias, Import] = {}
        self._depth = 0

    def owner(self, symbol: Symbol) -> Module:
        *_, top = symbol.scope.outward()
        return self._owners[top]

    def rebind(self, module: Module) -> None:
        """Bring a module's symbols up to date with its edited tree."""
        module.scopes = bind(module.tree)
        self._register(module)

    def load_entry(self, path: Path, prepare: PrepareModule) -> None:
        self._load("__main__", Location(path), None, prepare)

    def import_name(self, name: str, member: str | None, prepare: PrepareModule) -> Import:
        """Load a module by its absolute name, with the packages above it."""
        found = Import(name, member, [])
        for prefix in stdlib.prefixes(name):
            parent = found.loads[-1] if found.loads else None
            if prefix not in self.modules:
                if parent is None:
                    location = self.finder.top_level(prefix)
                else:
                    location = self._submodule(parent, prefix)
                if isinstance(location, Provided | Missing):
                    found.missing = location if isinstance(location, Missing) else None
                    return found
                self._load(prefix, location, parent, prepare)
            found.loads.append(self.modules[prefix])
        found.module = found.loads[-1]
        return found

    def _submodule(self, parent: Module, name: str) -> Location | Missing:
        found = self.finder.submodule(parent.location, name)
        if isinstance(found, Missing) and not found.exists and "__path__" in parent.globals:
            fix = (
                f"{found.fix}; `__path__` is followed only where the build can work out its folders"
            )
            return found._replace(fix=fix)
        return found

    def import_at(self, module: Module, alias: ast.alias, prepare: PrepareModule) -> Import:
        """Load what one name of an import statement needs. The first answer is final."""
        if alias not in self._imports:
            self._imports[alias] = self._import(module, alias, prepare)
        return self._imports[alias]

    def _import(self, module: Module, alias: ast.alias, prepare: PrepareModule) -> Import:
        statement = module.scopes.parent[alias]
        name, member = alias.name, None
        if isinstance(statement, ast.ImportFrom):
            absolute = absolute_name(statement.module or "", statement.level, module.package)
            if absolute is None:
                written = "." * statement.level + (statement.module or "")
                return Import(written, alias.name, [], missing=_ABOVE_THE_TOP)
            name, member = absolute, alias.name
        if missing := self._optional_dependency(module, alias, stdlib.root(name)):
            return Import(name, member, [], missing=missing)
        found = self.import_name(name, member, prepare)
        if member and member != "*" and (package := found.module) and package.is_package:
            symbol = package.bound(member)
            found.line_reached = package.line_reached if package.loading else None
            if symbol is None or package.loading or not surely_bound(package, symbol):
                # Python falls back on a submodule of that name.
                submodule = self.import_name(f"{name}.{member}", None, prepare)
                found.loads += submodule.loads[len(found.loads) :]
        return found

    def _optional_dependency(self, module: Module, alias: ast.alias, top: str) -> Missing | None:
        """Leave out what a library imports in a function but does not require, such as pytest."""
        library = module.location.library
        if not library or top in self.modules or module.scopes.scope_at[alias].kind != "function":
            return None
        other = self.finder.top_level(top)
        if isinstance(other, Location) and other.library and not library.requires(other.library):
            return Missing(f"{top} is optional for {library.name}", "import it yourself")
        return None

    def _load(
        self, name: str, location: Location, parent: Module | None, prepare: PrepareModule
    ) -> None:
        source, tree = self.sources.parse(location.file) if location.file else (None, ast.parse(""))
        module = self.modules[name] = Module(name, location, source, tree, bind(tree), parent)
        self._register(module)
        self._depth += 1
        if self._depth > MAX_IMPORT_DEPTH and tree.body:
            cause = f"imports are nested more than {MAX_IMPORT_DEPTH} modules deep"
            place = self.sources.place(tree.body[0])
            raise BuildError(Diagnostic(place, "too-deep", cause, "shorten the chain of imports"))
        prepared = prepare(module)
        self._depth -= 1
        module.loading = False
        self.tunables |= prepared.tunables
        self.evaluated |= prepared.evaluated

    def _register(self, module: Module) -> None:
        self._owners[module.scopes.module] = module
        self.version += 1


def absolute_name(name: str, level: int, package: str) -> str | None:
    if not level:
        return name
    above = package.split(".") if package else []
    if level > len(above):
        return None
    return ".".join(filter(None, [*above[: len(above) - level + 1], name]))
