"""Keep the parts that have effects and all that they need. Drop the rest.

Two properties spread over the program until neither grows:

- *live*: a part that is kept, or a global that a kept part uses.
- *hot*: a global on whose value any operation might be noticed. It holds state that live code can
  see, or leads to code with effects, or leads to another hot global.

A part that operates on a hot global is live. So `TABLE.append(1)` stays exactly when `TABLE` does.
"""

import ast
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.load.flow import in_try, is_guarded, top_level_imports
from onesrc.bundle.load.modules import External, Import, Module, Reference, Referent
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.load.stars import is_star
from onesrc.bundle.shake.classes import ClassHierarchy
from onesrc.bundle.shake.effects import EffectSummary, summarise_effects
from onesrc.bundle.shake.guarded_imports import parts_that_may_fail
from onesrc.bundle.shake.parts import (
    Part,
    PartIndex,
    note_assignments_to_attributes,
    runs_with_module,
)
from onesrc.bundle.shake.reflection import Reads, Reflection, ReflectionScanner
from onesrc.bundle.shake.state import holds_mutable_state
from onesrc.bundle.shake.unbundled import Unbundled, UnbundledScanner

# The import system keeps these in a module object; a module that uses one needs the real thing.
_MODULE_ATTRIBUTES = stdlib.names(
    "__builtins__ __cached__ __class__ __dir__ __doc__ __loader__ __name__ __package__ __path__ "
    "__spec__"
)
_NOTICE_BEING_STORED = "__del__", "__set_name__"


@dataclass
class Shaken:
    parts: PartIndex
    classes: ClassHierarchy
    reflection: Reflection
    unbundled: Unbundled
    live: dict[Part, Part | None] = field(default_factory=dict)  # With what first needed it.
    live_symbols: set[Symbol] = field(default_factory=set)
    effectful: set[Part] = field(default_factory=set)  # Kept for their effects.
    effects: dict[Part, EffectSummary] = field(default_factory=dict)
    reachable: dict[Module, None] = field(default_factory=dict)  # Modules that may run.
    # Modules whose globals may be reached by name, so that they keep them all; and who does so.
    exposed: dict[Module, Part] = field(default_factory=dict)

    @property
    def program(self) -> Program:
        return self.parts.program

    def live_parts(self, module: Module) -> list[Part]:
        return [part for part in self.parts.of(module) if part in self.live]


def shake(program: Program) -> Shaken:
    """A lazy import may bring in a module that changes earlier answers; then shake again."""
    while True:
        note_assignments_to_attributes(program)
        known = len(program.modules)
        shaken = _Shaker(program).run()
        if len(program.modules) == known:
            return shaken


