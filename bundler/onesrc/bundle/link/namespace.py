"""Merge the globals of the flattened modules into one namespace.

An imported name and its origin become one variable where nothing could tell them apart. Otherwise
the import stays as a copy, just as Python makes one.
"""

import ast
from collections import defaultdict
from dataclasses import dataclass, field

from onesrc.bundle.base import syntax
from onesrc.bundle.link.import_order import ImportOrder, ObjectReasons
from onesrc.bundle.link.inert import external_may_change
from onesrc.bundle.link.spelling import must_keep_spelling, name_is_observable, unbound_read_matters
from onesrc.bundle.load.modules import External, Module, Reference
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Scope, Symbol
from onesrc.bundle.shake.parts import Part
from onesrc.bundle.shake.shaken import Shaken

MARK = "@"  # Separates a provisional name from its number, as in `solve@12`.


@dataclass(eq=False)
class Namespace:
    names: dict[Symbol, str] = field(default_factory=dict)  # Provisional, unless it must be kept.
    origins: dict[str, Module] = field(default_factory=dict)  # Of each provisional name.
    merged: set[Symbol] = field(default_factory=set)  # One with their origin: no import is left.
    shared: set[Symbol] = field(default_factory=set)  # Equal external imports, written once.
    # Definitions that keep their name for `__name__`, and are then assigned to their variable.
    aliased_definitions: set[ast.AST] = field(default_factory=set)
    builtins: set[str] = field(default_factory=set)  # Names that have to stay unbound.


def flat_prefix(
    shaken: Shaken, reference: Reference, objects: set[Module]
) -> tuple[ast.expr, Symbol]:
    """The longest start of `a.b.c` that is a variable of a flattened module."""
    node, symbol = reference.variables[0]
    for variable in reference.variables[1:]:
        if shaken.program.owner(variable[1]) not in objects:
            node, symbol = variable
    return node, symbol


def merge_globals(
    shaken: Shaken, order: ImportOrder, objects: set[Module]
) -> tuple[Namespace, ObjectReasons]:
    """The namespace, which is valid only if no further module turns out to need an object."""
    live = [part for module in order.modules for part in shaken.live_parts(module)]
    every = (symbol for module in order.modules for symbol in module.globals.values())
    symbols = [symbol for symbol in every if symbol in shaken.live_symbols]
    fallbacks = {symbol for module in order.modules for symbol in module.scopes.fallback.values()}
    fixed = {
        symbol
        for symbol in symbols
        if symbol.bindings and must_keep_spelling(shaken, symbol, fallbacks)
    }
    merger = _Merger(shaken, order, objects, live, symbols, fixed)
    merger.run()
    return merger.result, merger.need_objects


