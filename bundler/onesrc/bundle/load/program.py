"""The modules of a program, what their imports load, and what their names stand for."""

import ast
import builtins
from collections.abc import Callable

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.base.diagnostics import BuildError, Diagnostic
from onesrc.bundle.base.limits import MAX_IMPORT_DEPTH
from onesrc.bundle.base.options import Options
from onesrc.bundle.load.finder import Finder, Location, Missing, Provided
from onesrc.bundle.load.flow import surely_bound
from onesrc.bundle.load.modules import External, Import, Module, Reference, Referent
from onesrc.bundle.load.scopes import Scope, Scopes, Symbol
from onesrc.bundle.load.source import Sources

# `_` exists only at an interactive prompt; the others come and go with `site`.
BUILTINS = (frozenset(vars(builtins)) - {"_"}) | {"exit", "quit", "help"}


class Program:
    """Loads modules on demand. `prepare` normalises each one, and loads what it always imports."""

    def __init__(self, options: Options, prepare: Callable[["Program", Module], None]) -> None:
        self.options = options
        self.sources = Sources()
        self.finder = Finder([options.entry.parent, *options.roots], options.target, options.python)
        self.modules: dict[str, Module] = {}
        self.rebound: set[Symbol] = set()  # Globals that other modules assign to.
        self.patched: set[str] = set()  # External paths that the program assigns to.
        self.inert: set[ast.AST] = set()  # Expressions known to compute a path and do no more.
        self.tunables: dict[str, tuple[Module, ast.Call]] = {}
        self._prepare = prepare
        self._owners: dict[Scope, Module] = {}
        self._imports: dict[ast.alias, Import] = {}
        self._values: dict[Symbol, Referent] = {}
        self._depth = 0
        self._load("__main__", Location(options.entry), None)

    @property
    def entry(self) -> Module:
        return self.modules["__main__"]

    def owner(self, symbol: Symbol) -> Module:
        *_, top = symbol.scope.outward()
        return self._owners[top]

    def rebind(self, module: Module) -> None:
        """Bring a module's symbols up to date with its edited tree."""
        module.scopes = Scopes(module.tree)
        self._owners[module.scopes.module] = module
        self.forget_values()

    def forget_values(self) -> None:
        self._values = {}

    def _load(self, name: str, location: Location, parent: Module | None) -> Module:
        source, tree = self.sources.parse(location.file) if location.file else (None, ast.parse(""))
        module = self.modules[name] = Module(name, location, source, tree, Scopes(tree), parent)
        self._owners[module.scopes.module] = module
        self._depth += 1
        if self._depth > MAX_IMPORT_DEPTH and tree.body:
            cause = f"imports are nested more than {MAX_IMPORT_DEPTH} modules deep"
            place = self.sources.place(tree.body[0])
            raise BuildError(Diagnostic(place, "too-deep", cause, "shorten the chain of imports"))
        self.forget_values()
        self._prepare(self, module)
        self._depth -= 1
        module.loading = False
        return module

    def import_name(self, name: str, member: str | None = None) -> Import:
        """Load a module by its absolute name, with the packages above it."""
        found = Import(name, member, [])
        for prefix in stdlib.prefixes(name):
            parent = found.loads[-1] if found.loads else None
            if prefix not in self.modules:
                finder = self.finder
                at = (
                    finder.submodule(parent.location, prefix)
                    if parent
                    else finder.top_level(prefix)
                )
                if isinstance(at, Provided | Missing):
                    found.missing = at if isinstance(at, Missing) else None
                    return found
                self._load(prefix, at, parent)
            found.loads.append(self.modules[prefix])
        found.module = found.loads[-1]
        return found

    def import_at(self, module: Module, alias: ast.alias) -> Import:
        if alias not in self._imports:
            self._imports[alias] = self._import(module, alias)
        return self._imports[alias]

    def _import(self, module: Module, alias: ast.alias) -> Import:
        statement = module.scopes.parent[alias]
        if not isinstance(statement, ast.ImportFrom):
            return self._extra(module, alias, alias.name, None) or self.import_name(alias.name)
        name = absolute_name(statement.module or "", statement.level, module.package)
        if name is None:
            missing = Missing(
                "this relative import reaches above its top-level package",
                "import by the absolute name; a script that is run has no package",
            )
            return Import(
                "." * statement.level + (statement.module or ""), alias.name, [], None, missing
            )
        found = self._extra(module, alias, name, alias.name) or self.import_name(name, alias.name)
        if (package := found.module) and package.is_package and alias.name != "*":
            symbol = package.bound(alias.name)
            found.line_reached = package.line_reached if package.loading else None
            if symbol is None or package.loading or not surely_bound(package, symbol):
                # Python falls back on a submodule of that name.
                found.loads += self.import_name(f"{name}.{alias.name}").loads[len(found.loads) :]
        return found

    def _extra(
        self, module: Module, alias: ast.alias, name: str, member: str | None
    ) -> Import | None:
        """A library's lazy import of one that it does not require, such as pytest, is left out."""
        library, top = module.location.library, stdlib.root(name)
        if not library or top in self.modules or module.scopes.scope_at[alias].kind != "function":
            return None
        at = self.finder.top_level(top)
        if isinstance(at, Location) and at.library and not library.requires(at.library):
            missing = Missing(f"{top} is optional for {library.name}", "import it yourself")
            return Import(name, member, [], None, missing)
        return None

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
        """Follow a variable through imports for as long as each leaves no doubt."""
        if symbol not in self._values:
            self._values[symbol] = symbol  # What a circle of imports comes to.
            value = self._follow(symbol)
            self._values[symbol] = value
        return self._values[symbol]

    def _follow(self, symbol: Symbol) -> Referent:
        aliases = [node for node in symbol.bindings if isinstance(node, ast.alias)]
        if len(aliases) < len(symbol.bindings) or symbol in self.rebound:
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
        """What a whole expression such as `a.b.c` stands for, if it is a reference."""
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
        return symbol in self.rebound or symbol.is_bound_from_inside


def absolute_name(name: str, level: int, package: str) -> str | None:
    if not level:
        return name
    above = package.split(".") if package else []
    if level > len(above):
        return None
    return ".".join(filter(None, [*above[: len(above) - level + 1], name]))


def is_unused_fallback(program: Program, module: Module, node: ast.AST) -> bool:
    """Whether this handles the failure of imports that are all there, as for Python 2."""
    for handler in module.scopes.ancestors(node):
        if isinstance(handler, ast.ExceptHandler):
            return all(
                isinstance(statement, syntax.ImportStatement)
                and not any(program.import_at(module, alias).missing for alias in statement.names)
                for statement in vars(module.scopes.parent[handler])["body"]
            )
    return False