class _Shaker:
    def __init__(self, program: Program) -> None:
        self.program, self.parts, self.classes = (
            program,
            PartIndex(program),
            ClassHierarchy(program),
        )
        self.observer = ReflectionScanner(self.parts, self.expose, self.need)
        self.gap_finder = UnbundledScanner(self.parts)
        self.result = Shaken(
            self.parts, self.classes, self.observer.found, self.gap_finder.unbundled
        )
        self.pending: deque[Callable[[], None]] = deque()
        self.hot: set[Symbol] = set()
        self.when_hot: defaultdict[Symbol, list[Callable[[], None]]] = defaultdict(list)
        self.labellers: defaultdict[Symbol, list[Part]] = defaultdict(list)
        self.dotted_imports: defaultdict[str, list[Part]] = defaultdict(list)
        self.submodules_named: dict[str, Part] = {}  # As attributes of what was imported.
        self.unguarded: defaultdict[Module, list[Module]] = defaultdict(list)
        self.importers: defaultdict[Module, set[Module]] = defaultdict(set)
        self.tried: list[tuple[Module, list[Module]]] = []  # Imports under `try`, by importer.
        self.extensible: set[Module] = set()
        self.copies_have_effects = any(map(_notices_being_stored, program.modules.values()))

    def run(self) -> Shaken:
        self.reach(self.program.entry)
        while self.pending:
            while self.pending:
                self.pending.popleft()()
            self.apply_program_wide_rules()
        unavoidable = [self.program.entry]
        for module in unavoidable:
            unavoidable += self.unguarded.pop(module, ())
        self.gap_finder.judge_missing_imports(set(unavoidable), self.extensible)
        return self.result

    def reach(self, module: Module) -> None:
        if module not in self.result.reachable:
            self.result.reachable[module] = None
            self.pending.append(partial(self.survey, module))

    def survey(self, module: Module) -> None:
        for alias in top_level_imports(module):
            self.follow_import(module, alias)
        for part in self.parts.of(module):
            conduct = summarise_effects(part, self.parts, self.classes, self.copies_have_effects)
            self.result.effects[part] = conduct
            if conduct.has_effect:
                self.act(part)
            for operand in conduct.operands:
                self.once_hot(operand, partial(self.act, part))
            self.spread_heat(part, conduct)
            for symbol in conduct.given_attributes:
                self.labellers[symbol].append(part)
                if symbol in self.result.live_symbols:
                    self.keep(part, None)
                    self.heat(symbol)
            if part.alias and "." in (source := self.program.import_at(module, part.alias).source):
                self.dotted_imports[source].append(part)
            if module.has_unknown_star or self.needs_module_object(part):
                self.expose(module, part)
        self.check_submodule_name(module)

    def needs_module_object(self, part: Part) -> bool:
        names = {symbol.name for symbol in self.parts.binds(part)}
        # Even `from m import x` calls a module's __getattr__; a library's is taken to be quiet.
        hooked = "__getattr__" in names and not part.module.location.library
        return hooked or not names.isdisjoint(_MODULE_ATTRIBUTES)

    def check_submodule_name(self, module: Module) -> None:
        """Loading `a.b` assigns `b` in `a`, which may have a `b` of its own: who is last?"""
        package = module.parent
        if package and (symbol := package.bound(module.name.rpartition(".")[2])):
            binders = self.parts.binders(symbol)
            before = self.parts.of(package)[: binders[0].position + 1] if binders else []
            imports = (self.program.import_at(package, part.alias) for part in before if part.alias)
            if not any(module in found.loads for found in imports):
                self.expose(package, self.parts.of(package)[0])

    def spread_heat(self, part: Part, conduct: EffectSummary) -> None:
        """What a part binds is hot if anything that went into it is."""
        symbols = self.parts.binds(part) + conduct.given_attributes

        def heat_all() -> None:
            while symbols:
                self.heat(symbols.pop())

        if conduct.has_latent_effect or any(map(self.program.is_rebound, symbols)):
            heat_all()
        if not symbols:
            return
        for reference in self.parts.references(part).values():
            self.once_hot(reference, heat_all)
        for node in part.nodes:
            if isinstance(node, ast.alias) and runs_with_module(part.module, node):
                if not self.program.import_at(part.module, node).missing:
                    self.once_value_hot(self.program.imported(part.module, node), heat_all)
            elif isinstance(node, ast.Name) and (symbol := part.module.scopes.fallback.get(node)):
                self.once_value_hot(self.program.referent(symbol), heat_all)

    def once_hot(self, reference: Reference, then: Callable[[], None]) -> None:
        self.once_value_hot(reference.referent, then)
        for _, symbol in reference.variables:
            if self.program.owner(symbol) in self.result.exposed and symbol.bindings:
                then()

    def once_value_hot(self, value: Referent | None, then: Callable[[], None]) -> None:
        if isinstance(value, External):
            if not stdlib.touches_only_arguments(value.path) or value.path in self.program.patched:
                then()
        elif isinstance(value, Symbol) and value not in self.hot and value.is_defined_global:
            self.when_hot[value].append(then)
        else:
            then()

    def heat(self, symbol: Symbol) -> None:
        if symbol not in self.hot:
            self.hot.add(symbol)
            self.pending += self.when_hot.pop(symbol, ())

    def act(self, part: Part) -> None:
        self.result.effectful.add(part)
        self.keep(part, None)

    def keep(self, part: Part, needed_by: Part | None) -> None:
        if part not in self.result.live:
            self.result.live[part] = needed_by
            self.pending.append(partial(self.follow, part))

    def need(self, symbol: Symbol, needed_by: Part) -> None:
        if symbol.is_global and symbol not in self.result.live_symbols:
            self.result.live_symbols.add(symbol)
            for part in self.parts.binders(symbol) + self.labellers[symbol]:
                self.keep(part, needed_by)
            if self.labellers[symbol] or holds_mutable_state(symbol, self.program):
                self.heat(symbol)

    def follow(self, part: Part) -> None:
        """Keep what a live part needs."""
        scopes = part.module.scopes
        for node in part.nodes:
            if symbol := scopes.symbol_at.get(node):
                self.need(symbol, part)
            if isinstance(node, ast.alias):
                self.follow_binding(part, node)
            elif isinstance(node, ast.Name) and (symbol := scopes.fallback.get(node)):
                self.need(symbol, part)
                self.hold(self.program.referent(symbol), part)
        for reference in self.parts.references(part).values():
            self.follow_reference(part, reference)
        self.observer.examine(part)
        for loaded in self.gap_finder.dynamic_imports(part):
            self.reach(loaded)
            self.expose(loaded, part)

    def follow_reference(self, part: Part, reference: Reference) -> None:
        for _, symbol in reference.variables:
            self.need(symbol, part)
        value, module = reference.referent, part.module
        if isinstance(value, Module):
            self.expose(value, part, not self.gap_finder.is_missing_attribute(module, reference))
        elif isinstance(value, External):
            imported = getattr(self.program.referent(reference.variables[-1][1]), "path", "")
            for prefix in stdlib.prefixes(value.path):
                if len(prefix) > len(imported) and prefix != "os.path":
                    self.submodules_named.setdefault(prefix, part)
        elif value.is_global and not value.bindings:
            # A name from nowhere: the import system's, or one that a star import may have brought.
            plain = value.name in ("__name__", "__class__", "__debug__", "__file__")
            if not plain and (
                value.name in _MODULE_ATTRIBUTES or any(map(is_star, module.tree.body))
            ):
                self.expose(module, part)
        node, last = reference.variables[-1]
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            in_statement = module.scopes.scope_at[node].kind != "comprehension"
            if isinstance(node.ctx, ast.Del) or not in_statement:
                self.expose(self.program.owner(last), part)

    def follow_import(self, module: Module, alias: ast.alias) -> Import:
        found = self.program.import_at(module, alias)
        for loaded in found.loads:
            self.reach(loaded)
        # A library imports lazily what only some of its users need.
        optional = module.location.library and not runs_with_module(module, alias)
        if not optional and not is_guarded(module, alias):
            self.unguarded[module] += found.loads
        for loaded in found.loads:
            self.importers[loaded].add(module)
        if found.loads and in_try(module, alias):
            self.tried.append((module, found.loads))
        self.gap_finder.check_import(module, alias, found)
        return found

    def follow_binding(self, part: Part, alias: ast.alias) -> None:
        module = part.module
        found = (
            self.program.import_at(module, alias)
            if part.alias
            else self.follow_import(module, alias)
        )
        imported = self.program.imported(module, alias)
        if alias.name == "*" or found.is_external:
            return
        if imported is None:
            self.expose(found.loads[-1], part, may_extend=False)
            return
        if isinstance(imported, Symbol):
            self.need(imported, part)
            if (
                found.module
                and found.loads[-1] is not found.module
                and imported.bindings != [alias]
            ):
                self.check_submodule_name(found.loads[-1])
            imported = self.program.referent(imported)
        symbol = module.scopes.symbol_at[alias]
        if self.program.referent(symbol) != imported or symbol.scope.kind == "class":
            self.hold(imported, part)  # Uses of this variable will not be followed.

    def hold(self, value: Referent, part: Part) -> None:
        """A value has gone where we lose sight of it."""
        if isinstance(value, Module):
            self.expose(value, part)
        elif isinstance(value, Symbol):
            self.result.reflection.escaping.update(value.bindings)

    def expose(self, module: Module, by: Part, may_extend: bool = True) -> None:
        if may_extend:
            self.extensible.add(module)
        if module not in self.result.exposed:
            self.result.exposed[module] = by
            self.pending.append(partial(self.keep_everything, module, by))

    def keep_everything(self, module: Module, by: Part) -> None:
        if module not in self.result.reachable:
            # Named as an attribute, but never imported: its package has to say so at run time.
            if module.parent:
                self.expose(module.parent, by)
            return
        for part in self.parts.of(module):
            self.keep(part, by)
        for symbol in list(module.globals.values()):
            if symbol.bindings:
                self.need(symbol, by)
                self.heat(symbol)
                self.hold(self.program.referent(symbol), by)
        for statement in filter(is_star, syntax.statements(module.tree)):
            if source := self.program.import_at(module, vars(statement)["names"][0]).module:
                self.expose(source, by)

    def apply_program_wide_rules(self) -> None:
        result, reads = self.result, self.result.reflection.reads
        anyone = next(iter(result.live), None)
        for module in list(result.reachable):
            if anyone and Reads.MODULES in reads:
                self.expose(module, anyone)
            if module.parent in result.exposed:
                self.expose(module, result.exposed[module.parent], module.parent in self.extensible)
            for part in self.parts.of(module):
                if module in result.exposed and part not in result.live:
                    self.keep_everything(module, result.exposed[module])  # Exposed before reached.
                if Reads.SUBCLASSES in reads and any(
                    getattr(node, "bases", 0) for node in part.nodes
                ):
                    self.act(part)
        while self.tried:
            for part in parts_that_may_fail(self.parts, *self.tried.pop(), self.importers):
                self.act(part)
        # `import a` is enough for `a.b.c` if any module has run `import a.b`.
        for source, importers in self.dotted_imports.items():
            if source in self.submodules_named and not any(
                part in result.live for part in importers
            ):
                self.keep(importers[0], self.submodules_named[source])


def _notices_being_stored(module: Module) -> bool:
    classes = (scope for scope in module.scopes.all if scope.kind == "class")
    hooked = any(name in scope.symbols for scope in classes for name in _NOTICE_BEING_STORED)
    return hooked or bool(
        module.source and "weakref" in module.source.text and not module.location.library
    )
