"""Simulate the program's imports, to find where each flattened module's statements go."""

import ast
from collections import defaultdict
from dataclasses import dataclass, field

from onesrc.bundle.link.inert import external_may_change, is_inert
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake.guarded_imports import may_fail_on_target
from onesrc.bundle.shake.parts import Part, runs_with_module
from onesrc.bundle.shake.shaken import Shaken

ObjectReasons = dict[Module, str]  # Modules that cannot be flattened, each with the reason.


@dataclass(eq=False)
class ImportOrder:
    # The modules whose statements come just before a part, or in the place of an import.
    inlined_at: defaultdict[Part, list[Module]] = field(default_factory=lambda: defaultdict(list))
    modules: list[Module] = field(default_factory=list)  # The flattened ones, as they start.
    hoisted: set[Module] = field(default_factory=set)  # Run earlier than their lazy import would.
    # The imports of a module that is still running, each with how many of its parts are done.
    circular: dict[ast.alias, int] = field(default_factory=dict)
    need_objects: ObjectReasons = field(default_factory=dict)


def order_imports(shaken: Shaken, objects: set[Module], must_run: set[Module]) -> ImportOrder:
    """`objects` are left to the import system, which need only run those in `must_run`."""
    return _ImportSimulator(shaken, objects, must_run).run()


class _ImportSimulator:
    def __init__(self, shaken: Shaken, objects: set[Module], must_run: set[Module]) -> None:
        self.shaken, self.program, self.parts = shaken, shaken.program, shaken.parts
        self.objects, self.must_run = objects, must_run
        self.result = ImportOrder()
        self.started: set[Module] = set(objects)
        self.progress: dict[Module, int] = {}  # Parts done, in each module that is running.

    def run(self) -> ImportOrder:
        if self.program.entry not in self.objects:
            self.visit(self.program.entry, hoisted=False)
        return self.result

    def visit(self, module: Module, hoisted: bool) -> None:
        self.started.add(module)
        self.result.modules.append(module)
        if hoisted:
            self.result.hoisted.add(module)
        for part in self.parts.of(module):
            self.progress[module] = part.position
            if part.alias or part in self.shaken.live:
                for alias in part.aliases:
                    self.run_import(part, alias, hoisted)
        self.progress.pop(module, None)

    def run_import(self, part: Part, alias: ast.alias, hoisted: bool) -> None:
        found = self.program.import_at(part.module, alias)
        for loaded in found.loads:
            if loaded in self.started:
                continue
            if part.alias or self.can_hoist(loaded, set()):
                self.result.inlined_at[part].append(loaded)
                self.visit(loaded, hoisted or not part.alias)
            else:
                self.result.need_objects[loaded] = (
                    "it is imported lazily, and running it has effects"
                )
                self.started.add(loaded)
        if found.module in self.progress:
            self.result.circular[alias] = self.progress[found.module]

    def can_hoist(self, module: Module, hoisting: set[Module]) -> bool:
        """Whether a module can run before its lazy import, or without it, and change nothing."""
        if module in self.objects:
            return module not in self.must_run
        if module in self.started or module in hoisting:
            return True
        hoisting.add(module)
        return all(self.can_hoist_part(part, hoisting) for part in self.parts.of(module))

    def can_hoist_part(self, part: Part, hoisting: set[Module]) -> bool:
        live = part in self.shaken.live
        if live and (part in self.shaken.effectful or not is_inert(self.shaken, part)):
            return False
        if live and may_fail_on_target(self.parts, part):
            return False
        if part.alias:
            found = self.program.import_at(part.module, part.alias)
            if found.is_external:
                return not (live and external_may_change(self.program, found.path))
            return all(self.can_hoist(loaded, hoisting) for loaded in found.loads)
        references = self.parts.references(part).values() if live else ()
        return all(
            self.has_final_value(symbol) and not external_may_change(self.program, reference.path)
            for reference in references
            if runs_with_module(part.module, reference.node)
            for symbol in [*(variable for _, variable in reference.variables), reference.referent]
            if isinstance(symbol, Symbol) and symbol.is_global
        )

    def has_final_value(self, symbol: Symbol) -> bool:
        """Whether a global has its final value already, or gets it in the code being hoisted."""
        owner = self.program.owner(symbol)
        done = self.progress.get(owner)
        pending = done is not None and any(
            part.position >= done for part in self.parts.binders(symbol)
        )
        return not pending and not self.program.is_rebound(symbol)
