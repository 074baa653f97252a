"""Which globals are observable: an operation on the value of one might be noticed.

A global is observable if live code uses it and it may hold state, if it leads to code that has
an effect, or if its value was built from another observable global. The set only grows.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from onesrc.bundle.load.modules import External, Reference, Referent
from onesrc.bundle.load.program import BUILTINS, Program
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake.constants import STRINGS_SET_BY_IMPORT
from onesrc.bundle.shake.known import is_patched, touches_only_arguments
from onesrc.bundle.shake.parts import Part, PartIndex, runs_with_module


class Derived(NamedTuple):
    """The globals that one part builds. They are observable if any of its inputs is."""

    symbols: list[Symbol]


# What waits for a global to become observable: a part that operates on it, or globals built on it.
Dependent = Part | Derived


class ObservableGlobals:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._observable: set[Symbol] = set()
        self._dependents: defaultdict[Symbol, list[Dependent]] = defaultdict(list)

    def add(self, symbol: Symbol) -> list[Dependent]:
        """Returns what was waiting for it."""
        self._observable.add(symbol)
        return self._dependents.pop(symbol, [])

    def check_or_wait(self, referent: Referent | None, dependent: Dependent) -> bool:
        """Whether this is observable now. If it may become so, `add` will return `dependent`.

        A module, and a name that nothing is known to bind, are always observable.
        """
        if isinstance(referent, External):
            return not touches_only_arguments(self._program, referent.path)
        if not isinstance(referent, Symbol) or not referent.is_global:
            return True
        if not referent.bindings:
            return referent.name not in STRINGS_SET_BY_IMPORT
        # Until it is bound, a global gives the builtin of its name.
        builtin = f"builtins.{referent.name}"
        exists = referent.name in BUILTINS or is_patched(self._program, builtin)
        if exists and not touches_only_arguments(self._program, builtin):
            return True
        if referent not in self._observable:
            self._dependents[referent].append(dependent)
        return referent in self._observable


def inputs_of(parts: PartIndex, part: Part) -> Iterator[Reference | Referent | None]:
    """All that may go into the values that a part binds: what it reads, and what it imports."""
    program, module = parts.program, part.module
    yield from parts.references(part).values()
    for node in part.nodes:
        if isinstance(node, ast.alias) and runs_with_module(module, node):
            if not program.import_at(module, node).missing:
                yield program.imported(module, node)
        elif isinstance(node, ast.Name) and (symbol := module.scopes.fallback.get(node)):
            yield program.referent(symbol)
