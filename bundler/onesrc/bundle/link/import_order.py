"""Play the program's imports through, to find where each flattened module's statements go."""

import ast
from collections import defaultdict
from dataclasses import dataclass, field

from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake.guarded_imports import may_fail_on_target
from onesrc.bundle.shake.parts import Part, runs_with_module
from onesrc.bundle.shake.shaken import Shaken

ObjectReasons = dict[Module, str]  # Modules that cannot be flattened, each with the reason.


@dataclass
class ImportOrder:
    # The modules whose statements come just before a part, or in the place of an import.
    inlined_at: defaultdict[Part, list[Module]] = field(default_factory=lambda: defaultdict(list))
    modules: list[Module] = field(default_factory=list)
    hoisted: set[Module] = field(default_factory=set)  # Run earlier than their lazy import would.
    # Imports that run while their module is still running, and how many of its parts are done.
    circular: dict[ast.alias, int] = field(default_factory=dict)
    need_objects: ObjectReasons = field(default_factory=dict)


def order_imports(shaken: Shaken, objects: set[Module], must_run: set[Module]) -> ImportOrder:
    """`objects` are left to the import system; of them, only the `weighty` ones need to run."""
    return _ImportSimulator(shaken, objects, must_run).run()


class _ImportSimulator:
    def __init__(self, shaken: Shaken, objects: set[Module], must_run: set[Module]) -> None:
        self.shaken, self.program, self.parts = shaken, shaken.program, shaken.parts
        self.objects, self.must_run = objects, must_run
        self.result = ImportOrder()
        self.started: set[Module] = set(objects)
        self.progress: dict[Module, int] = {}  # Of the modules that are running.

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
            if part.alias or self.can_run_early(loaded, set()):
                self.result.inlined_at[part].append(loaded)
                self.visit(loaded, hoisted or not part.alias)
            else:
                self.result.need_objects[loaded] = (
                    "it is imported lazily, and running it has effects"
                )
                self.started.add(loaded)
        if found.module in self.progress:
            self.result.circular[alias] = self.progress[found.module]

    def can_run_early(self, module: Module, hoisting: set[Module]) -> bool:
        """Whether nothing could tell that a module ran before its import, or in spite of it."""
        if module in self.objects:
            return module not in self.must_run
        if module in self.started or module in hoisting:
            return True
        hoisting.add(module)
        return all(self.part_can_run_early(part, hoisting) for part in self.parts.of(module))

    def part_can_run_early(self, part: Part, hoisting: set[Module]) -> bool:
        live = part in self.shaken.live
        if live and (part in self.shaken.effectful or self.shaken.effects[part].does_work):
            return False
        if live and may_fail_on_target(self.parts, part):
            return False
        if part.alias:
            found = self.program.import_at(part.module, part.alias)
            if found.is_external:
                return not (live and self.may_change(found.path))
            return all(self.can_run_early(loaded, hoisting) for loaded in found.loads)
        references = self.parts.references(part).values() if live else ()
        return all(
            self.has_final_value(symbol) and not self.may_change(reference.path)
            for reference in references
            if runs_with_module(part.module, reference.node)
            for symbol in [*(variable for _, variable in reference.variables), reference.referent]
            if isinstance(symbol, Symbol) and symbol.is_global
        )

    def may_change(self, external_path: str) -> bool:
        return external_path.startswith("sys.") or external_path in self.program.stores.patched

    def has_final_value(self, symbol: Symbol) -> bool:
        """Whether a global already has the value that it will keep, or gets it along with us."""
        owner = self.program.owner(symbol)
        done = self.progress.get(owner)
        pending = done is not None and any(
            part.position >= done for part in self.parts.binders(symbol)
        )
        return not pending and not self.program.is_rebound(symbol)
