"""The rewrites in their order."""

import ast
from collections import Counter
from collections.abc import Callable

from onesrc.bundle.base import stdlib
from onesrc.bundle.link.layout import Layout
from onesrc.bundle.link.link import Linked
from onesrc.bundle.load.scopes import bind
from onesrc.bundle.optimize.calls import Allowance, CallExpander
from onesrc.bundle.optimize.choice import GAINS, RULED_OUT_BY, Rewrite
from onesrc.bundle.optimize.known.facts import Facts
from onesrc.bundle.optimize.known.hazards import STOP_EVERYTHING, Hazard, Hazards
from onesrc.bundle.optimize.known.names import Names
from onesrc.bundle.optimize.known.scan import find_hazards
from onesrc.bundle.optimize.notes import Notes
from onesrc.bundle.optimize.rewrites.chains import split_chains
from onesrc.bundle.optimize.rewrites.collector import collect_less_often
from onesrc.bundle.optimize.rewrites.constants import propagate_constants
from onesrc.bundle.optimize.rewrites.fields import keep_fields_in_variables
from onesrc.bundle.optimize.rewrites.generators import GeneratorInliner
from onesrc.bundle.optimize.rewrites.headroom import add_headroom
from onesrc.bundle.optimize.rewrites.main_function import move_into_function
from onesrc.bundle.optimize.rewrites.printing import write_directly
from onesrc.bundle.optimize.rewrites.quick_exit import leave_quickly
from onesrc.bundle.optimize.rewrites.reading import read_lines_directly
from onesrc.bundle.optimize.rewrites.rows import RowHoister
from onesrc.bundle.optimize.rewrites.unpacking import unpack_words
from onesrc.bundle.optimize.rewrites.unroll import Unroller
from onesrc.bundle.optimize.rewrites.unused import drop_unused
from onesrc.bundle.optimize.rewrites.updates import store_only_changes
from onesrc.bundle.shake.shaken import Shaken

# How many nodes copied code may add. A build tries each in turn, until the bundle is small enough.
# None is for a bundle that has no room for any rewrite.
GROWTH = 6000, 1500, 0, None
_ROUNDS = 2  # Inlining a function can show which function its callback is.


def optimize(linked: Linked, shaken: Shaken, layout: Layout, growth: int | None) -> Notes:
    """Edit the tree in place. Globals keep their provisional names."""
    program, tree = shaken.program, linked.tree
    notes = Notes(program.sources)
    if growth is None:
        notes.skipped["anything"] = "the bundle would be over the size limit"
        return notes
    scopes = bind(tree)
    own_modules = {module.name for module in layout.objects} | set(program.loader.finder.withheld)
    hazards = find_hazards(tree, scopes, set(map(stdlib.root, own_modules)))
    if program.entry in layout.objects:  # Other code can reach its variables by name.
        hazards.setdefault(Hazard.REFLECTION, tree)
    if why := _why_not(STOP_EVERYTHING, hazards, notes):
        notes.skipped["anything"] = why
        return notes
    looked_up = shaken.reflection.looked_up_by_name
    names = Names(tree, scopes, (symbol.name for symbol in looked_up if symbol.is_global))
    _Optimizer(linked, names, hazards, notes, program.options.target.implementation).run(growth)
    names.restore()
    return notes


def _why_not(ruled_out_by: tuple[Hazard, ...], hazards: Hazards, notes: Notes) -> str | None:
    for hazard in ruled_out_by:
        if hazard in hazards:
            node = hazards[hazard]
            place = f" ({notes.place(node)})" if getattr(node, "lineno", 0) else ""
            return f"the program {hazard.value}{place}"
    return None


class _Optimizer:
    def __init__(
        self, linked: Linked, names: Names, hazards: Hazards, notes: Notes, implementation: str
    ) -> None:
        self._linked, self._names, self._hazards, self._notes = linked, names, hazards, notes
        self._gains = GAINS[implementation]
        self.facts = Facts(names, hazards)
        self._changes_seen = 0

    def _look_again(self) -> None:
        """Old facts stay true, but they do not list the code that rewrites have added."""
        if self._changes_seen != self._notes.done.total():
            self.facts = Facts(self._names, self._hazards)
            self._changes_seen = self._notes.done.total()

    def _allows(self, rewrite: Rewrite) -> bool:
        if rewrite not in self._gains:
            return False
        if why := _why_not(RULED_OUT_BY.get(rewrite, ()), self._hazards, self._notes):
            self._notes.skipped[rewrite] = why
        return not why

    def _apply(self, rewrite: Rewrite, function: Callable[[Facts], int]) -> int:
        count = function(self.facts) if self._allows(rewrite) else 0
        if count:
            self._notes.done[rewrite] += count
        return count

    def run(self, growth: int) -> None:
        if node := self.facts.heat.catches_overflow():
            self._hazards.setdefault(Hazard.DEPTH, node)
        self._apply(Rewrite.COLLECTOR, collect_less_often)
        self._apply(Rewrite.UPDATES, store_only_changes)
        adds_frames = self._apply(Rewrite.PRINTING, write_directly)
        adds_frames += self._apply(Rewrite.READING, read_lines_directly)
        growth = self._expand_calls(growth)
        names, notes = self._linked.original_names, self._notes
        self._apply(
            Rewrite.GENERATORS, lambda facts: GeneratorInliner(facts, growth, names, notes).run()
        )
        self._look_again()
        self._apply(Rewrite.UNROLLING, lambda facts: Unroller(facts, growth).run())
        self._apply(Rewrite.CONSTANTS, propagate_constants)
        self._look_again()
        self._apply(Rewrite.UNUSED, lambda facts: drop_unused(facts, self._notes.sources))
        self._apply(Rewrite.CHAINS, split_chains)
        self._apply(Rewrite.UNPACKING, unpack_words)
        self._apply(Rewrite.FIELDS, keep_fields_in_variables)
        self._apply(Rewrite.ROWS, lambda facts: RowHoister(facts, growth).run())
        if any(use.loops for use in self.facts.survey.of_module()):
            self._look_again()
        self._apply(Rewrite.QUICK_EXIT, leave_quickly)
        adds_frames += self._apply(Rewrite.MAIN_FUNCTION, move_into_function)
        if adds_frames:
            add_headroom(self.facts)

    def _expand_calls(self, growth: int) -> int:
        """Returns how much growth is left."""
        allowance = Allowance(
            growth,
            may_inline=self._allows(Rewrite.INLINING),
            may_compare=self._allows(Rewrite.MIN_MAX),
            module_has_locals=self._allows(Rewrite.MAIN_FUNCTION),
            original_names=self._linked.original_names,
            new_variables=Counter[ast.AST](),
        )
        for number in range(_ROUNDS):
            expander = CallExpander(self.facts, allowance, self._notes)
            expander.run(only_where_inlined=number > 0)
            self._look_again()
            if not expander.inlined:
                break
        if allowance.may_inline:
            CallExpander(self.facts, allowance, self._notes).note_unknown_callees()
        return allowance.nodes
