"""Find the statements that may fail. Under `try: import m`, a failure inside `m` is an effect."""

from collections.abc import Iterator, Mapping

from onesrc.bundle.base import pythons
from onesrc.bundle.load.modules import Module
from onesrc.bundle.shake.parts import Part, PartIndex, runs_with_module


def may_fail_on_target(parts: PartIndex, part: Part) -> bool:
    """Whether running a part needs something that only some Pythons, or some systems, have."""
    module = part.module
    imports = (
        parts.program.import_at(module, alias)
        for alias in part.aliases
        if runs_with_module(module, alias)
    )
    paths = [found.path for found in imports if found.is_external]
    paths += [
        reference.path
        for reference in parts.references(part).values()
        if reference.path and runs_with_module(module, reference.node)
    ]
    return part.alias not in module.maybe_unbound and not all(map(pythons.exists_everywhere, paths))


def parts_that_may_fail(
    parts: PartIndex, importer: Module, loads: list[Module], importers: Mapping[Module, set[Module]]
) -> Iterator[Part]:
    """Among the modules that `importer` loads under `try`, and all that those import."""
    running = [importer]  # These may still be running, so a name may not be bound yet.
    for module in running:
        running += importers.get(module, set()).difference(running)
    loaded = [module for module in loads if module is not importer]
    for module in loaded:
        for part in parts.of(module):
            if part.alias:
                found = parts.program.import_at(module, part.alias)
                loaded += [each for each in found.loads if each not in loaded + running]
                if found.member and found.module in running:
                    yield part
            if may_fail_on_target(parts, part):
                yield part
