"""What loading produces: a module, an import, and what a name can refer to."""

import ast
from dataclasses import dataclass, field

from onesrc.bundle.load.finder import Location, Missing
from onesrc.bundle.load.scopes import Scopes, Symbol
from onesrc.bundle.load.source import SourceFile


@dataclass(eq=False)
class Module:
    name: str
    location: Location = field(repr=False)
    source: SourceFile | None = field(repr=False)
    tree: ast.Module = field(repr=False)
    scopes: Scopes = field(repr=False)
    parent: "Module | None" = None
    loading: bool = True  # It is still being prepared, so an import of it is circular.
    line_reached: int = 0  # While it is loading, the line of the import being followed.
    # The names written after a star that their module may not have bound. Python skips those.
    maybe_unbound: set[ast.AST] = field(default_factory=set, repr=False)
    has_unknown_star: bool = False  # It has a star import whose names are not known.

    @property
    def is_entry(self) -> bool:
        return self.name == "__main__"

    @property
    def is_package(self) -> bool:
        return bool(self.location.folders)

    @property
    def package(self) -> str:
        return self.name if self.is_package else self.name.rpartition(".")[0]

    @property
    def globals(self) -> dict[str, Symbol]:
        return self.scopes.module.symbols

    def bound(self, name: str) -> Symbol | None:
        symbol = self.globals.get(name)
        return symbol if symbol and symbol.bindings else None


@dataclass(frozen=True)
class External:
    """Something that the judge provides, by its dotted path."""

    path: str


Referent = Module | External | Symbol  # What a name refers to. A symbol: whatever it holds.


@dataclass(eq=False)
class Import:
    """One name of an import statement."""

    source: str  # The absolute name of the module imported, or imported from.
    member: str | None  # None for `import x`; "*" for a star.
    loads: list[Module]  # The bundled modules that it runs, outermost package first.
    module: Module | None = None  # `source`, if that is bundled.
    missing: Missing | None = None
    line_reached: int | None = None  # How far `module` had run, if it was still running.

    @property
    def is_external(self) -> bool:
        return not self.loads

    @property
    def path(self) -> str:
        return self.source if self.member in (None, "*") else f"{self.source}.{self.member}"


@dataclass(eq=False)
class Reference:
    """A name and as many attributes after it as can be followed: `pkg.mod.f` in `pkg.mod.f.x`."""

    node: ast.expr
    # The variables on the way, each with its prefix of `node`.
    variables: list[tuple[ast.expr, Symbol]]
    referent: Referent
    unknown_attribute: bool = False  # `referent` is a module that lacks the next attribute.

    @property
    def path(self) -> str:
        """The dotted path of an external referent, else ""."""
        return self.referent.path if isinstance(self.referent, External) else ""
