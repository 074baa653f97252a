"""The imports that the shaker has followed, and the parts that they keep alive indirectly."""

import ast
from collections import defaultdict
from collections.abc import Container, Iterator

from onesrc.bundle.base import stdlib
from onesrc.bundle.load.flow import in_try, is_guarded
from onesrc.bundle.load.modules import Import, Module, Reference
from onesrc.bundle.shake.guarded_imports import parts_that_may_fail
from onesrc.bundle.shake.parts import Part, PartIndex, runs_with_module


class ImportGraph:
    def __init__(self, parts: PartIndex) -> None:
        self._parts, self._program = parts, parts.program
        self._importers: defaultdict[Module, set[Module]] = defaultdict(set)
        self._unguarded: defaultdict[Module, list[Module]] = defaultdict(list)  # By importer.
        self._under_try: list[tuple[Module, list[Module]]] = []  # An importer, and what it loads.
        # Both by a dotted name such as `xml.dom`: who imports it, and who first reads it.
        self._dotted_imports: defaultdict[str, list[Part]] = defaultdict(list)
        self._dotted_reads: dict[str, Part] = {}

    def add_import(self, module: Module, alias: ast.alias, found: Import) -> None:
        # A library imports lazily what only some of its users need.
        optional = module.location.library and not runs_with_module(module, alias)
        if not optional and not is_guarded(module, alias):
            self._unguarded[module] += found.loads
        for loaded in found.loads:
            self._importers[loaded].add(module)
        if found.loads and in_try(module, alias):
            self._under_try.append((module, found.loads))

    def add_dotted_import(self, part: Part) -> None:
        """Record a part if it imports a submodule."""
        if part.alias and "." in (
            source := self._program.import_at(part.module, part.alias).source
        ):
            self._dotted_imports[source].append(part)

    def add_external_read(self, part: Part, reference: Reference) -> None:
        """Record the attributes that follow the imported name. Any may be a submodule."""
        imported = getattr(self._program.referent(reference.variables[-1][1]), "path", "")
        for prefix in stdlib.prefixes(reference.path):
            if len(prefix) > len(imported) and prefix != "os.path":
                self._dotted_reads.setdefault(prefix, part)

    def take_parts_that_may_fail(self) -> Iterator[Part]:
        """Those whose failure a `try` around an import would catch. Each import is taken once."""
        while self._under_try:
            yield from parts_that_may_fail(self._parts, *self._under_try.pop(), self._importers)

    def needed_submodule_imports(self, live: Container[Part]) -> Iterator[tuple[Part, Part]]:
        """`import a` is enough for `a.b.c` if any module has run `import a.b`.

        Yields such an import where none is live yet, with the part that needs it.
        """
        for source, importers in self._dotted_imports.items():
            if source in self._dotted_reads and not any(part in live for part in importers):
                yield importers[0], self._dotted_reads[source]

    def unavoidable_modules(self) -> set[Module]:
        """Those that the entry reaches through no `try` or `if`."""
        found = {self._program.entry}
        pending = list(found)
        while pending:
            new = set(self._unguarded[pending.pop()]) - found
            found |= new
            pending += new
        return found
