"""Run the computations that are about to be dropped, to find those that fail.

An error is an effect, and nothing short of running `x = table[99]` can find it. The shaker has
shown that this code reaches no input, no output and no kept state, so running it is safe. It still
gets a process of its own, which can be stopped in the middle of `sum(range(10**12))`.
"""

import ast
import marshal
import subprocess
import sys
from collections.abc import Iterator

from onesrc.bundle.base import syntax
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake.effects import EffectAnalyser
from onesrc.bundle.shake.observable import ObservableGlobals
from onesrc.bundle.shake.parts import Part

# Code that has not failed by then is taken to be a large table, and to work.
_MAX_STEPS = 50_000  # Lines, calls and returns, for each statement.
_MAX_SECONDS = 3

# It prints the number of each statement that fails. It passes over one that shares a variable with
# a statement that was cut short, since that may hold only half of a table.
_RUNNER = f"""
import marshal, sys
packages, statements = marshal.load(sys.stdin.buffer)
modules = {{name: type(sys)(name) for name in packages}}
for name, module in modules.items():
    module.__package__, module.__path__, module.__file__ = packages[name], [], name
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(modules[parent], child, module)
sys.modules.update(modules)
def count(frame, event, argument):
    global steps
    steps += 1
    if steps > {_MAX_STEPS}:
        raise KeyboardInterrupt
    return count
unfinished = set()
for number, (name, text, variables) in enumerate(statements):
    steps = 0
    if unfinished.isdisjoint(variables):
        sys.settrace(count)
        try:
            exec(text, vars(modules[name]))
        except BaseException:
            if steps <= {_MAX_STEPS}:
                print(number, flush=True)
        sys.settrace(None)
    if not 0 < steps <= {_MAX_STEPS}:
        unfinished.update(variables)
"""


class Rehearsal:
    def __init__(self, effects: EffectAnalyser, observable: ObservableGlobals) -> None:
        self._effects, self._observable = effects, observable
        self._parts, self._program = effects.parts, effects.parts.program

    def failures(self, computations: list[Part]) -> list[Part]:
        """Those that fail. So does one that copies an observable value, which is not made here."""
        if not computations:
            return []
        needed, pending = set(computations), list(computations)
        for part in pending:
            new = set(self._makers(part)) - needed
            needed |= new
            pending += new
        ordered = [part for part in self._in_order(self._program.entry, set()) if part in needed]
        packages = {module.name: module.package for module in self._program.modules.values()}
        statements = [(part.module.name, _text(part), self._variables(part)) for part in ordered]
        command = [sys.executable, "-I", "-S", "-B", "-c", _RUNNER]
        job = marshal.dumps((packages, statements))
        try:
            printed = subprocess.run(
                command, input=job, capture_output=True, timeout=_MAX_SECONDS, check=False
            ).stdout
        except subprocess.TimeoutExpired as stopped:
            printed = stopped.stdout or b""
        return [ordered[int(number)] for number in printed.split()]

    def _makers(self, part: Part) -> Iterator[Part]:
        """The parts that make the values which this one names, as far as they are safe to run."""
        named = [
            symbol
            for reference in self._parts.references(part).values()
            if not self._observable.includes(reference.referent)
            for _, symbol in reference.variables
        ]
        scopes = part.module.scopes
        named += [scopes.fallback[node] for node in part.nodes if node in scopes.fallback]
        imported = self._program.imported(part.module, part.alias) if part.alias else None
        for symbol in (*named, imported):
            if isinstance(symbol, Symbol) and symbol.is_global:
                yield from filter(self._is_safe, self._parts.binders(symbol))
                if not self._observable.includes(symbol):
                    yield from self._effects.attribute_setters(symbol)

    def _is_safe(self, part: Part) -> bool:
        if part.alias:
            return not self._effects.summarise(part).has_effect
        # What a part makes is observable if the part has an effect, or names anything observable.
        return not any(map(self._observable.includes, self._parts.binds(part)))

    def _in_order(self, module: Module, started: set[Module]) -> Iterator[Part]:
        started.add(module)
        for part in self._parts.of(module):
            for loaded in self._program.import_at(module, part.alias).loads if part.alias else ():
                if loaded not in started:
                    yield from self._in_order(loaded, started)
            yield part

    def _variables(self, part: Part) -> list[int]:
        """A number for each global that a part may change."""
        named = (reference.referent for reference in self._parts.references(part).values())
        return [
            id(symbol)
            for symbol in (*self._parts.binds(part), *named)
            if isinstance(symbol, Symbol)
            and not self._effects.constants.holds_only_constants(symbol)
        ]


def _text(part: Part) -> str:
    if part.alias and isinstance(part.statement, syntax.ImportStatement):
        return ast.unparse(syntax.with_one_name(part.statement, part.alias))
    return ast.unparse(part.statement)