@dataclass(eq=False)
class _Merger:
    shaken: Shaken
    order: ImportOrder
    objects: set[Module]
    live: list[Part]  # Of the flattened modules.
    symbols: list[Symbol]  # Their live globals.
    fixed: set[Symbol]  # Those of them that must keep their names.
    result: Namespace = field(default_factory=Namespace)
    need_objects: ObjectReasons = field(default_factory=dict)
    representatives: dict[Symbol, Symbol] = field(default_factory=dict)
    externals: dict[tuple[str, str], Symbol] = field(default_factory=dict)  # By path and name.

    @property
    def program(self) -> Program:
        return self.shaken.program

    def run(self) -> None:
        result = self.result
        for symbol in self.symbols:
            if not symbol.bindings and not isinstance(self.program.referent(symbol), Module):
                result.builtins.add(symbol.name)
        groups = defaultdict(list)
        for symbol in self.symbols:
            if symbol.bindings:
                groups[self.representative(symbol)].append(symbol)
        users = self.scopes_of_use()
        claims = self.claim_fixed_names(groups, users)
        self.claim_definition_names(groups, users, claims)
        kept = {representative: name for name, representative in claims.items()}
        for number, (representative, group) in enumerate(groups.items()):
            name = kept.get(representative) or f"{representative.name}{MARK}{number}"
            result.names |= dict.fromkeys(group, name)
            result.origins[name] = self.program.owner(representative)
        self.check_hoisted_copies()

    def representative(self, symbol: Symbol) -> Symbol:
        """The variable that stands for this one in the bundle."""
        if symbol not in self.representatives:
            self.representatives[symbol] = symbol
            self.representatives[symbol] = self.find_representative(symbol)
        return self.representatives[symbol]

    def find_representative(self, symbol: Symbol) -> Symbol:
        program, module = self.program, self.program.owner(symbol)
        aliases = [node for node in symbol.bindings if isinstance(node, ast.alias)]
        if len(aliases) < len(symbol.bindings) or program.is_rebound(symbol):
            return symbol
        if unbound_read_matters(self.shaken, symbol):
            return symbol
        origins = [program.imported(module, alias) for alias in aliases]
        if all(isinstance(origin, External) for origin in origins):
            return self.external_representative(symbol)
        representatives = {
            self.representative(origin)
            if isinstance(origin, Symbol) and self.is_stable(origin, alias)
            else None
            for origin, alias in zip(origins, aliases, strict=True)
        }
        representative = representatives.pop() if len(representatives) == 1 else None
        if representative is None or representative is symbol:
            return symbol
        # Under another spelling, a local variable or a class body might capture a fixed name.
        either_is_fixed = {symbol, representative} & self.fixed or syntax.is_private(
            representative.name
        )
        if either_is_fixed and symbol.name != representative.name:
            return symbol
        self.result.merged.add(symbol)
        return representative

    def is_stable(self, origin: Symbol, alias: ast.alias) -> bool:
        """Whether a global keeps, from this import on, the value that the import finds."""
        owner = self.program.owner(origin)
        if owner in self.objects or origin.is_deleted or self.program.is_rebound(origin):
            return False
        if alias not in self.order.circular:
            return True
        binders = self.shaken.parts.binders(origin)
        first = binders[0].statement
        in_loop_or_branch = any(syntax.blocks(first)) and first not in origin.definitions
        once = len(origin.bindings) == 1 and not in_loop_or_branch
        return once or binders[-1].position < self.order.circular[alias]

    def external_representative(self, symbol: Symbol) -> Symbol:
        """Modules that import the same thing from the judge can share one variable."""
        value = self.program.referent(symbol)
        binders = self.shaken.parts.binders(symbol)
        if not isinstance(value, External) or not all(part.alias for part in binders):
            return symbol
        if external_may_change(self.program, value.path):
            return symbol
        self.result.shared.add(symbol)
        return self.externals.setdefault((value.path, symbol.name), symbol)

    def scopes_of_use(self) -> defaultdict[Symbol, set[Scope]]:
        """Where linking will write each variable's name anew, so that a local could shadow it."""
        users: defaultdict[Symbol, set[Scope]] = defaultdict(set)
        for part in self.live:
            scopes = part.module.scopes
            for reference in self.shaken.parts.references(part).values():
                node, symbol = flat_prefix(self.shaken, reference, self.objects)
                if (
                    symbol.is_global
                    and symbol.bindings
                    and getattr(node, "id", "") != self.representative(symbol).name
                ):
                    users[self.representative(symbol)].add(scopes.scope_at[node])
            for alias in part.aliases:
                origin = self.program.imported(part.module, alias)
                if isinstance(origin, Symbol) and self.program.owner(origin) not in self.objects:
                    users[self.representative(origin)].add(scopes.scope_at[alias])
        return users

    def claim_fixed_names(
        self, groups: dict[Symbol, list[Symbol]], users: dict[Symbol, set[Scope]]
    ) -> dict[str, Symbol]:
        claims: dict[str, Symbol] = {}
        for representative, group in groups.items():  # The entry's come first.
            if self.fixed.isdisjoint(group):
                continue
            name, owner = representative.name, self.program.owner(representative)
            reason = f"it needs the name {name} for itself"
            taken = name in claims or (name in self.result.builtins and not owner.is_entry)
            if taken or any(scope.shadows(name) for scope in users[representative]):
                self.need_objects[owner] = reason
            elif name in self.result.builtins:
                for other in self.order.modules:
                    if other.globals.get(name) in self.shaken.live_symbols and not other.bound(
                        name
                    ):
                        self.need_objects[other] = f"it uses {name}, which the entry redefines"
            claims.setdefault(name, representative)
        return claims

    def claim_definition_names(
        self,
        groups: dict[Symbol, list[Symbol]],
        users: dict[Symbol, set[Scope]],
        claims: dict[str, Symbol],
    ) -> None:
        """A definition takes its `__name__` from its statement, whatever variable it ends up in."""
        named_definitions: defaultdict[str, dict[Symbol, list[syntax.Definition]]] = defaultdict(
            dict
        )
        for representative in groups:
            owner = self.program.owner(representative)
            named = [
                node
                for node in representative.definitions
                if name_is_observable(self.shaken, owner, node)
            ]
            if named and claims.get(representative.name) is not representative:
                named_definitions[representative.name][representative] = named
        for name, candidates in named_definitions.items():
            first = next(iter(candidates))
            shadowed = syntax.is_private(name) or any(scope.shadows(name) for scope in users[first])
            if name in claims:
                owners = [
                    self.program.owner(representative)
                    for representative in [*candidates, claims[name]]
                ]
                loser = next(owner for owner in owners if not owner.is_entry)
                self.need_objects[loser] = f"it needs the name {name} for itself"
            elif len(candidates) == 1 and not shadowed and name not in self.result.builtins:
                claims[name] = first
            else:
                self.result.aliased_definitions.update(
                    node for named in candidates.values() for node in named
                )

    def check_hoisted_copies(self) -> None:
        """A hoisted module must not copy a variable that may still change."""
        for part in self.live:
            module, alias = part.module, part.alias
            if alias is None or module not in self.order.hoisted:
                continue
            origin = self.program.imported(module, alias)
            if (
                not isinstance(origin, Symbol)
                or module.scopes.symbol_at[alias] in self.result.merged
            ):
                continue
            if alias in self.order.circular or self.program.is_rebound(origin):
                self.need_objects[module] = "it is imported lazily, and copies a changing value"
