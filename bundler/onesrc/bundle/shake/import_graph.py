"""The imports that the shaker has followed, and the parts that they keep alive indirectly."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from onesrc.bundle.load.flow import in_try, is_guarded, top_level_imports
from onesrc.bundle.load.modules import Import, Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.shake import known
from onesrc.bundle.shake.external_uses import ExternalUse
from onesrc.bundle.shake.guarded_imports import parts_that_may_fail
from onesrc.bundle.shake.parts import Part, PartIndex, runs_with_module


def always_imported(program: Program) -> set[Module]:
    """The modules that the entry loads by top-level imports alone. An error in one ends the run."""
    found = {program.entry}
    pending = [program.entry]
    for module in pending:
        for alias in top_level_imports(module):
            new = [each for each in program.import_at(module, alias).loads if each not in found]
            found.update(new)
            pending += new
    return found - {program.entry}


class ImportGraph:
    def __init__(self, parts: PartIndex) -> None:
        self._parts, self._program = parts, parts.program
        self._importers: defaultdict[Module, set[Module]] = defaultdict(set)
        self._unguarded: defaultdict[Module, list[Module]] = defaultdict(list)  # By importer.
        self._under_try: list[tuple[Module, list[Module]]] = []  # An importer, and what it loads.
        # Each module with one whose star it imports, where no `__all__` limits the names.
        self.open_stars: list[tuple[Module, Module]] = []
        self._external_imports: list[Part] = []
        self._needs_every_import: Part | None = None  # The first part that may see any of them.

    def add_import(self, module: Module, alias: ast.alias, found: Import) -> None:
        # A library imports lazily what only some of its users need.
        optional = module.location.library and not runs_with_module(module, alias)
        if not optional and not is_guarded(module, alias):
            self._unguarded[module] += found.loads
        for loaded in found.loads:
            self._importers[loaded].add(module)
        if alias.name == "*" and found.module and not found.module.bound("__all__"):
            self.open_stars.append((module, found.module))
        if found.loads and in_try(module, alias):
            self._under_try.append((module, found.loads))

    def add_external_import(self, part: Part) -> None:
        """Record a part if it imports something that the judge provides."""
        if part.alias and self._program.import_at(part.module, part.alias).is_external:
            self._external_imports.append(part)

    def add_external_use(self, part: Part, use: ExternalUse) -> None:
        """Record a live use of something external, which may rely on another module's import."""
        imported = []
        if variable := use.variable:
            if not variable.bindings:
                return
            imported = [
                self._program.import_at(self._program.owner(variable), alias).path
                for alias in variable.bindings
                if isinstance(alias, ast.alias)
            ]
        if known.may_be_loaded_by_others(imported, use.path):
            self.need_every_import(part)

    def need_every_import(self, by: Part) -> None:
        self._needs_every_import = self._needs_every_import or by

    def take_parts_that_may_fail(self) -> Iterator[Part]:
        """Those whose failure a `try` around an import would catch. Each import is taken once."""
        while self._under_try:
            yield from parts_that_may_fail(self._parts, *self._under_try.pop(), self._importers)

    def take_needed_external_imports(self) -> Iterator[tuple[Part, Part]]:
        """`import a` is enough for `a.b.c` if anything has loaded `a.b`, and any import may.

        Yields each import once, with the part that needs it.
        """
        while self._needs_every_import and self._external_imports:
            yield self._external_imports.pop(), self._needs_every_import

    def unavoidable_modules(self) -> set[Module]:
        """Those that the entry reaches through no `try` or `if`."""
        found = {self._program.entry}
        pending = list(found)
        while pending:
            new = set(self._unguarded[pending.pop()]) - found
            found |= new
            pending += new
        return found
